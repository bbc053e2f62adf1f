import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { BIN, folderWith, jsonLines, statespace } from '../../../test-support/command.js';

/** Its heuristic is admissible but inconsistent, so A* has to reopen A. */
const GRAPH = ['graph', 'S>A:5 S>B:1 B>A:2 A>G:6 h(B)=7'];
const BOARD = ['eight-puzzle', '413726058'];
const words = (text: string) => text.split(' ');
const trace = (subject: string[], flags = '', cwd?: string) =>
  statespace(['trace', ...subject, ...words(flags).filter(Boolean)], cwd ? { cwd } : {});
const events = (subject: string[], flags: string, cwd?: string) =>
  jsonLines(trace(subject, `${flags} --format jsonl`, cwd).stdout);
const ofType = (all: ReturnType<typeof events>, type: string) => all.filter((e) => e.type === type);

/** The table's rows, with single spaces. */
const rowsOf = (text: string) =>
  text
    .slice(text.indexOf('\nstep'), text.indexOf('\nengine'))
    .split('\n')
    .map((row) => row.trim().replace(/ +/g, ' '))
    .filter(Boolean)
    .slice(1);

const OUTSIDE_BFS = `export default function search(problem) {
  const queue = [[problem.start, []]];
  for (const [state, moves] of queue) {
    if (problem.isGoal(state)) return { status: 'solved', moves };
    for (const move of problem.moves(state)) queue.push([problem.apply(state, move), [...moves, move]]);
  }
  return { status: 'unsolvable' };
}`;
const ENDLESS =
  'export default { start: 0, isGoal: () => false, moves: () => [1], apply: (n) => n + 1 }';

describe('the table', () => {
  test('gives each expansion of A* and the frontier that it leaves', () => {
    const { stdout, status } = trace(GRAPH, '--engine a-star');
    expect(rowsOf(stdout)).toEqual([
      '0 S(0)',
      '1 S 0 0 0 A(5) B(8)',
      '2 A 5 0 5 B(8) G(11)',
      '3 B 1 7 8 A(3) G(11)',
      '[A is reopened, with g = 3]',
      '4 A 3 0 3 G(9)',
      '[G has a cheaper route, with g = 9]',
      'goal G 9 0 9',
    ]);
    expect(status).toBe(0);
  });

  test('shows A* failing when it never reopens, and promises nothing', () => {
    const { stdout } = trace(GRAPH, '--engine a-star --duplicates expanded');
    expect(rowsOf(stdout).slice(-2)).toEqual(['3 B 1 7 8 G(11)', 'goal G 11 0 11']);
    expect(stdout).toMatch(/guarantee +none/);
  });

  test.each([
    ['fifo', 'C(1) A(1) B(1)'],
    ['lifo', 'B(1) A(1) C(1)'],
    ['alphabetical', 'A(1) B(1) C(1)'],
  ])('orders the frontier by --ties %s', (ties, frontier) => {
    const { stdout } = trace(['graph', 'S>C S>A S>B B>G'], `--engine uniform-cost --ties ${ties}`);
    expect(rowsOf(stdout)[1]).toBe(`1 S 0 0 0 ${frontier}`);
  });

  test("gives IDA*'s bounds, and what each pass cut off", () => {
    const rows = rowsOf(trace(['graph', 'S>A:2 A>G:3 S>B:4'], '--engine ida-star').stdout);
    expect(rows.flatMap((row) => /bound (\d+)/.exec(row)?.[1] ?? [])).toEqual(words('0 2 4 5'));
    expect(rows).toContain('G 5 0 5 A G [cut off: f > 4]');
    expect(rows.at(-1)).toBe('goal G 5 0 5 A G');
  });

  test('gives both sides of a bidirectional search', () => {
    const rows = rowsOf(trace(['graph', 'S>A S>B B>C C>G'], '--engine bidirectional-bfs').stdout);
    expect(rows.slice(2, 6)).toEqual([
      '1 forward S 0 0 0 forward: A B',
      'backward: G',
      '2 backward G 0 0 0 forward: A B',
      'backward: C',
    ]);
    expect(rows.at(-1)).toBe('meet both B');
  });

  test("gives the table engine's look-ups, with exact distances", () => {
    expect(rowsOf(trace(GRAPH, '--engine table').stdout)).toEqual([
      '1 S 0 9 9 A(11) B(9)',
      '2 B 1 8 9 A(9)',
      '3 A 3 6 9 G(9)',
      'goal G 9 0 9',
    ]);
  });

  test('writes a board on one line, and lists no more of the frontier than asked', () => {
    const rows = rowsOf(trace(BOARD, '--engine bfs --frontier 1 --max-steps 1').stdout);
    expect(rows.at(-1)).toBe('1 413/726/.58 0 0 0 413/.26/758 …');
  });

  test('says why an unsolvable board has no steps', () => {
    const { stdout, status } = trace(['eight-puzzle', '213456780']);
    expect(stdout).toMatch(/nothing to trace[^]*--goal snail/);
    expect(status).toBe(0);
  });
});

describe('the events', () => {
  test.each([
    [BOARD, 'bfs'],
    [BOARD, 'ida-star'],
    [['magic-square', '26845731'], 'bidirectional-bfs'],
    [['magic-square', '26845731'], 'table'],
    [['grid', 'S.#./...G'], 'weighted-a-star:1.5'],
    [GRAPH, 'search.js'],
  ])('of %j under %s hold one expand for each that solve counts', (subject, engine) => {
    const cwd = folderWith({ 'search.js': OUTSIDE_BFS });
    const all = events(subject, `--engine ${engine}`, cwd);
    const solved = statespace(['solve', ...subject, '--engine', engine, '--json'], { cwd });
    expect(ofType(all, 'expand')).toHaveLength(JSON.parse(solved.stdout).stats.expanded);
    const known = new Set([null]);
    for (const event of all) {
      expect(Object.keys(event).slice(0, 6)).toEqual(words('type id parent state g h'));
      expect(known).toContain(event.parent);
      known.add(event.id);
    }
    expect(all.at(-1).type).toMatch(/goal|meet/);
  });

  test('cost a move by its tile, weight Manhattan to match, and name the tile', () => {
    const flags = '--cost tile --move-names tile --engine ida-star --heuristic manhattan';
    expect(ofType(events(['eight-puzzle', '123456078'], flags), 'generate')).toMatchObject([
      { move: '7 left', g: 7, h: 8 },
      { move: '8 left', g: 15, h: 0 },
    ]);
  });

  test('hold states that JSON has no form for', () => {
    const cwd = folderWith({
      'p.js': `export default { start: { seen: new Set([1]), n: 2n, at: Uint8Array.of(3) },
        isGoal: () => true, moves: () => [], apply: (state) => state }`,
    });
    expect(events(['p.js'], '', cwd)[0].state).toEqual({ seen: [1], n: '2', at: [3] });
  });
});

// The published answer key of a course's eight-puzzle assignment.
describe("under a course's rules", () => {
  const board = ['eight-puzzle', '1,2,5,3,4,0,6,7,8'];
  const rules = '--goal blank-first --move-order udlr --goal-test expand --duplicates generated';

  test('BFS expands 10 states', () => {
    const { stdout } = trace(board, `${rules} --engine bfs`);
    expect(rowsOf(stdout).filter((row) => /^[1-9]\d* /.test(row))).toHaveLength(10);
    expect(stdout).toMatch(/moves +ull\n/);
  });

  test('DFS expands 181,437', () => {
    const { stdout } = statespace(['solve', ...board, ...words(`${rules} --engine dfs --json`)]);
    expect(JSON.parse(stdout)).toMatchObject({ moves: [...'ull'], stats: { expanded: 181_437 } });
  });

  test('a long search is cut at 1,000 steps, with a note', () => {
    const { stdout, stderr, status } = trace(board, `${rules} --engine dfs --format jsonl`);
    expect(ofType(jsonLines(stdout), 'expand')).toHaveLength(1000);
    expect(stderr).toMatch(/cut at 1,000 steps; raise --max-steps/);
    expect(status).toBe(1);
  });
});

describe('the tree', () => {
  const marked = (dot: string) =>
    [...dot.matchAll(/(\d+) -> (\d+) \[.*penwidth/g)].map(([, from, to]) => [from, to]);

  test.each([
    ['a-star', 3],
    ['ida-star', 3],
    ['table', 3],
    ['search.js', 2],
    // Two moves, and the link between the two copies of the state where the sides met.
    ['bidirectional-bfs', 3],
  ])('of %s marks an unbroken solution', (engine, length) => {
    const cwd = folderWith({ 'search.js': OUTSIDE_BFS });
    const edges = marked(trace(GRAPH, `--engine ${engine} --format dot`, cwd).stdout);
    expect(edges).toHaveLength(length);
    expect(edges.slice(1).map(([from]) => from)).toEqual(edges.slice(0, -1).map(([, to]) => to));
  });

  test("shows users' text as it is, even when cut", ({ skip }) => {
    const cwd = folderWith({
      'p.js': String.raw`export default { start: 'a"];\\N&lt;\x1b', isGoal: () => false,
        moves: () => ['"}\\'], apply: (state) => state + '+' }`,
    });
    const input = trace(['p.js'], '--engine ida-star --max-steps 2 --format dot', cwd).stdout;
    expect(input).not.toContain('\x1b');
    const { error, stdout, stderr } = spawnSync('dot', ['-Tsvg'], { input, encoding: 'utf8' });
    skip(error !== undefined, 'Graphviz is not installed');
    expect(stderr).toBe('');
    expect(stdout).toContain(String.raw`a&quot;];\N&amp;lt;`);
    expect(stdout).toContain('raise');
  });
});

test('the columns of a table do not depend on how long its steps take', () => {
  const [slow, quick] = [300, 0].map((ms) => {
    const cwd = folderWith({
      'p.js': `export default { start: 1, isGoal: (n) => n > 1e9, moves: () => [1], apply(n) {
        for (const end = Date.now() + (n === 1 ? ${ms} : 0); Date.now() < end; );
        return n * 1000;
      } };`,
    });
    return trace(['p.js'], '--engine bfs', cwd).stdout.replace(/^counts.*/m, '');
  });
  expect(quick).toContain('1000000000');
  expect(slow).toBe(quick);
});

describe('a search that goes wrong or never ends', () => {
  test.each(['bfs', 'search.js'])(
    'streams under %s until its reader has had enough',
    async (engine) => {
      const cwd = folderWith({
        'p.js': ENDLESS,
        'search.js': 'export default (p) => { for (let n = 0; ; n = p.apply(n, p.moves(n)[0])); }',
      });
      const args = words(`trace p.js --engine ${engine} --max-steps 1e12`);
      const child = spawn(process.execPath, [BIN, ...args], { cwd, timeout: 60_000 });
      const [first] = await once(child.stdout, 'data');
      child.stdout.destroy();
      expect(String(first)).toMatch(/^start/);
      expect(await once(child, 'exit')).toEqual([0, null]);
    },
  );

  test('keeps the steps before the fault', () => {
    const cwd = folderWith({ 'p.js': ENDLESS.replace('apply', 'cost: (n) => 1 - n, apply') });
    const { stdout, stderr, status } = trace(['p.js'], '', cwd);
    expect(stdout).toMatch(/^ +3 +2 +1 +0 +1$/m);
    expect(stderr).toMatch(/-1/);
    expect(status).toBe(2);
  });

  test("is stopped by --timeout inside the user's own loop", () => {
    const cwd = folderWith({
      'p.js': ENDLESS.replace('n + 1', '{ while (n > 1); return n + 1; }'),
    });
    const { stdout, status } = trace(['p.js'], '--timeout 0.2', cwd);
    expect(stdout).toMatch(/stopped at the time limit/);
    expect(status).toBe(1);
  });
});

test.each([
  [BOARD, '--format json', /did you mean jsonl/],
  [BOARD, '--max-steps 0', /1 or more/],
  [['eight-puzzle', '123456780\n123456708'], '', /--pick 1/],
])('%j with "%s" is refused', (subject, flags, message) => {
  expect(trace(subject, flags)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

// Russell and Norvig, Artificial Intelligence: A Modern Approach, 4th edition, figure 3.23.
test('RBFS is traced with its limits and backed-up values', () => {
  const rows = rowsOf(trace(['graph', 'romania'], '--engine rbfs').stdout);
  expect(rows.slice(1, 4)).toEqual([
    '2 Sibiu 140 253 393 447 Fagaras(415) Oradea(671) Rimnicu Vilcea(413)',
    '3 Rimnicu Vilcea 220 193 413 415 Craiova(526) Pitesti(417)',
    'Rimnicu Vilcea 220 193 417 415 [backed up: f goes from 413 to 417]',
  ]);
});

test('a beam is traced with what falls out of it', () => {
  const rows = rowsOf(trace(['graph', 'S>A S>B A>G B>G h(A)=1'], '--engine beam:1').stdout);
  expect(rows).toEqual([
    '0 S(0)',
    '1 S 0 0 0 B(0)',
    'dropped: A(1)',
    '2 B 1 0 0 G(0)',
    'goal G 2 0 0',
  ]);
});

test('the order of expansion is one line, which verify accepts', () => {
  expect(trace(GRAPH, '--engine a-star --format order').stdout).toBe('S A B A\n');
  const order = trace(['graph', 'romania'], '--engine a-star --format order').stdout;
  expect(order).toBe('Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti\n');
  const marked = statespace(['verify', 'graph', 'romania', '--engine', 'a-star', '--order', order]);
  expect(marked.status).toBe(0);
});

test("the table for course notes keeps a user's names as text", () => {
  const subject = ['graph', '"a|b" > "100%_x": 2', '--start', 'a|b', '--goal', '100%_x'];
  const inMarkdown = trace(subject, '--engine rbfs --format markdown').stdout;
  expect(inMarkdown.replace(/ +/g, ' ')).toContain('| 1 | a\\|b | 0 | 0 | 0 | ∞ | 100%\\_x(2) |');
  const inLatex = trace(subject, '--engine rbfs --format latex').stdout.replace(/ +/g, ' ');
  expect(inLatex).toContain('1 & a\\textbar{}b & 0 & 0 & 0 & $\\infty$ & 100\\%\\_x(2) \\\\');
});
