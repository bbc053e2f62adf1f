import type { Solved } from '@statespace/core';
import { sameValue, show } from '@statespace/core/internal';
import type { AnyProblem } from '@statespace/solver';

/** What is wrong with a solution when it is played by the problem's plain rules, if anything. */
export function replayFault(
  problem: AnyProblem,
  { moves }: Solved<unknown, unknown>,
): string | undefined {
  let state = problem.start;
  for (const move of moves) {
    if (![...problem.moves(state)].some((legal) => legal === move || sameValue(legal, move))) {
      return `its solution makes the move ${show(move)}, which is not legal in state ${show(state)}`;
    }
    state = problem.apply(state, move);
  }
  return problem.isGoal(state)
    ? undefined
    : `its solution ends in ${show(state)}, which is no goal`;
}
