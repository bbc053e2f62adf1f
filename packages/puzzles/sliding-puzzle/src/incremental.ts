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
  // Finding the tables takes as long as using them, so those of the latest problem are kept at hand.
  const toGoals = forLatest(({ rows, columns, goals, cost }) =>
    goals.map((goal) => {
      const layout = layoutFor(rows, columns, goal);
      return estimatesFor(layout, cost === layout.tileCost);
    }),
  );
  const toStart = forLatest(({ rows, columns, goals, cost, start }) => {
    const byTile = cost === layoutFor(rows, columns, goals[0]).tileCost;
    return estimatesFor(layoutFor(rows, columns, start), byTile);
  });
  const heuristic: SlidingHeuristic = (board, problem) => {
    let least = Infinity;
    const each = toGoals(problem);
    for (let i = 0; i < each.length; i++) least = Math.min(least, each[i].ofBoard(board));
    return least;
  };
  // Moves are reversible, so the cost from the start is the cost to it.
  heuristic.backward = (board, problem) => toStart(problem).ofBoard(board);
  estimatesByHeuristic.set(heuristic, estimatesFor);
  return heuristic;
}

function forLatest<T>(find: (problem: SlidingProblem) => T): (problem: SlidingProblem) => T {
  let latest: { problem: SlidingProblem; found: T } | undefined;
  return (problem) => {
    // A copy is kept, so that a problem that is changed in place does not get the old tables.
    if (!latest || !isAlike(latest.problem, problem)) {
      latest = { problem: { ...problem }, found: find(problem) };
    }
    return latest.found;
  };
}

const isAlike = (a: SlidingProblem, b: SlidingProblem) =>
  a.start === b.start && a.goals === b.goals && a.cost === b.cost && a.columns === b.columns;
