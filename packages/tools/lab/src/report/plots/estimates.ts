import { exceeds } from '@statespace/core';
import * as Plot from '@observablehq/plot';
import { counted, percent } from '@statespace/text';
import { printable } from '@statespace/text/tables';
import { type Grid } from '../../figures/grid.js';
import { groupBy, mean, most } from '../../figures/statistics.js';
import {
  diagonal,
  draw,
  MOST_DOTS,
  NARROW,
  seriesOf,
  shortened,
  thinned,
  type Figure,
} from '../canvas.js';

/** One plot for each heuristic, from the states of solutions that are known to be optimal. */
export function estimatesAgainstDistance({ entrants, rows }: Grid): Figure[] {
  const columnsOf = groupBy(entrants.keys(), (column) => entrants[column].heuristic);
  return [...columnsOf].flatMap(([heuristic, columns]) => {
    const points = rows.flatMap(({ cells, distance }) => {
      if (distance === undefined) return [];
      const solutions = columns.flatMap((column) => cells[column].solution ?? []);
      const optimal = solutions.find(({ cost }) => !exceeds(cost, distance));
      // Off an optimal path, only the start's true distance is known.
      const known =
        optimal?.estimates ?? solutions[0]?.estimates.slice(0, 1).map(([, h]) => [distance, h]);
      return (known ?? []).filter(([, h]) => h !== null) as [number, number][];
    });
    if (heuristic === null || points.length === 0) return [];
    const piles = [...groupBy(points, String).values()].map((pile) => ({
      x: pile[0][0],
      y: pile[0][1],
      count: pile.length,
    }));
    const isOver = ({ x, y }: { x: number; y: number }) => exceeds(y, x);
    const end = Math.max(1, most(points.flat()));
    const tallest = most(piles.map(({ count }) => count));
    const dots = {
      x: 'x',
      y: 'y',
      r: ({ count }: { count: number }) => 2 + 3.5 * Math.sqrt(count / Math.max(tallest, 9)),
    };
    const svg = draw({
      width: NARROW,
      height: NARROW - 20,
      x: { label: 'True distance to the goal', domain: [0, end], inset: 8, ticks: 5 },
      y: {
        label: `Estimate by ${shortened(printable(heuristic), 30)}`,
        domain: [0, end],
        inset: 8,
        ticks: 5,
      },
      r: { type: 'identity' },
      marks: [
        diagonal([0, end]),
        Plot.dot(
          thinned(
            piles.filter((pile) => !isOver(pile)),
            MOST_DOTS,
          ),
          { ...dots, fill: seriesOf('', columns[0]).colour, fillOpacity: 0.6 },
        ),
        Plot.dot(thinned(piles.filter(isOver), MOST_DOTS), {
          ...dots,
          stroke: '#b91c1c',
          symbol: 'times',
        }),
      ],
    });
    const share = mean(points.flatMap(([distance, h]) => (distance > 0 ? h / distance : [])));
    const over = points.filter(([x, y]) => isOver({ x, y })).length;
    const caption =
      (share === null ? '' : `On average ${percent(share)} of the true distance. `) +
      `${over === 0 ? 'No overestimates' : counted(over, 'overestimate')} among ${counted(points.length, 'state')}.`;
    return { name: `estimates-${columns[0] + 1}`, title: heuristic, caption, svg };
  });
}
