import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';

/** S B A G costs 9, and S A G, with fewer moves, 11. */
const GRAPH = 'S>A:5 S>B:1 B>A:2 A>G:6';

function grade(role: string, files: Record<string, string>, flags: string[] = ['--json']) {
  const cwd = folderWith({ ...files, 'graph.txt': GRAPH });
  const given = ['--file', 'graph.txt', ...flags, '--', ...Object.keys(files)];
  const run = statespace(['grade', 'graph', '--as', role, ...given], { cwd });
  return { ...run, cwd, rows: flags.includes('--json') ? jsonLines(run.stdout) : [] };
}

const kindsOf = (rows: { file: string; kind?: string }[]) =>
  rows.map(({ file, kind }) => `${file} ${kind ?? 'ok'}`);

test('each accident of a heuristic marks only its own row', () => {
  const { rows, status } = grade(
    'heuristic',
    {
      'syntax.js': 'export default (',
      'exit.js': 'export default () => process.exit(0)',
      'flood.js': 'export default () => { for (;;) console.log("here") }',
      'hoard.js': 'for (const kept = []; ; ) kept.push(new Uint8Array(1e7).fill(1))',
      'high.js': 'export default (node) => (node === "B" ? 9 : 0)',
      'exact.ts': 'export default (node: string) => ({ S: 9, B: 8, A: 6 })[node] ?? 0',
      'jumpy.js': 'export default (node) => (node === "B" ? 7 : 0)',
    },
    ['--json', '--max-memory', '300'],
  );
  expect([status, kindsOf(rows)]).toEqual([
    1,
    [
      ...['syntax.js error', 'exit.js exit', 'flood.js output', 'hoard.js memory'],
      ...['high.js inadmissible', 'exact.ts ok', 'jumpy.js ok'],
    ],
  ]);
  expect(rows.slice(4)).toMatchObject([
    { ok: false, reason: expect.stringContaining('is 9, but the true distance is 8 (A, G)') },
    { ok: true, accuracy: 1, expanded: 3 },
    { ok: true, expanded: 4, warning: expect.stringContaining('inconsistent') },
  ]);
});

test('a hang is ended, in a heuristic and in a program', () => {
  const hang = { 'hang.js': 'for (;;);' };
  const flags = ['--json', '--timeout', '0.3'];
  expect(grade('heuristic', hang, flags).rows).toMatchObject([
    { ok: false, reason: 'timeout: it had not finished in 0.3 s, while being loaded' },
  ]);
  expect(kindsOf(grade('program', hang, [...flags, '--run', 'node {}']).rows)).toEqual([
    'hang.js timeout',
  ]);
});

test('engines are held to the guarantee that was set, whatever they claim', () => {
  const engine = (name: string) => `export { ${name} as default } from 'statespace';`;
  const { rows } = grade('engine', { 'a.js': engine('uniformCost'), 'b.js': engine('bfs') }, [
    ...['--json', '--guarantee', 'least-cost'],
  ]);
  expect(rows).toMatchObject([
    { ok: true, expanded: 3 },
    { ok: false, reason: expect.stringMatching(/^not-optimal: .* Graph: .*S/) },
  ]);
});

test("programs' moves must be legal and optimal, and their names are never obeyed", () => {
  const printing = (moves: string) => `console.log('${moves}')`;
  const { rows, cwd } = grade(
    'program',
    {
      'a b; touch x $(touch y) $&.js': printing('B A G'),
      '--version.js': printing('["A", "G"]'),
      'jump.js': printing('B G'),
      'short.js': printing('B'),
      'quit.js': printing('unsolvable'),
      'crash.js': 'null.x',
    },
    ['--json', '--run', 'node {}'],
  );
  expect(rows.map(({ reason }) => reason)).toEqual([
    undefined,
    'not-optimal: its moves cost 11, but the least cost is 9, on instance 1',
    'illegal-move: move 2, G, is not legal, on instance 1',
    'unfinished: it gave 1 move, to no goal, on instance 1',
    'false-unsolvable: the least cost is 9, on instance 1',
    expect.stringContaining('TypeError'),
  ]);
  expect(readdirSync(cwd)).toHaveLength(rows.length + 1);
});

test("a program's list of two turns is no commutator, and its small letters are face turns", () => {
  const answers = ['[R, U]', 'r u', 'R1 U1 (2f)', '[U, R]'];
  const programs = answers.map((moves, i) => [`${i}.js`, `console.log('${moves}')`]);
  const cwd = folderWith({ 'cubes.txt': "U' R'", ...Object.fromEntries(programs) });
  const args = 'grade rubiks-cube --as program --file cubes.txt --json 0.js 1.js 2.js 3.js';
  const { stdout } = statespace([...args.split(' '), '--run', 'node {}'], { cwd });
  const rows = stdout.trim().split('\n');
  expect(rows.map((row) => JSON.parse(row).ok)).toEqual([true, true, true, false]);
});

test('a program gets each instance as it was written, and the gradebook holds no formula', () => {
  const cwd = folderWith({
    'boards.txt': '1,2,3,4,5,6,7,0,8\r\n213456780\r\n',
    '=ann.js': `const answers = { '1,2,3,4,5,6,7,0,8\\n': 'r', '213456780\\n': 'unsolvable' };
      console.log(answers[require('fs').readFileSync(0)]);`,
  });
  const args = 'grade eight-puzzle --as program --file boards.txt --format csv =ann.js'.split(' ');
  expect(statespace([...args, '--run', 'node {}'], { cwd })).toMatchObject({
    status: 0,
    stdout: "file,ok,right,kind,reason,warning\n'=ann.js,true,2,,,\n",
  });
});

test.each([
  ['node', 'put {} for the file'],
  ['sh -c "node {}"', "a shell could obey a file's name"],
  ['no-such-language {}', 'no-such-language cannot be started'],
])('--run %s is refused', (command, cause) => {
  expect(grade('program', { 'a.js': '' }, ['--run', command])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

const HOARD = 'const kept = Buffer.alloc(300 * 2 ** 20, 1); setTimeout(() => kept, 5000);';
const PARENT_OF_HOARD = `require('child_process').spawnSync(process.execPath, ['-e', '${HOARD}']); console.log('B A G');`;

test('the memory of a program includes that of its children', () => {
  const flags = ['--json', '--max-memory', '128', '--run', 'node {}'];
  expect(kindsOf(grade('program', { 'a.js': PARENT_OF_HOARD }, flags).rows)).toEqual([
    'a.js memory',
  ]);
});

test.skipIf(process.platform === 'win32')(
  'without ps, no submission escapes its memory limit',
  () => {
    const heuristic = 'const kept = Buffer.alloc(400 * 2 ** 20, 1); for (;;) kept[0]++;';
    const cwd = folderWith({ 'a.js': PARENT_OF_HOARD, 'h.js': heuristic, 'graph.txt': GRAPH });
    const run = (...args: string[]) =>
      statespace(
        ['grade', 'graph', '--file', 'graph.txt', '--json', '--max-memory', '256', ...args],
        { cwd, env: { PATH: cwd } },
      );
    expect(run('--as', 'program', '--run', `"${process.execPath}" {}`, 'a.js')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('without ps'),
    });
    expect(kindsOf(jsonLines(run('--as', 'heuristic', 'h.js').stdout))).toEqual(['h.js memory']);
  },
);
