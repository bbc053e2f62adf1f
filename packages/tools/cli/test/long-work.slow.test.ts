import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BIN, folderWith, jsonLines, statespace } from '../../../test-support/command.js';

const ALOUD = { STATESPACE_QUIET: '' };

/** A binary tree of numbers. The main thread dawdles until another has made a move. */
const tree = (goal: number, onLoad = '') => `
  import { existsSync, writeFileSync } from 'node:fs';
  import { threadId } from 'node:worker_threads';
  ${onLoad}
  let isAlone = process.env.ALONE === undefined;
  export default { start: 1, isGoal: (n) => n === ${goal}, apply: (n, bit) => 2 * n + bit,
    moves() {
      if (isAlone && threadId) {
        writeFileSync('helped', '');
        console.error('helping');
      }
      isAlone &&= !existsSync('helped');
      if (isAlone) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      return [0, 1];
    } };`;

describe('one IDA* on two threads', () => {
  const ARGS = 'solve p.mjs --engine ida-star --json --jobs'.split(' ');
  const solve = (source: string, flags: string, env = {}) =>
    statespace([...ARGS, ...flags.split(' ')], { cwd: folderWith({ 'p.mjs': source }), env });

  test.each(['', ' --max-nodes 200000'])('gives the moves and counts of one%s', (limit) => {
    const two = solve(tree(500_000), `2${limit}`);
    const one = JSON.parse(solve(tree(500_000), `1${limit}`, { ALONE: '' }).stdout);
    expect(JSON.parse(two.stdout)).toEqual({
      ...one,
      stats: { ...one.stats, ms: expect.any(Number) },
    });
    expect(two.stderr).toBe('helping\n');
  });

  test('stops at the time limit', () => {
    expect(JSON.parse(solve(tree(-1), '2 --timeout 1').stdout).reason).toBe('time');
  });

  test('fails if a thread dies', () => {
    const glutton = 'if (threadId) for (const kept = []; ; ) kept.push(Array(1000).fill(0.5));';
    const env = { NODE_OPTIONS: '--max-old-space-size=64' };
    expect(solve(tree(-1, glutton), '2', env)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^statespace: .*memory.*--jobs 1\n$/),
    });
  });

  test.skipIf(process.platform === 'win32')('gives its counts at Ctrl-C', async () => {
    const cwd = folderWith({ 'p.mjs': tree(-1) });
    const child = spawn(process.execPath, [BIN, ...ARGS, '2'], { cwd });
    const printed = child.stdout.toArray();
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect((await once(child, 'close'))[0]).toBe(1);
    expect(JSON.parse((await printed).join('')).reason).toBe('aborted');
  });
});

test('a long default BFS reports into a pipe, and suggests searching from both ends', () => {
  const source = `let skipped = 0;
    const now = performance.now.bind(performance);
    performance.now = () => now() + skipped;
    export default { start: 0, goals: [1000], reversible: true, isGoal: (n) => n === 1000,
      moves: () => ((skipped += 20), [1, -1]), apply: (n, step) => n + step };`;
  const options = { cwd: folderWith({ 'p.js': source }), env: ALOUD };
  const { stdout, stderr } = statespace(['solve', 'p.js', '--json'], options);
  expect(JSON.parse(stdout).cost).toBe(1000);
  expect(stderr).toMatch(/\d expanded/);
  expect(stderr.split('--engine bidirectional-bfs')).toHaveLength(2);
  const chosen = statespace(['solve', 'p.js', '--engine', 'bfs'], options);
  expect(chosen.stderr).not.toContain('bidirectional-bfs');
});

test('a large table is announced before it is built, and only then', () => {
  const source = `export default { prepare(_, { cache }) {
    cache({ name: 'n', description: 'the big one', bytes: 2 ** 21 }, () => console.log('filling'));
    return () => 0 } }`;
  const cwd = folderWith({ 'h.js': source });
  const solve = () =>
    statespace('solve eight-puzzle 123456708 --heuristic h.js'.split(' '), {
      cwd,
      env: { ...ALOUD, STATESPACE_CACHE: 'shelf' },
    }).stderr;
  expect(solve()).toMatch(/the big one.*shelf.*--timeout[^]*filling/);
  expect(solve()).not.toContain('the big one');
});

test('--max-memory stops a search', () => {
  const board = '14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3';
  const flags = '--goal blank-first --engine bfs --max-memory 160 --max-stored 2e7 --json';
  const line = JSON.parse(
    statespace(['solve', 'sliding-puzzle', board, ...flags.split(' ')]).stdout,
  );
  // A board takes 8 bytes at the very least.
  expect([line.reason, line.stats.stored < 1e7]).toEqual(['memory', true]);
});

describe('more instances than the heap can hold', () => {
  /** 4,000 instances of 40 kB each, which count from 0 to their place modulo 5. */
  const source = `export default { *parse() { for (let at = 0; at < 4000; at++) yield { problem: {
    ballast: Array(5000).fill(0.5),
    start: 0, isGoal: (n) => n === at % 5, moves: () => [1], apply: (n) => n + 1 } } } }`;
  const run = (line: string) =>
    statespace(line.split(' '), {
      cwd: folderWith({ 'p.js': source }),
      env: { NODE_OPTIONS: '--max-old-space-size=96' },
    });
  const costsOf = (line: string) => jsonLines(run(line).stdout).map(({ cost }) => cost);

  test.each(['1', '2'])('are solved in order on %s thread(s)', (jobs) => {
    const costs = Array.from({ length: 4000 }, (_, at) => at % 5);
    expect(costsOf(`solve p.js x --json --jobs ${jobs}`)).toEqual(costs);
  });

  test('can be picked from, and are refused where all must be held', () => {
    expect(costsOf('solve p.js x --json --pick 2,3999..4000')).toEqual([1, 3, 4]);
    expect(run('explore p.js x')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--pick'),
    });
  });
});

// A flag set this way, like Node 24's --max-old-space-size-percentage, leaves a worker believing in 4 GB.
test('workers stop for memory under a heap limit that Node does not tell them of', () => {
  const source = `import { setFlagsFromString } from 'node:v8';
    import { threadId } from 'node:worker_threads';
    setFlagsFromString('--max-old-space-size=96');
    const moves = () => {
      if (!threadId) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      return [1, 2];
    };
    const apply = ({ n }, move) => ({ n: 2 * n + move, ballast: Array(2000).fill(0.5) });
    const problem = { start: { n: 0 }, isGoal: () => false, moves, apply, key: ({ n }) => n };
    export default { parse: () => [{ problem }, { problem }] };`;
  const cwd = folderWith({ 'p.mjs': source });
  const { stdout } = statespace('solve p.mjs x --json --jobs 2'.split(' '), { cwd });
  expect(jsonLines(stdout).map(({ reason }) => reason)).toEqual(['memory', 'memory']);
});

test.skipIf(process.platform === 'win32')(
  'Ctrl-C ends the threads that build a table',
  async () => {
    const source = `export default function work() {}`;
    const puzzle = `const fill = (table, report, inParts) => {
      inParts({ module: new URL('work.mjs', import.meta.url).href, work() {}, parts: 2 });
      console.error('building');
      for (;;);
    };
    export default { name: 'p', parse: () => [{ name: 'x', problem: {
        start: 0, isGoal: (n) => n === 1, moves: () => [1], apply: () => 1 } }],
      heuristics: { slow: { prepare: (problem, { cache }) => cache({ name: 't', bytes: 1 }, fill) } } };`;
    const cwd = folderWith({ 'p.mjs': puzzle, 'work.mjs': source });
    const child = spawn(process.execPath, [BIN, 'solve', 'p.mjs', 'x', '--heuristic', 'slow'], {
      cwd,
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    expect(String((await once(child.stderr, 'data'))[0])).toBe('building\n');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([1, null]);
  },
  10_000,
);
