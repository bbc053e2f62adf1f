import { describe, expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';

/** From 1 to 10 by doubling or adding one takes four moves: 1, 2, 4, 5, 10. */
const TO_TEN = `{
  start: 1,
  isGoal: (n) => n === 10,
  moves: () => ['double', 'add'],
  apply: (n, move) => (move === 'double' ? 2 * n : n + 1),
}`;

const run = (files: Record<string, string | Uint8Array>, line: string, more = {}) =>
  statespace(line.split(' '), { cwd: folderWith(files), ...more });

describe('a puzzle loads with no install beside it', () => {
  test.each<[string, Record<string, string | Uint8Array>]>([
    ['ten.mjs', { 'ten.mjs': `export default ${TO_TEN}` }],
    ['ten.js', { 'ten.js': `module.exports = ${TO_TEN}` }],
    [
      'ten.js',
      {
        'ten.js': "module.exports = require('./rules.js')",
        'rules.js': `module.exports = ${TO_TEN}`,
        'package.json': '{"type":"module"}',
      },
    ],
    ['ten.js', { 'ten.js': `export default ${TO_TEN}`, 'package.json': '{"type":"commonjs"}' }],
    ['ten.ts', { 'ten.ts': Buffer.from(`\uFEFFexport default ${TO_TEN}`, 'utf16le') }],
    ['é#%/ten.ts', { 'é#%/ten.ts': `enum Unused { A }\nexport default await ${TO_TEN}` }],
    [
      'ten.ts',
      {
        'ten.ts': `import { rules } from './lib/rules.js'; import { start } from './lib/start';
          import { bfs, SearchProblem } from 'statespace';
          import { eightPuzzle } from 'statespace/eight-puzzle';
          const solved = bfs(eightPuzzle('123456708'));
          export default { ...rules, start: start * solved.cost } satisfies SearchProblem<number, string>;`,
        'lib/rules.ts': `export const rules: object = ${TO_TEN}`,
        'lib/start.ts': `import data from './data.json'; export const start: number = data.start`,
        'lib/data.json': '{"start": 1}',
      },
    ],
    [
      'ten.ts',
      {
        'ten.ts': `export default new (class { #goal = 10; start = 1;
          isGoal(n) { return n === this.#goal } moves() { return [0, 1] }
          apply(n, move) { return move ? 2 * n : n + 1 } })();`,
      },
    ],
  ])('%s, form %#', (name, files) => {
    const { stdout, stderr } = run(files, `solve ${name} --json`);
    const isUtf16 = Buffer.isBuffer(files[name]);
    expect(stderr).toMatch(isUtf16 ? /^.*: assumed the encoding UTF-16LE;.*\n$/ : /^$/);
    expect(jsonLines(stdout)[0]?.cost).toBe(4);
  });
});

test.each([
  ['\n\nexport default {a: 1 2}', /^ten\.ts:3: SyntaxError/],
  ['\nnull.start;\nexport default {}', /^ten\.ts:2: TypeError/],
  ['export const problem = 1', /exports problem; its default export must be/],
  ['export default { start: 1, moves: () => [] }', /lacks isGoal, apply/],
  ["import './absent.ts'", /^ten\.ts: .*Cannot find module/],
  ["import { astar } from 'statespace'; astar()", /^ten\.ts(:1)?: .*astar/],
  [
    `type T = 1;\nexport default {...${TO_TEN},\ncost(n: T) { if (n === 4) throw new Error('four'); return 1 } }`,
    /^ten\.ts:8: Error: four \(state at hand, in cost: 4\)/,
  ],
  [
    `export default {...${TO_TEN}, *moves(n) { if (n === 3) throw 'three'; yield 'add' } }`,
    /"three" was thrown \(state at hand, in moves: 3\)/,
  ],
  [`export default {...${TO_TEN}, cost: () => -1 }`, /Move "double" from state 1 costs -1/],
  ['export default { parse: () => [{ start: 1 }] }', /give a list of \{ name, problem \}/],
])('a fault in the file is reported on one line: %#', (source, message) => {
  const { status, stderr } = run({ 'ten.ts': source }, 'solve ten.ts', { input: 'level' });
  expect(status).toBe(2);
  expect(stderr.replace('statespace: ', '')).toMatch(message);
  expect(stderr.trimEnd()).not.toContain('\n');
});

test("a Puzzle's parse gets its text untouched, its options, and --pick by name", () => {
  const files = {
    'levels.ts': `export default {
      name: 'levels',
      options: { stepSize: { kind: 'text', description: 'how far a move goes' } },
      parse: (text, { stepSize, goal }) => text.split('\\r\\n').map((name) => ({ name, problem: {
        start: name.length, isGoal: (n) => n >= goal, moves: () => [+stepSize], apply: (n, m) => n + m,
      } })) }`,
    'levels.txt': '#\r\n##\r\n # #',
  };
  const line = 'solve levels.ts --file levels.txt --pick 3,## --step-size 2 --goal 8 --json';
  expect(jsonLines(run(files, line).stdout)).toMatchObject([
    { instance: '##', moves: ['2', '2', '2'] },
    { instance: ' # #', moves: ['2', '2'] },
  ]);
});

test('control characters in names do not reach the terminal', () => {
  const files = { 'ten.js': `export default {...${TO_TEN}, moves: () => ['\\x1b[2J']}` };
  const { stdout } = run(files, 'solve ten.js');
  expect(stdout).toContain('[2J');
  expect(stdout).not.toContain('\x1b');
});

describe('a heuristic from a file', () => {
  const line = 'solve eight-puzzle 867254301 --heuristic h.ts --json';

  test('sees the board and the problem', () => {
    const source = `export default (board, { goals }) =>
      board.filter((tile, cell) => tile !== 0 && tile !== goals[0][cell]).length`;
    const [mine] = jsonLines(run({ 'h.ts': source }, line).stdout);
    const [builtIn] = jsonLines(run({}, line.replace('h.ts', 'misplaced')).stdout);
    expect([mine.cost, mine.stats.expanded]).toEqual([31, builtIn.stats.expanded]);
  });

  test('that throws is reported with the board', () => {
    expect(run({ 'h.ts': '\nexport default (board) => board.tiles.length' }, line).stderr).toMatch(
      /h\.ts:2: TypeError.*in the heuristic: \[8, 6, 7, 2, 5, 4, 3, 0, 1\]/,
    );
  });

  test('that never returns is stopped by --timeout', () => {
    const stuck = run({ 'h.ts': 'export default () => { for (;;); }' }, `${line} --timeout 0.1`);
    expect([stuck.status, JSON.parse(stuck.stdout).reason]).toEqual([1, 'time']);
  });
});

describe('an engine from a file', () => {
  const engine = (body: string) => ({
    'ten.js': `export default ${TO_TEN}`,
    'e.js': `export const guarantee = 'fewest-moves';\nexport default (problem, options) => { ${body} }`,
  });
  const TREE_SEARCH = `for (const [state, moves] of (globalThis.queue = [[problem.start, []]])) {
    if (problem.isGoal(state)) return { status: 'solved', moves };
    for (const move of problem.moves(state)) queue.push([problem.apply(state, move), [...moves, move]]);
  }`;
  const line = 'solve ten.js --engine e.js --json';

  test('gets its cost, guarantee and counts', () => {
    // The 15 nodes above depth 4, and the two before double, double, add, double.
    expect(JSON.parse(run(engine(TREE_SEARCH), line).stdout)).toMatchObject({
      cost: 4,
      guarantee: 'fewest-moves',
      stats: { expanded: 17, generated: 34 },
    });
  });

  test('gets limits, even if it swallows errors', () => {
    const swallowing = engine(`try { ${TREE_SEARCH} } catch { return { status: 'unsolvable' } }`);
    expect(JSON.parse(run(swallowing, `${line} --max-nodes 3`).stdout)).toMatchObject({
      reason: 'nodes',
      stats: { expanded: 3 },
    });
  });

  test('gets its parameter', () => {
    const files = engine(`return { status: 'solved', moves: Array(9).fill(options.parameter) }`);
    expect(JSON.parse(run(files, line.replace('e.js', 'e.js:add')).stdout).cost).toBe(9);
  });

  test.each([
    [`return { status: 'solved', moves: ['add'] }`, 'ends in state 2, which is no goal'],
    [`return { status: 'solved', moves: ['jump'] }`, '"jump", which is not legal in state 1'],
    [`return ['add']`, "Return { status: 'solved', moves }"],
  ])('is not believed when it does %s', (body, stderr) => {
    expect(run(engine(body), line)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(stderr),
    });
  });
});

test('an endless space stops for memory, with counts', () => {
  const files = {
    'up.js': `export default {...${TO_TEN}, isGoal: () => false, moves: () => ['add']}`,
  };
  const env = { NODE_OPTIONS: '--max-old-space-size=128' };
  const { status, stdout } = run(files, 'solve up.js --json', { env });
  expect([status, JSON.parse(stdout).reason]).toEqual([1, 'memory']);
  expect(JSON.parse(stdout).stats.stored).toBeGreaterThan(100_000);
});
