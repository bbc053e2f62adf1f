import * as Plot from '@observablehq/plot';
import { counted } from '@statespace/text';
import { hasSolution, improvementsOf } from '../../figures/bests.js';
import { labelsOf, type Grid } from '../../figures/grid.js';
import { most } from '../../figures/statistics.js';
import type { RunRecord } from '../../results/run.js';
import {
  draw,
  logAxis,
  MOST_STEPS,
  seriesOf,
  thinned,
  time,
  WIDE,
  type Figure,
} from '../canvas.js';

/**
 * It is drawn if some engine improves on its solutions, over the instances on which all such engines
 * found one. Any other contestant is shown if it solved all of those.
 */
export function costAgainstTime(grid: Grid): Figure[] {
  const labels = labelsOf(grid);
  const improving = [...labels.keys()].filter((column) =>
    grid.rows.some(({ cells }) => cells[column].runs.some((run) => run.improvements ?? run.best)),
  );
  const rows = grid.rows.filter(({ cells }) => improving.every((at) => hasSolution(cells[at])));
  if (improving.length === 0 || rows.length === 0) return [];

  const curves = labels.flatMap((label, column) => {
    if (!rows.every(({ cells }) => hasSolution(cells[column]))) return [];
    const runs = rows.map(({ cells }) => cells[column].runs[0]);
    const steps = thinned(meanCostOverTime(runs), MOST_STEPS);
    const [lastMs, lastCost] = steps.at(-1)!;
    const end = [most([lastMs, ...runs.map(({ stats }) => stats?.ms ?? 0)]), lastCost];
    return { ...seriesOf(label, column), steps, line: [...steps, end] };
  });
  const times = curves.flatMap(({ line }) => line.map(([ms]) => ms));
  const plot = {
    width: WIDE,
    height: 340,
    x: logAxis(times, 'Time for each instance, in ms (log scale)'),
    y: { label: 'Mean cost of the best solution so far', inset: 14, ticks: 6 },
    marks: curves.flatMap(({ colour, shape, steps, line }) => [
      Plot.line(line, { stroke: colour, strokeWidth: 1.75, curve: 'step-after' }),
      Plot.dot(thinned(steps, 40), { fill: colour, symbol: shape, r: 3.5 }),
    ]),
  };
  const caption =
    `Over ${counted(rows.length, 'instance')}. A contestant appears from the time at which it has a ` +
    'solution to each, whether or not it has finished. Lower is better, and so is further left.';
  return [
    { name: 'cost-against-time', title: 'Cost against time', caption, svg: draw(plot, curves) },
  ];
}

/** Pairs of a time and the mean cost by then, from when every run has a solution. */
function meanCostOverTime(runs: readonly RunRecord[]): number[][] {
  const events = runs
    .flatMap((run) => improvementsOf(run).map(([ms, cost]) => ({ run, ms, cost })))
    .sort((a, b) => a.ms - b.ms);
  const costs = new Map<RunRecord, number>();
  const steps: number[][] = [];
  let total = 0;
  for (const { run, ms, cost } of events) {
    total += cost - (costs.get(run) ?? 0);
    costs.set(run, cost);
    if (costs.size === runs.length) steps.push([time(ms), total / runs.length]);
  }
  return steps;
}
