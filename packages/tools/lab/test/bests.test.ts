import { formatSummary, htmlReport, summarise } from '@statespace/lab';
import { formatRuns } from '@statespace/lab/tools';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { madeUpRuns, type Sketch } from './made-up-runs.js';

const stopped = (lowerBound: number, ...improvements: [number, number][]): Sketch => {
  const cost = improvements.at(-1)![1];
  const best = { moves: Array(cost).fill('m'), cost };
  return { status: 'stopped', reason: 'time', lowerBound, best, improvements, ms: 100 };
};
const runs = madeUpRuns({
  improving: [stopped(6, [1, 30], [8, 10]), stopped(12, [3, 20])],
  hasty: [
    { cost: 15, guarantee: 'none' },
    { cost: 40, guarantee: 'none' },
  ],
  exact: [0, 1].map(() => ({ status: 'stopped', reason: 'time', lowerBound: 7 })),
});
const rowsOf = (csv: string) => Papa.parse(csv.trim(), { header: true }).data;

test('a best solution counts neither as solved nor as nothing', () => {
  const summary = summarise(runs);
  expect(summary.contestants).toMatchObject([
    { solved: 0, unfinished: 2, cost: null },
    { solved: 2, unfinished: 0 },
    { solved: 0, unfinished: 0 },
  ]);
  expect(summary.bests).toMatchObject([
    { found: 2, cost: 15, meanRatio: 1, lowerBound: 9, firstMs: 2 },
    { found: 2, cost: 27.5, meanRatio: 1.75, lowerBound: null },
    { found: 0, cost: null },
  ]);
  expect(formatSummary(summary)).toMatch(/improving +2\/2 +15\.00 +1\.000/);
  expect(rowsOf(formatSummary(summary, { format: 'csv' }))[0]).toMatchObject({ unfinished: '2' });
  expect(rowsOf(formatRuns(runs))[0]).toMatchObject({ cost: '', bestCost: '10', lowerBound: '6' });
});

test('a best solution refutes a promise of the least cost, or of no path', () => {
  const { disagreements } = summarise(
    madeUpRuns({ improving: [stopped(0, [1, 4])], dear: [{}], blind: [{ status: 'unsolvable' }] }),
  );
  expect(disagreements.map(({ suspect }) => suspect)).toEqual(['dear', 'blind']);
});

test('the report plots cost against time only where an engine improves', async () => {
  const page = await htmlReport(runs);
  expect(page).toContain('Cost against time');
  expect(page).toContain('<b>a-star improving</b> has the cheapest solutions');
  expect(await htmlReport(madeUpRuns({ a: [{}], b: [{}] }))).not.toContain('Cost against time');
});
