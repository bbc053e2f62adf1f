import { aStar, type CourseRules } from '@statespace/core';
import { compare, formatSummary, htmlReport, summarise } from '@statespace/lab';
import { formatRuns } from '@statespace/lab/tools';
import { manhattan, slidingPuzzle } from '@statespace/sliding-puzzle';
import { expect, test } from 'vitest';
import { counting, madeUpRuns, type Sketch } from './made-up-runs.js';
import { builtIn } from './puzzles.js';

const puzzle = builtIn('sliding-puzzle');

test('each size and rule has the counts of a direct search', async () => {
  const sweep = { size: ['3x3', '2x4'], ties: ['fifo', 'high-g'] };
  const runs = await compare({
    puzzle,
    sweep,
    instances: { count: 3, depth: 16 },
    engines: ['a-star'],
    heuristics: ['manhattan'],
  });
  const expandedAt = (size: string, ties: string) => {
    const ofSize = runs.filter(({ text }) => text!.split('/').length === Number(size[0]));
    const boards = [...new Set(ofSize.map(({ text }) => text!))];
    expect(boards).toHaveLength(3);
    const options = { heuristic: manhattan, ties } as CourseRules<never>;
    return boards.reduce((sum, one) => sum + aStar(slidingPuzzle(one), options).stats.expanded, 0);
  };
  const summary = summarise(runs);
  expect(summary).toMatchObject({ runs: 12, ok: true });
  expect(summary.sweeps).toMatchObject([
    ...['2x4', '3x3'].flatMap((value) =>
      sweep.ties.map((ties) => ({ value, rules: { ties }, expanded: expandedAt(value, ties) / 3 })),
    ),
    ...sweep.ties.map((value) => ({
      value,
      expanded: (expandedAt('2x4', value) + expandedAt('3x3', value)) / 6,
    })),
  ]);
  expect(summary.pairs).toMatchObject([
    { a: 'a-star manhattan ties=high-g', b: 'a-star manhattan ties=fifo', instances: 6 },
  ]);
  expect(formatSummary(summary)).toMatch(/Mean states expanded, by size.*expanded, by ties/s);
  expect(formatRuns(runs)).toMatch(/^size,index,instance,engine,heuristic,ties,repeat,/);
  expect(await htmlReport(runs)).toMatch(/expanded-by-size\.svg.*expanded-by-ties\.svg/s);
});

const atSize = (size: string, results: Record<string, Sketch[]>) =>
  madeUpRuns(results, { options: { size }, sweep: { size: ['8', '10'] } });

test('a contestant that solves nothing of one size leaves the others their means', () => {
  const { sweeps } = summarise([
    ...atSize('10', { slow: [{ status: 'stopped' }], fast: counting(40) }),
    ...atSize('8', { slow: counting(900), fast: counting(20) }),
  ]);
  expect(sweeps!.map(({ value, expanded }) => `${value} ${expanded}`)).toEqual([
    '8 900',
    '8 20',
    '10 null',
    '10 40',
  ]);
});

test('a size that was never begun counts as missing', () => {
  const { warnings } = summarise(atSize('8', { h: counting(1, 2) }));
  expect(warnings).toEqual([expect.stringContaining('lack 2 of its 4 runs')]);
});

test('only what is sweepable is swept, and a size only with instances of its own', async () => {
  const refusal = (more: object) =>
    expect(compare({ puzzle, instances: { count: 1 }, ...more })).rejects;
  await refusal({ sweep: { goal: ['snail', 'blank-first'] } }).toThrow('sweepable');
  await refusal({ sweep: { size: ['3x3', ''] } }).toThrow('none empty');
  await refusal({ sweep: { size: ['3x3'] }, instances: { text: '123456708' } }).toThrow('count');
});
