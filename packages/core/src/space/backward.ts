// What searching from the goals needs.
import { ProblemError, show } from '../errors.js';
import type { SearchProblem } from '../problem.js';
import { sameValue } from './by-value.js';
import { childOf, costOf, identityOf, listOf, movesOf } from './contract.js';
import { Space } from './space.js';
import { isOutdated, usableFastPath } from './spreading.js';
import { StateIndex } from './state-index.js';

/** What the problem lacks for a backward search, if anything. */
export function lackForBackward<S, M>(problem: SearchProblem<S, M>): string | undefined {
  if (problem.goals === undefined) return 'goals, a list of its goal states';
  if (problem.predecessors === undefined && !problem.reversible) {
    return 'predecessors(state), or reversible: true if some move undoes each move';
  }
  return undefined;
}

/** Whether the problem has all that a backward search needs, and none of it is outdated. */
export function canSearchBackward<S, M>(problem: SearchProblem<S, M>): boolean {
  return (
    lackForBackward(problem) === undefined &&
    !isOutdated(problem, 'goals') &&
    !isOutdated(problem, problem.predecessors ? 'predecessors' : 'reversible')
  );
}

export function confirmedGoals<S, M>(problem: SearchProblem<S, M>): readonly S[] {
  for (const goal of problem.goals!) {
    if (problem.isGoal(goal)) continue;
    throw new ProblemError(
      `goals lists ${show(goal)}, but isGoal rejects it. Make goals and isGoal agree.`,
    );
  }
  return problem.goals!;
}

/**
 * Opens a forward and a backward space in which equal states pack alike. Whatever a cursor of theirs
 * estimates is this heuristic, which points to the goals.
 */
export function openBothWays<S, M>(
  problem: SearchProblem<S, M>,
  heuristic?: unknown,
): [Space<S, M>, Space<S, unknown>] {
  const fastPath = usableFastPath(problem);
  if (fastPath) {
    const forward = fastPath.open(heuristic);
    const backward = problem.reversible ? fastPath.open(heuristic) : forward.reversed?.();
    if (backward) return [new Space(problem, forward), new Space<S, unknown>(problem, backward)];
  }
  const index = new StateIndex(problem);
  return [Space.plain(problem, index), Space.plain(backwardProblem(problem), index)];
}

/** The problem whose moves lead to this one's predecessors, at the cost of the forward move. */
export function backwardProblem<S, M>(problem: SearchProblem<S, M>): SearchProblem<S, unknown> {
  const shared = { start: problem.start, isGoal: () => false, key: problem.key?.bind(problem) };
  if (problem.predecessors === undefined && problem.cost === undefined) {
    return { ...shared, moves: problem.moves.bind(problem), apply: problem.apply.bind(problem) };
  }
  const turned: SearchProblem<S, { state: S; move: M }> = {
    ...shared,
    moves: (state) => (problem.predecessors ? waysInto : stepsBack)(problem, state),
    apply: (_, step) => step.state,
    cost: problem.cost && ((_, step) => costOf(problem, step.state, step.move)),
  };
  return turned;
}

export function waysInto<S, M>(problem: SearchProblem<S, M>, state: S): { state: S; move: M }[] {
  const given = problem.predecessors!(state);
  const ways = typeof given?.[Symbol.iterator] === 'function' ? listOf(given, state) : undefined;
  if (ways?.every((way) => way?.state !== undefined)) return ways;
  throw new ProblemError(
    `predecessors returned ${show(ways ?? given)} for state ${show(state)}. ` +
      'Return a list of { state, move }, where each move leads from its state to this one.',
  );
}

function stepsBack<S, M>(problem: SearchProblem<S, M>, state: S): { state: S; move: M }[] {
  const identity = identityOf(problem, state);
  return movesOf(problem, state).flatMap((out) => {
    const neighbour = childOf(problem, state, out);
    // A cost spread onto a reversible problem may differ by direction, so find the real way back.
    const waysBack = movesOf(problem, neighbour).filter((move) =>
      sameValue(identityOf(problem, childOf(problem, neighbour, move)), identity),
    );
    if (waysBack.length > 0) return waysBack.map((move) => ({ state: neighbour, move }));
    throw new ProblemError(
      `No move undoes ${show(out)} from state ${show(state)}. ` +
        'Remove reversible, and give predecessors(state) instead.',
    );
  });
}
