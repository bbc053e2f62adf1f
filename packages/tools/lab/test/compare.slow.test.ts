import { join } from 'node:path';
import { aStar } from '@statespace/core';
import { compare, summarise, type RunRecord } from '@statespace/lab';
import { manhattan, slidingPuzzle } from '@statespace/sliding-puzzle';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test-support/command.js';
import { dataTest, readData } from '../../../test-support/reference-data.js';
import { BARE, builtIn } from './puzzles.js';

const puzzle = builtIn('eight-puzzle');
/** One, two and three moves from the goal. */
const instances = { text: '123456708\n123456078\n123056478\n' };
const outcomes = (runs: RunRecord[]) =>
  runs.toSorted((a, b) => a.index - b.index).map((run) => run.reason ?? run.cost);
const fileWith = (code: string) => join(folderWith({ 'mine.js': code }), 'mine.js');

/** A heuristic that does this on the second instance alone. */
const onSecond = (fault: string) =>
  fileWith(`const kept = [];
    export default (board, { start }) => { if (start[6] === 0) { ${fault} } return 0; };`);

test('runs have the counts of a direct search, and a blind engine runs once', async () => {
  const runs = await compare({
    puzzle,
    instances: { count: 5, depth: 12 },
    engines: ['bfs', 'a-star', 'bfs'],
    heuristics: ['zero', 'manhattan'],
    repeat: 2,
    jobs: 2,
  });
  const summary = summarise(runs);
  expect(summary.contestants).toMatchObject([
    { engine: 'bfs', heuristic: null, solved: 5, cost: 12 },
    { engine: 'a-star', heuristic: 'zero', solved: 5, cost: 12 },
    { engine: 'a-star', heuristic: 'manhattan', solved: 5, cost: 12, path: 'incremental' },
  ]);
  expect(runs).toHaveLength(30);
  expect(summary.notes.join()).toContain('2 jobs ran in parallel');
  for (const run of runs.filter(({ heuristic }) => heuristic === 'manhattan')) {
    const problem = slidingPuzzle(run.text!);
    const { ms, ...counts } = aStar(problem, { heuristic: manhattan }).stats;
    expect(run.stats).toMatchObject(counts);
    expect(run.estimates![0]).toEqual([12, manhattan(problem.start, problem)]);
  }
});

test('contestants share no state, and plain puts them on one path', async () => {
  const spoiler = fileWith(`globalThis.spoilt = true; export default () => 0;`);
  const victim = fileWith(`export default () => (globalThis.spoilt ? NaN : 0);`);
  const heuristics = [spoiler, victim, 'manhattan'];
  const summary = summarise(await compare({ puzzle, instances, heuristics, plain: true }));
  expect(summary.contestants).toMatchObject(Array(3).fill({ solved: 3, path: 'plain' }));
});

test('preparing is timed apart from the search', async () => {
  // The heuristic's own clock jumps an hour, so that no real time is measured.
  const slow = fileWith(`let skipped = 0;
    const now = performance.now.bind(performance);
    performance.now = () => now() + skipped;
    export default { prepare() { skipped = 3_600_000; return () => 0; } };`);
  const [standing] = summarise(
    await compare({ puzzle, instances, heuristics: [slow] }),
  ).contestants;
  expect(standing.prepareMs).toBeGreaterThanOrEqual(3_600_000);
  expect(standing.ms! + standing.warmUpMs).toBeLessThan(1_000_000);
});

test.each([
  ['throws', 'throw new Error("boom");', {}, 'error'],
  ['gives NaN', 'return NaN;', {}, 'error'],
  ['exits', 'process.exit(3);', {}, 'crashed'],
  ['loops past the time limit', 'for (;;);', { timeoutMs: 500 }, 'time'],
  [
    'waits with no time limit',
    'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0);',
    { patienceMs: 2000 },
    'hung',
  ],
  ['fills the heap', 'for (;;) kept.push(Array(1e5).fill(0.5));', { maxMemoryMb: 32 }, 'memory'],
  [
    'fills memory outside the heap',
    'for (;;) kept.push(new Uint8Array(1e7).fill(1));',
    { maxMemoryMb: 32 },
    'memory',
  ],
])('a heuristic that %s marks that run alone', async (_, fault, limits, reason) => {
  const runs = await compare({ puzzle, instances, heuristics: [onSecond(fault)], limits });
  expect(outcomes(runs)).toEqual([1, reason, 3]);
});

test('each run records its processor time, and its own peak of memory', async () => {
  const greedy = onSecond('if (String(board) === String(start)) new Uint8Array(2e8).fill(1);');
  const [first, second, third] = await compare({ puzzle, instances, heuristics: [greedy] });
  expect(second.cpuMs).toBeGreaterThan(0);
  expect(second.peakBytes).toBeGreaterThan(2e8);
  expect(Math.max(first.peakBytes!, third.peakBytes!)).toBeLessThan(2e8);
});

test("a table's size and time to build are told, even when it comes from the cache", async () => {
  const request = { puzzle, instances, engines: ['table', 'a-star'], heuristics: ['pdb:4-4'] };
  const { tables } = summarise(await compare(request));
  expect(tables![0]).toMatchObject({ engine: 'table', states: 181_440 });
  expect(tables![1]).toMatchObject({ bytes: expect.any(Number), buildMs: expect.any(Number) });
  const again = summarise(await compare({ ...request, engines: ['a-star'] }));
  expect(again.tables).toEqual(tables!.slice(1));
});

test('a heuristic that ends its process is named', async () => {
  const runs = await compare({ puzzle, instances, heuristics: [onSecond('process.exit(0);')] });
  expect(runs.find(({ reason }) => reason)!.message).toMatch(/mine.js:2 called process.exit/);
});

test('the node limit applies to each run', async () => {
  const runs = await compare({
    puzzle,
    instances,
    heuristics: ['manhattan'],
    limits: { maxNodes: 2 },
  });
  expect(outcomes(runs)).toEqual([1, 2, 'nodes']);
});

test('a file that crashes as it loads fails its own runs, and the rest go on', async () => {
  const heuristics = [fileWith('process.exit(1)'), 'manhattan'];
  const { contestants, warnings } = summarise(await compare({ puzzle, instances, heuristics }));
  expect(contestants.map(({ solved, tried }) => `${solved}/${tried}`)).toEqual(['0/3', '3/3']);
  expect(warnings.join()).toContain('while loading');
});

test('a solution that does not replay is no solution', async () => {
  const cheat = fileWith(`export default () => ({ status: 'solved', moves: ['r'] });`);
  const runs = await compare({ puzzle, instances, engines: [cheat], heuristics: ['zero'] });
  expect(runs.map(({ status }) => status)).toEqual(['solved', 'failed', 'failed']);
});

test('a bare problem is one instance', async () => {
  const runs = await compare({ puzzle: fileWith(BARE) });
  expect(runs).toMatchObject([{ engine: 'a-star', heuristic: 'any', cost: 4 }]);
});

test('a parameter that suits only some instances fails only the others', async () => {
  const runs = await compare({
    puzzle: builtIn('sliding-puzzle'),
    instances: { text: '123/405\n\n123/456/708\n' },
    heuristics: ['pdb:4-4'],
  });
  expect(outcomes(runs)).toEqual(['error', 1]);
});

test('bad names, files and settings are refused before any run', async () => {
  const refusal = (more: object) => expect(compare({ puzzle, instances, ...more })).rejects;
  await refusal({ heuristics: ['misplaced', 'manhatan'] }).toThrow('did you mean manhattan');
  await refusal({ engines: ['a-star', 'bsf'] }).toThrow('did you mean bfs');
  await refusal({ heuristics: ['absent.ts'] }).toThrow('cannot read absent.ts');
  await refusal({ heuristics: [fileWith('export const h = 1')] }).toThrow('no default export');
  await refusal({ heuristics: ['manhattan', 'pdb:9-9'] }).toThrow('9-9');
  await refusal({ engines: ['table'], rules: { moveOrder: 'xyz' } }).toThrow('no move "xyz"');
  await refusal({ engines: ['ida-star'], rules: { duplicates: 'generated' } }).toThrow('its path');
  await refusal({ repeat: 0 }).toThrow('repeat must be');
  await refusal({ shard: [3, 2] }).toThrow('the shard must be');
  await refusal({ instances: { text: '123456708\n12' } }).toThrow();
});

dataTest(
  "with steps back counted and ties first in, first out, the textbook's table returns",
  async () => {
    const published = readData('aima-eight-puzzle.tsv')
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split('\t').map(Number));
    const runs = await compare({
      puzzle,
      instances: { count: 180, depth: '6..16:2' },
      engines: ['bfs', 'a-star'],
      heuristics: ['misplaced', 'manhattan'],
      rules: { ties: 'fifo' },
    });
    const ratios = summarise(runs).depths.flatMap(({ depth, contestants }) =>
      contestants.map(
        ({ generated, expanded }, column) =>
          (generated! + expanded! - 1) / published.find(([d]) => d === depth)![column + 1],
      ),
    );
    // Both sides are means of samples, so they agree only in size.
    expect(ratios).toHaveLength(18);
    expect(ratios.filter((ratio) => ratio < 0.75 || ratio > 1.25)).toEqual([]);
  },
);
