import * as Plot from '@observablehq/plot';
import { commonRows, labelsOf, solutionsIn, type Grid } from '../../figures/grid.js';
import { mean, most } from '../../figures/statistics.js';
import type { Summary } from '../../figures/summary.js';
import {
  draw,
  INK,
  linesOf,
  logAxis,
  MOST_DOTS,
  MOST_STEPS,
  nodes,
  onlyWhole,
  seriesOf,
  shortened,
  thinned,
  time,
  WIDE,
  widthOf,
  type Figure,
} from '../canvas.js';

const FEW_DEPTHS = 16;

export function nodesByDepth(grid: Grid, { depths }: Summary): Figure[] {
  if (depths.length <= 1) return nodesAtOneDepth(grid, depths[0]?.depth);
  const series = labelsOf(grid).map(seriesOf);
  const lines = series.map((_, column) =>
    depths.flatMap(({ depth, contestants }) => {
      const { generated } = contestants[column];
      return generated === null ? [] : [[depth, nodes(generated)]];
    }),
  );
  const gaps = new Set(depths.slice(1).map(({ depth }, at) => depth - depths[at].depth));
  const marksEach = depths.length <= FEW_DEPTHS && gaps.size === 1;
  const ticks = marksEach ? depths.map(({ depth }) => depth) : 8;
  const plot = {
    width: WIDE,
    height: 340,
    x: { label: 'Depth: moves in an optimal solution', ticks, tickFormat: onlyWhole, inset: 12 },
    y: logAxis(
      lines.flat().map(([, count]) => count),
      'Mean states generated (log scale)',
    ),
    marks: linesOf(series, lines),
  };
  const caption =
    'The slope shows the effective branching factor: a flatter line wins by more on harder instances.';
  return [{ name: 'nodes-by-depth', title: 'Nodes by depth', caption, svg: draw(plot, series) }];
}

/** With a single depth there is no slope to show, but there is a distribution. */
function nodesAtOneDepth(grid: Grid, depth: number | undefined): Figure[] {
  const common = commonRows(grid);
  if (common.length === 0) return [];
  const series = labelsOf(grid).map(seriesOf);
  const counts = series.map((_, column) =>
    solutionsIn(common, column).map(({ generated }) => nodes(generated)),
  );
  const labels = series.map(({ label }) => shortened(label, 28));
  // Steps of the golden ratio spread dots evenly over a band.
  const inBand = (column: number) => (_: unknown, at: number) =>
    column + ((at * 0.618) % 1) * 0.5 - 0.25;
  const svg = draw({
    width: WIDE,
    height: Math.max(series.length > 3 ? 386 : 220, 60 + 30 * series.length),
    marginLeft: most(labels.map(widthOf)) + 14,
    x: logAxis(counts.flat(), 'States generated (log scale)'),
    y: {
      domain: [series.length - 0.5, -0.5],
      ticks: [...series.keys()],
      tickFormat: (at: number) => labels[at],
      grid: false,
      label: null,
    },
    marks: series.flatMap(({ colour }, column) => [
      Plot.dot(thinned(counts[column], MOST_DOTS / 2), {
        x: Plot.identity,
        y: inBand(column),
        fill: colour,
        fillOpacity: 0.5,
        r: 2.5,
      }),
      Plot.ruleX([mean(counts[column])], {
        y1: column - 0.36,
        y2: column + 0.36,
        stroke: INK,
        strokeWidth: 2,
      }),
    ]),
  });
  const title = depth === undefined ? 'Nodes generated' : `Nodes by depth: all at depth ${depth}`;
  const caption =
    'Each dot is an instance, and the bar is the mean. Instances at several depths give a line for each contestant.';
  return [{ name: 'nodes-by-depth', title, caption, svg }];
}

export function solvedAgainstTime(grid: Grid): Figure[] {
  const series = labelsOf(grid).map(seriesOf);
  const steps = series.map((_, column) => {
    const times = solutionsIn(grid.rows, column).map(({ ms }) => time(ms));
    return thinned(
      times.sort((a, b) => a - b).map((ms, at) => [ms, at + 1]),
      MOST_STEPS,
    );
  });
  if (steps.flat().length === 0) return [];
  const x = logAxis(
    steps.flat().map(([ms]) => ms),
    'Search time allowed for each, in ms (log scale)',
  );
  const [, end] = x.domain as number[];
  const plot = {
    width: WIDE,
    height: 340,
    x,
    y: {
      label: 'Instances solved',
      domain: [0, grid.rows.length],
      tickFormat: onlyWhole,
      insetTop: 8,
    },
    marks: series.flatMap(({ colour, shape }, column) => {
      const line = steps[column];
      if (line.length === 0) return [];
      return [
        Plot.line([[line[0][0], 0], ...line, [end, line.at(-1)![1]]], {
          stroke: colour,
          strokeWidth: 1.75,
          curve: 'step-after',
        }),
        Plot.dot(thinned(line, 5), { fill: colour, symbol: shape, r: 3.5 }),
      ];
    }),
  };
  const caption =
    'How many instances each contestant would solve under a time limit. Further left is faster.';
  return [
    {
      name: 'solved-against-time',
      title: 'Instances solved against time',
      caption,
      svg: draw(plot, series),
    },
  ];
}
