import * as Plot from '@observablehq/plot';
import { most } from '../../figures/statistics.js';
import type { Summary } from '../../figures/summary.js';
import { labelOf } from '../../results/run.js';
import { draw, FAINT, logAxis, nodes, seriesOf, WIDE, type Figure } from '../canvas.js';

export function qualityAgainstEffort({ quality, contestants }: Summary): Figure[] {
  if (quality.length === 0) return [];
  const labels = contestants.map(labelOf);
  const series = quality.map(labelOf).map((label) => seriesOf(label, labels.indexOf(label)));
  const points = quality.map(({ expanded, meanRatio }) => [nodes(expanded), meanRatio]);
  const plot = {
    width: WIDE,
    height: 340,
    x: {
      ...logAxis(
        points.map(([expanded]) => expanded),
        'Mean states expanded (log scale)',
      ),
      inset: 12,
    },
    y: {
      label: 'Mean cost divided by the least cost',
      domain: [1, most([1.05, ...points.map(([, ratio]) => ratio)])],
      inset: 14,
      ticks: 6,
    },
    marks: [
      Plot.ruleY([1], { stroke: FAINT, strokeDasharray: '4 4' }),
      ...series.map(({ colour, shape }, at) =>
        Plot.dot([points[at]], { fill: colour, symbol: shape, r: 5.5 }),
      ),
    ],
  };
  const caption =
    'On the dashed line every solution is optimal. Lower is better, and so is further left.';
  return [
    {
      name: 'quality-against-effort',
      title: 'Quality against effort',
      caption,
      svg: draw(plot, series),
    },
  ];
}
