import { show } from '../errors.js';
import type { SearchOptions } from '../options.js';
import type { SearchProblem } from '../problem.js';
import type { Path } from '../result.js';
import { costOf } from '../space/contract.js';
import { exceeds } from '../tolerance.js';

/**
 * A path to a goal disproves a heuristic if some estimate along it is above the cost that remained.
 * Returns the first such estimate, in words.
 */
export function overestimateOn<S, M>(
  { states, moves, cost }: Path<S, M>,
  problem: SearchProblem<S, M>,
  heuristic: SearchOptions<S, M>['heuristic'],
): string | undefined {
  if (heuristic === undefined) return undefined;
  let first: { state: S; h: number; remaining: number } | undefined;
  let remaining = 0;
  for (let at = moves.length; at >= 0; at--) {
    const state = states[at];
    if (at < moves.length) remaining += costOf(problem, state, moves[at]);
    const h = heuristic(state, problem);
    // Compared as whole paths, because an estimate may carry the rounding of the whole cost.
    if (h > remaining && exceeds(cost - remaining + h, cost)) first = { state, h, remaining };
  }
  return (
    first &&
    `the heuristic overestimates: it gives ${first.h} for state ${show(first.state)}, ` +
      `from which a goal was reached at cost ${first.remaining}`
  );
}
