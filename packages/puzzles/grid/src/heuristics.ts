import type { Heuristic } from '@statespace/core';
import type { Cell } from './map.js';
import { DIAGONAL_COST, exitsOf } from './moves.js';
import type { GridProblem } from './grid-problem.js';

/** The cost of crossing open ground, if a step along both axes at once costs `diagonal`. */
export function openDistance(dx: number, dy: number, diagonal: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return diagonal === 2 ? across + down : across + down + (diagonal - 2) * Math.min(across, down);
}

/** No step costs less than one into the cheapest cell, so estimates at that price stay consistent. */
function toNearestGoal(diagonal: number): Heuristic<Cell, GridProblem> {
  const between = (cell: Cell, other: Cell, { map }: GridProblem) =>
    (map?.costs ? exitsOf(map).leastCost : 1) *
    openDistance(cell[0] - other[0], cell[1] - other[1], diagonal);
  const isConsistent = ({ ways }: GridProblem) => ways === 4 || diagonal <= DIAGONAL_COST;
  function estimate(cell: Cell, problem: GridProblem): number {
    let least = Infinity;
    for (const goal of problem.goals) least = Math.min(least, between(cell, goal, problem));
    return least;
  }
  return Object.assign(estimate, {
    isConsistent,
    backward: (cell: Cell, problem: GridProblem) =>
      isConsistent(problem) ? between(cell, problem.start, problem) : 0,
  });
}

/**
 * The cost to the goal with eight-way moves, if there were no walls and every cell were as cheap as
 * the cheapest. It is consistent on every grid.
 */
export const octile: Heuristic<Cell, GridProblem> = toNearestGoal(DIAGONAL_COST);

/**
 * The cost to the goal with four-way moves, if there were no walls and every cell were as cheap as
 * the cheapest. It is consistent on a four-way grid. **On an eight-way grid it overestimates**, so the
 * path may not be the cheapest: use {@link octile} there.
 */
export const manhattan: Heuristic<Cell, GridProblem> = toNearestGoal(2);

/** What one of these heuristics charges for a diagonal, which is all that tells them apart. */
export const diagonalOf = (heuristic: unknown): number | undefined =>
  heuristic === octile ? DIAGONAL_COST : heuristic === manhattan ? 2 : undefined;
