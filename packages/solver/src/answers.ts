// What an engine's answer must be, and what it proves.
import type { Guarantee, SearchProblem } from '@statespace/core';
import { childOf, movesOf, sameValue, show } from '@statespace/core/internal';

/** The fewest moves are the least cost where every move costs 1. */
export const promisesLeastCost = (guarantee: Guarantee | undefined, hasCosts: unknown): boolean =>
  guarantee === 'least-cost' || (guarantee === 'fewest-moves' && !hasCosts);

/** What is wrong with a solution when it is played by the problem's plain rules, if anything. */
export function replayFault<S, M>(problem: SearchProblem<S, M>, moves: readonly M[]) {
  let state = problem.start;
  for (const move of moves) {
    if (!movesOf(problem, state).some((legal) => legal === move || sameValue(legal, move))) {
      return `makes the move ${show(move)}, which is not legal in state ${show(state)}`;
    }
    state = childOf(problem, state, move);
  }
  return problem.isGoal(state) ? undefined : `ends in state ${show(state)}, which is no goal`;
}

/** The end of the message for an engine that returned something that is no result. */
export const misshapen = (result: unknown): string =>
  `returned ${result instanceof Promise ? 'a promise' : show(result)}. Return ` +
  "{ status: 'solved', moves }, { status: 'unsolvable' } or { status: 'stopped' }.";
