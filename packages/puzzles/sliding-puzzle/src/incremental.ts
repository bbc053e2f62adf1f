// A sliding heuristic is a plain function of a board, which may have a cursor that knows it.
import type { Heuristic } from '@statespace/core';
import { estimatesByHeuristic, type Estimates, type EstimatesFor } from './estimates.js';
import { layoutFor, type Layout, type SlidingBoard } from './layout.js';
import type { SlidingProblem } from './problem.js';

/** A heuristic for sliding boards of any size and goal. */
export type SlidingHeuristic = Heuristic<SlidingBoard, SlidingProblem>;

/** Makes a heuristic that builds its tables once for each layout, at the first use. */
export function slidingHeuristic(build: EstimatesFor): SlidingHeuristic {
  const [forUnitCosts, forTileCosts] = [0, 1].map(() => new WeakMap<Layout, Estimates>());
  const estimatesFor: EstimatesFor = (layout, byTile) => {
    const built = byTile ? forTileCosts : forUnitCosts;
    let estimates = built.get(layout);
    if (estimates === undefined) built.set(layout, (estimates = build(layout, byTile)));
    return estimates;
  };
  const heuristic: SlidingHeuristic = (board, { rows, columns, goals, cost }) => {
    let least = Infinity;
    for (let i = 0; i < goals.length; i++) {
      const layout = layoutFor(rows, columns, goals[i]);
      least = Math.min(least, estimatesFor(layout, cost === layout.tileCost).ofBoard(board));
    }
    return least;
  };
  // Moves are reversible, so the cost from the start is the cost to it.
  heuristic.backward = (board, { rows, columns, goals, cost, start }) => {
    const byTile = cost === layoutFor(rows, columns, goals[0]).tileCost;
    return estimatesFor(layoutFor(rows, columns, start), byTile).ofBoard(board);
  };
  estimatesByHeuristic.set(heuristic, estimatesFor);
  return heuristic;
}
