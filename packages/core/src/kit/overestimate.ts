import { show } from '../errors.js';
import type { SearchOptions } from '../options.js';
import type { SearchProblem } from '../problem.js';
import type { Path } from '../result.js';
import { costOf } from '../space/contract.js';

/** The share of a path's cost by which sums of fractions may differ through rounding alone. */
const ROUNDING = 1e-9;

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
    const isExact = Number.isSafeInteger(h) && Number.isSafeInteger(remaining);
    const slack = isExact ? 0 : ROUNDING * (cost || 1);
    if (h > remaining + slack) first = { state, h, remaining };
  }
  return (
    first &&
    `the heuristic overestimates: it gives ${first.h} for state ${show(first.state)}, ` +
      `from which a goal was reached at cost ${first.remaining}`
  );
}
