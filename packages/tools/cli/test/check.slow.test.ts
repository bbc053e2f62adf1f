import { describe, expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';

const TRAP = 'start: S; goal: G; S>G:4; S>A:1; A>G:1; h(A)=9';

describe('every built-in puzzle passes, with each of its heuristics', () => {
  test.each<[string[], object]>([
    [['magic-square'], { exhaustive: true, states: 40_320 }],
    [['eight-puzzle'], { exhaustive: true, states: 181_440 }],
    [['sliding-puzzle', '--size', '2x3', '--cost', 'tile'], { exhaustive: true, states: 360 }],
    [['sliding-puzzle', '--size', '3x2', '--goal', 'snail'], { exhaustive: true, states: 360 }],
    [
      [
        'sliding-puzzle',
        '--size',
        '4x4',
        '--heuristic',
        'linear-conflict,pdb:3-3-3-3-3',
        '--max-nodes',
        '4000',
      ],
      { exhaustive: false },
    ],
    [['graph', 'romania'], { exhaustive: true, states: 20 }],
    [['grid', 'S.#../..#.#/....G', '--ways', '8'], { exhaustive: true, states: 12 }],
    [['grid', 'S.#../..#.#/....G', '--ways', '4'], { exhaustive: true, states: 12 }],
  ])('%j', (args, expected) => {
    const { status, stdout } = statespace(['check', ...args, '--json']);
    const [report] = jsonLines(stdout);
    expect(report).toMatchObject({ ok: true, ...expected });
    expect(report.quality.length).toBeGreaterThan(0);
    expect(status).toBe(0);
  });
});

describe('check', () => {
  test('exits 1 on an error, with the findings as JSON', () => {
    const { status, stdout } = statespace(['check', 'graph', TRAP, '--json']);
    expect(status).toBe(1);
    const [{ ok, findings }] = jsonLines(stdout);
    expect(ok).toBe(false);
    expect(findings[0]).toMatchObject({
      kind: 'inadmissible',
      severity: 'error',
      count: 1,
      state: 'A',
    });
  });

  test('leaves out a heuristic for other rules, unless it is named', () => {
    const map = ['S../.../..G', '--ways', '8'];
    expect(statespace(['check', 'grid', ...map]).stderr).toContain('manhattan is left out');
    expect(statespace(['check', 'grid', ...map, '--heuristic', 'manhattan']).status).toBe(1);
  });

  const puzzleFile = (members: string) =>
    `export default {\n  start: 0, isGoal: () => false, moves: () => [1], apply: (n) => n + 1,\n  ${members}\n};`;
  const checkFile = (members: string, ...flags: string[]) =>
    statespace(['check', 'p.mjs', ...flags], { cwd: folderWith({ 'p.mjs': puzzleFile(members) }) });

  test('says that it sampled', () => {
    expect(checkFile('', '--max-nodes', '100').stdout).toMatch(/a sample of 1\d\d states/);
  });

  test("reports a throw with the user's file, line and state", () => {
    const { status, stderr } = checkFile('cost: (n) => (n === 3 ? n.no.such : 1),');
    expect(status).toBe(2);
    expect(stderr).toMatch(/p\.mjs:3: TypeError.*in cost: 3\)/);
  });

  test('writes Sets and bigints as JSON', () => {
    const { stdout } = checkFile(
      'start: [new Set([1n])], apply: (s) => s, cost: () => -1',
      '--json',
    );
    expect(jsonLines(stdout)[0].findings).toMatchObject([{ kind: 'bad-cost', state: [['1']] }]);
  });

  test('keeps control characters in a state from the terminal', () => {
    const { stdout } = checkFile("start: '\\x1b[2J', apply: (s) => s, cost: () => -1");
    expect(stdout).toContain('bad-cost');
    expect(stdout).not.toContain('\x1b');
  });

  test.each([
    [[], /name a puzzle .* or give --engine FILE/],
    [['eight-puzzle', '--engine', 'bfs'], /--engine with no puzzle/],
    [['eight-puzzle', '--heuristic', 'manhatan'], /did you mean manhattan/],
    [['--engine', 'missing.ts'], /no file missing\.ts/],
  ])('refuses %j', (args, message) => {
    const { status, stderr } = statespace(['check', ...args]);
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });
});

describe('check --engine', () => {
  const checkEngine = (body: string, ...flags: string[]) => {
    const source = `import { bfs } from 'statespace';
      export const guarantee = 'least-cost';
      export default (problem) => { ${body} };`;
    return statespace(['check', '--engine', 'e.ts', '--count', '20', ...flags], {
      cwd: folderWith({ 'e.ts': source }),
    });
  };

  test('prints the graph on which it is wrong, and none of its logging', () => {
    const { status, stdout } = checkEngine("console.log('step'); return bfs(problem);");
    expect(stdout).toMatch(/not-optimal[^]*S -> G: \d[^]*the least cost is/);
    expect(stdout).not.toContain('step');
    expect(status).toBe(1);
  });

  test('stops an endless loop that never calls the problem', () => {
    const { status, stdout } = checkEngine('for (;;);', '--json', '--timeout', '0.05');
    expect(jsonLines(stdout)[0].findings).toMatchObject([{ kind: 'hangs' }]);
    expect(status).toBe(1);
  });

  test('names the line that threw', () => {
    expect(checkEngine('return problem.no.such;').stdout).toContain('e.ts:3: TypeError');
  });
});

describe('verify', () => {
  const verify = (...args: string[]) =>
    statespace(['verify', 'eight-puzzle', '123456708', ...args]);

  test('accepts a long way round, and says how long', () => {
    const { status, stdout } = verify('--moves', 'lrr');
    expect(stdout).toContain('optimum    1: these moves cost 2 more');
    expect(status).toBe(0);
  });

  test('exits 1 for an illegal move and for moves that do not solve it', () => {
    const illegal = verify('--moves', 'ld', '--json');
    expect(jsonLines(illegal.stdout)).toMatchObject([
      { status: 'illegal', illegal: { number: 2, move: 'd' } },
    ]);
    expect([illegal.status, verify('--moves', 'l').status]).toEqual([1, 1]);
  });

  test("reads solve's own output from a pipe, under the puzzle's names for moves", () => {
    const instance = ['eight-puzzle', '413726580', '--move-names', 'tile'];
    const input = statespace(['solve', ...instance, '--json']).stdout;
    const { stdout } = statespace(['verify', ...instance, '--moves-file', '-'], { input });
    expect(stdout).toContain('these moves are optimal');
  });

  test('still says that the moves solve it when a limit hides the optimum', () => {
    const moves = 'Sibiu Fagaras Bucharest';
    const { status, stdout } = statespace([
      'verify',
      'graph',
      'romania',
      '--moves',
      moves,
      '--max-nodes',
      '1',
    ]);
    expect(stdout).toMatch(/solved[^]*optimum +at least \d+: the search stopped/);
    expect(status).toBe(1);
  });

  test('asks for the moves', () => {
    expect(verify()).toMatchObject({ status: 2, stderr: expect.stringContaining('--moves') });
  });
});

test('a state that can be iterated is a list in JSON', () => {
  const source = `class Pile { constructor(n) { this.n = n } *[Symbol.iterator]() { yield this.n } }
    export default { start: new Pile(0), key: ({ n }) => n, isGoal: ({ n }) => n === 1,
      moves: ({ n }) => (n ? [] : [1]), apply: () => new Pile(1), cost: () => -1 };`;
  const { stdout } = statespace(['check', 'p.mjs', '--json'], {
    cwd: folderWith({ 'p.mjs': source }),
  });
  expect(JSON.parse(stdout).findings[0]).toMatchObject({ kind: 'bad-cost', state: [0] });
});
