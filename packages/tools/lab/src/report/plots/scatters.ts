import * as Plot from '@observablehq/plot';
import { count } from '@statespace/text';
import { labelsOf, type Grid } from '../../figures/grid.js';
import { solvedByBoth } from '../../figures/pairs.js';
import {
  diagonal,
  draw,
  logAxis,
  MOST_DOTS,
  NARROW,
  nodes,
  seriesOf,
  shortened,
  thinned,
  type Figure,
} from '../canvas.js';

const MOST_SCATTERS = 9;

/** The contestant in column `leader` against each of the others. */
export function scatters(grid: Grid, leader: number): Figure[] {
  const series = labelsOf(grid).map(seriesOf);
  const figures = series.flatMap(({ label, colour, shape }, column) => {
    const both = column === leader ? [] : solvedByBoth(grid.rows, column, leader);
    if (both.length === 0) return [];
    const points = both.map((pair) => pair.map(({ expanded }) => nodes(expanded)));
    const axis = (of: string) => logAxis(points.flat(), `Expanded by ${shortened(of, 32)}`);
    const svg = draw({
      width: NARROW,
      height: NARROW - 20,
      x: axis(label),
      y: axis(series[leader].label),
      marks: [
        diagonal(axis('').domain as number[]),
        Plot.dot(thinned(points, MOST_DOTS), {
          fill: colour,
          symbol: shape,
          fillOpacity: 0.55,
          r: 2.75,
        }),
      ],
    });
    const fewer = both.filter(([other, ours]) => ours.expanded < other.expanded).length;
    const more = both.filter(([other, ours]) => ours.expanded > other.expanded).length;
    const caption =
      `${series[leader].label} expands fewer on ${count(fewer)}, more on ${count(more)} and as many on ${count(both.length - fewer - more)}.` +
      (both.length > MOST_DOTS ? ` ${MOST_DOTS} of the instances are drawn.` : '');
    return { name: `scatter-${column + 1}`, title: label, caption, svg };
  });
  return figures.slice(0, MOST_SCATTERS);
}
