import { summarise } from '@statespace/lab';
import { describe, expect, test } from 'vitest';
import { counting, madeUpRuns } from './made-up-runs.js';

const STOPPED = { status: 'stopped', reason: 'time' } as const;

test('means are over the instances that all solved, and say so', () => {
  const summary = summarise(
    madeUpRuns({ slow: [{ nodes: 100 }, STOPPED, { nodes: 300 }], fast: counting(10, 9000, 30) }),
  );
  expect(summary.contestants).toMatchObject([
    { solved: 2, tried: 3, expanded: 200, nodesPerSecond: 200_000 },
    { solved: 3, tried: 3, expanded: 20 },
  ]);
  expect(summary.notes[0]).toContain('the 2 instances (of 3) that all contestants solved');
  expect(summary.warnings).toEqual(['a-star slow: 1 run stopped at the time limit.']);
  expect(summary.ok).toBe(false);
});

test('a contestant that solved nothing does not empty the means of the rest', () => {
  const summary = summarise(madeUpRuns({ broken: [STOPPED, STOPPED], sound: counting(10, 30) }));
  expect(summary.contestants.map(({ expanded }) => expanded)).toEqual([null, 20]);
  expect(summary.notes[0]).toContain('solved none: a-star broken');
});

test('repetitions give the median and the spread', () => {
  const times = [1, 90, 2, 4, 6, 5].map((ms) => ({ ms }));
  const [standing] = summarise(madeUpRuns({ h: times }, { repeat: 3 })).contestants;
  expect(standing).toMatchObject({ tried: 2, ms: 3.5, fastestMs: 2.5, slowestMs: 48 });
});

test("the effective branching factor is the textbook's 1.92 for 52 nodes at depth 5", () => {
  const factor = (nodes: number, cost: number) =>
    summarise(madeUpRuns({ h: [{ nodes, cost }] })).contestants[0].branchingFactor;
  expect(factor(52, 5)).toBeCloseTo(1.92, 2);
  expect(factor(2 + 4 + 8, 3)).toBeCloseTo(2, 6);
  expect(factor(5000, 5000)).toBeCloseTo(1, 6);
  expect(factor(0, 0)).toBeNull();
});

describe('a pair', () => {
  const ratioOf = (a: number[], b: number[]) =>
    summarise(madeUpRuns({ b: counting(...b), a: counting(...a) })).pairs[0].expanded;

  test("gets the geometric mean with Student's interval", () => {
    // In powers of two the ratios are 0 to 4: mean 2, standard error √½. Tables give t = 2.776.
    const { mean, interval } = ratioOf([10, 20, 40, 80, 160], [10, 10, 10, 10, 10])!;
    expect(mean).toBeCloseTo(4, 9);
    expect(Math.log2(interval![0])).toBeCloseTo(2 - 2.776 * Math.SQRT1_2, 3);
    expect(Math.log2(interval![1])).toBeCloseTo(2 + 2.776 * Math.SQRT1_2, 3);
  });

  test('gets no interval from one instance, and no ratio from zeros', () => {
    expect(ratioOf([30, 0], [10, 0])).toEqual({ mean: expect.closeTo(3), interval: null });
    expect(ratioOf([0], [0])).toBeNull();
  });
});

describe('a disagreement', () => {
  const suspects = (...given: Parameters<typeof madeUpRuns>) =>
    summarise(madeUpRuns(...given)).disagreements.map(({ suspect }) => suspect);

  test('names the heuristic with the dearer solution, even if it has the majority', () => {
    const dear = [{ cost: 7 }];
    expect(suspects({ one: dear, sound: [{}], two: dear })).toEqual(['one', 'two']);
  });

  test('is shown by any cheaper solution, whatever that one promised', () => {
    expect(suspects({ h: [{ cost: 7 }], g: [{ engine: 'greedy', guarantee: 'none' }] })).toEqual([
      'h',
    ]);
  });

  test('is shown by the proved depth alone, unless moves have costs', () => {
    expect(suspects({ h: [{ cost: 7, depth: 5 }] })).toEqual(['h']);
    expect(suspects({ h: [{ cost: 7, depth: 5, weighted: true }] })).toEqual([]);
  });

  test('includes a claim that there is no path', () => {
    expect(suspects({ blind: [{ status: 'unsolvable' }], sound: [{}] })).toEqual(['blind']);
  });

  test("names a user's engine rather than a built-in heuristic", () => {
    const results = { manhattan: [{ engine: 'mine.ts', cost: 7 }], sound: [{}] };
    expect(suspects(results, { files: { 'mine.ts': '0' } })).toEqual(['mine.ts']);
  });

  test('is not found where guarantees differ, or in rounding', () => {
    const fewest = { engine: 'bfs', heuristic: null, guarantee: 'fewest-moves' } as const;
    expect(suspects({ bfs: [{ ...fewest, cost: 9, moves: ['m'] }], h: [{}] })).toEqual([]);
    expect(suspects({ g: [{ cost: 7, guarantee: 'none' }], h: [{}] })).toEqual([]);
    expect(suspects({ a: [{ cost: 0.1 + 0.7 }], b: [{ cost: 0.8 }] })).toEqual([]);
  });
});

test('an overestimate is reported even when no other contestant shows it up', () => {
  const { warnings, contestants } = summarise(
    madeUpRuns({
      h: [
        {
          estimates: [
            [5, 4],
            [2, 3],
          ],
        },
      ],
    }),
  );
  expect(contestants[0].startEstimate).toBe(4);
  expect(warnings).toEqual([
    expect.stringMatching(/h is not admissible.* 3 where a path of cost 2/),
  ]);
});

test('missing runs, mixed paths and a wholly unsolvable set are pointed out', () => {
  const runs = madeUpRuns({ a: [{ path: 'incremental' }, {}], b: [{ path: 'cursor' }, {}] });
  expect(summarise(runs.slice(0, 3)).warnings.join()).toContain('lack 1 of its 4 runs');
  expect(summarise(runs).notes.join()).toContain('use the option plain');
  expect(summarise(madeUpRuns({ h: [{ status: 'unsolvable' }] }))).toMatchObject({
    ok: true,
    warnings: [expect.stringContaining('use the option goal')],
  });
});

test('quartiles across instances are those that R gives', () => {
  // quantile(c(1, 2, 4, 8, 16, 100)) is 1, 2.5, 6, 14, 100.
  const [spread] = summarise(madeUpRuns({ h: counting(8, 1, 100, 4, 2, 16) })).spreads!;
  expect(spread).toMatchObject({
    least: 1,
    lowerQuartile: 2.5,
    median: 6,
    upperQuartile: 14,
    most: 100,
  });
});

test('costs are set against the optimum, where it is known', () => {
  const hasty = [5, 10, 6].map((cost) => ({ cost, guarantee: 'none' as const }));
  expect(summarise(madeUpRuns({ exact: [{}, {}, {}], hasty })).quality).toMatchObject([
    { optimal: 3, meanRatio: 1 },
    { instances: 3, optimal: 1, meanRatio: expect.closeTo(1.4), worstRatio: 2 },
  ]);
  const alone = summarise(madeUpRuns({ hasty }));
  expect(alone.quality).toEqual([]);
  expect(alone.notes.join()).toContain('The least cost of 3 instances is not known');
});

test('whole costs compare exactly, however large', () => {
  const costing = (cost: number) => [{ cost, weighted: true, moves: ['m'] }];
  const runs = madeUpRuns({ dear: costing(2_000_000_002), sound: costing(2_000_000_001) });
  expect(summarise(runs).disagreements).toMatchObject([{ suspect: 'dear' }]);
});

test('a busy machine is told by wall time that outlasts processor time', () => {
  const warnings = (ms: number, cpuMs?: number) =>
    summarise(madeUpRuns({ h: [{ ms, cpuMs }] })).warnings;
  expect(warnings(900, 400)).toEqual([expect.stringMatching(/900 ms against 400.*was busy/)]);
  expect([warnings(900, 880), warnings(400, 900), warnings(3, 1), warnings(900)].flat()).toEqual(
    [],
  );
});

test.each([
  ['a-star', 'overestimates'],
  ['bidirectional-a-star', 'is not consistent'],
])('when %s is beaten, the likely cause is that its heuristic %s', (engine, fault) => {
  const { disagreements } = summarise(madeUpRuns({ mine: [{ engine, cost: 7 }], other: [{}] }));
  expect(disagreements[0].message).toContain(`The likely cause is that mine ${fault};`);
});
