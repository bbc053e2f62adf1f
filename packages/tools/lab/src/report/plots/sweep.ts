import { hyphenated } from '@statespace/text';
import { printable } from '@statespace/text/tables';
import { groupBy } from '../../figures/statistics.js';
import type { Summary } from '../../figures/summary.js';
import type { SweepFigures } from '../../figures/sweeps.js';
import { labelOf } from '../../results/run.js';
import { draw, linesOf, logAxis, nodes, seriesOf, time, WIDE, type Figure } from '../canvas.js';

const MEASURES = [
  { name: 'expanded', title: 'States expanded', axis: 'Mean states expanded', clamp: nodes },
  { name: 'ms', title: 'Search time', axis: 'Mean search time in ms', clamp: time },
] as const;

/** Effort against each option or rule that is swept. */
export function againstParameters({ sweeps }: Summary): Figure[] {
  return [...groupBy(sweeps, ({ parameter }) => hyphenated(parameter))].flatMap(
    ([parameter, all]) => MEASURES.flatMap((measure) => against(parameter, all, measure)),
  );
}

function against(
  parameter: string,
  all: readonly SweepFigures[],
  { name, title, axis, clamp }: (typeof MEASURES)[number],
): Figure[] {
  const values = [...new Set(all.map(({ value }) => value))];
  // Numbers keep their distances. Words, and sizes such as 3x4, are spaced evenly.
  const areNumbers = values.every((value) => Number.isFinite(Number(value)));
  const places = values.map((value, at) => (areNumbers ? Number(value) : at));
  const byLabel = groupBy(all, labelOf);
  const series = [...byLabel.keys()].map(seriesOf);
  const lines = [...byLabel.values()].map((line) =>
    line.flatMap((point, at) => (point[name] === null ? [] : [[places[at], clamp(point[name])]])),
  );
  if (lines.flat().length === 0) return [];
  const plot = {
    width: WIDE,
    height: 340,
    x: {
      label: printable(parameter),
      domain: [places[0], places.at(-1)!],
      ticks: places,
      tickFormat: (place: number) => printable(values[places.indexOf(place)]),
      inset: 32,
    },
    y: logAxis(
      lines.flat().map(([, height]) => height),
      `${axis} (log scale)`,
    ),
    marks: linesOf(series, lines),
  };
  return [
    {
      name: `${name}-by-${parameter}`,
      title: `${title} by ${parameter}`,
      caption:
        'Means over the instances that all solved. A contestant that solved none has no point.',
      svg: draw(plot, series),
    },
  ];
}
