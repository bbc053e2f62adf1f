import { ProblemError } from '../errors.js';
import type { Limits } from '../options.js';
import type { Heuristic, SearchProblem } from '../problem.js';
import { distanceTable } from './distance-table.js';

/**
 * Makes an admissible, consistent heuristic from a smaller problem, by tabulating all its distances.
 *
 * `project` must preserve moves and goals: it maps each goal to a goal, and each move to a move that
 * costs no more, or to no move at all. A state whose image has no path is a dead end.
 *
 * @example
 * ```ts
 * // Pancakes below 4 become alike; the rest must still get home.
 * const blur = (stack: number[]) => stack.map((size) => (size < 4 ? 0 : size));
 * const heuristic = patternDatabase(pancakes(blur(sorted)), blur);
 * ```
 */
export function patternDatabase<S, Image, M, P = SearchProblem<S, unknown>>(
  abstract: SearchProblem<Image, M>,
  project: (state: S, problem: P) => Image,
  limits?: Limits,
): Heuristic<S, P> {
  const table = distanceTable(abstract, limits);
  if (table.stopped) {
    throw new ProblemError(
      `The pattern database stopped for ${table.stopped} at ${table.stats.stored} states. ` +
        'Use a smaller abstract problem, or raise the limit.',
    );
  }
  return (state, problem) => table.distance(project(state, problem));
}

/** The largest of several estimates. It is admissible if each of them is. */
export function maxOf<S, P>(...heuristics: Heuristic<S, P>[]): Heuristic<S, P> {
  return combined(heuristics, Math.max);
}

/**
 * The sum of several estimates. It is admissible only if their costs are disjoint: what they charge
 * for any one move adds up to no more than that move costs.
 */
export function sumOf<S, P>(...heuristics: Heuristic<S, P>[]): Heuristic<S, P> {
  return combined(heuristics, (a, b) => a + b);
}

function combined<S, P>(
  heuristics: Heuristic<S, P>[],
  combine: (a: number, b: number) => number,
): Heuristic<S, P> {
  return (state, problem) => {
    let total = 0;
    for (const heuristic of heuristics) total = combine(total, heuristic(state, problem));
    return total;
  };
}
