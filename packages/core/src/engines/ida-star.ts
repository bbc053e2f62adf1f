import { DeepeningSearch } from './deepening.js';
import { defineEngine, type Engine } from './engine.js';

/**
 * IDA*: depth-first passes, each cut off where f = g + h exceeds a bound. The next pass takes as its
 * bound the lowest f that was cut off.
 *
 * - **Needs** an admissible `heuristic`, consistent or not.
 * - **Guarantees** the least cost. It ends on any finite space, zero-cost cycles included.
 * - **Costs** memory linear in the depth. It pays in time, by visiting a state once for each path to
 *   it in each pass: proving that there is no path is exponential, real-valued costs make many
 *   passes, and in an endless space only a limit stops it.
 *
 * @example
 * ```ts
 * const result = idaStar(slidingPuzzle(board), { heuristic: linearConflict });
 * ```
 */
export const idaStar: Engine = defineEngine(
  { guarantee: 'least-cost', usesHeuristic: true },
  (problem, options) => new DeepeningSearch(problem, options, 'least-cost'),
);

/**
 * Iterative deepening: {@link idaStar} with no estimates, bounding the number of moves.
 *
 * - **Needs** nothing beyond the problem.
 * - **Guarantees** the fewest moves; of those paths, the first in move order.
 * - **Costs** memory linear in the depth, and time exponential in it.
 *
 * @example
 * ```ts
 * const result = iterativeDeepening(problem);
 * ```
 */
export const iterativeDeepening: Engine = defineEngine(
  { guarantee: 'fewest-moves', usesHeuristic: false },
  (problem, options) =>
    new DeepeningSearch(problem, { ...options, heuristic: undefined }, 'fewest-moves'),
);
