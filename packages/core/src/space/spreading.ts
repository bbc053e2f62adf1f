// Which members of a problem still hold after it has been spread with others.
import { RULES, spreadable, type FastPath } from '../cursor.js';
import type { SearchProblem } from '../problem.js';

/** Whether two problems differ in nothing but where they start. */
export function sameRules<S, M>(a: SearchProblem<S, M>, b: SearchProblem<S, M>): boolean {
  return RULES.every((name) => a[name] === b[name]);
}

/** A copy to derive another problem from, which no cursor stands in for. */
export function plainCopy<S, M>(problem: SearchProblem<S, M>): SearchProblem<S, M> {
  return { ...spreadable(problem), fastPath: undefined };
}

export function usableFastPath<S, M>(problem: SearchProblem<S, M>): FastPath<S, M> | undefined {
  const { fastPath } = problem;
  return fastPath && sameRules(problem, fastPath.builtFor) ? fastPath : undefined;
}

const DEPENDS_ON = {
  isSolvable: ['isGoal', 'moves', 'apply'],
  goals: ['isGoal'],
  reversible: ['moves', 'apply'],
  predecessors: ['moves', 'apply'],
} as const;

/** Whether a member was carried over from a problem with other rules, and so proves nothing. */
export function isOutdated<S, M>(
  problem: SearchProblem<S, M>,
  member: keyof typeof DEPENDS_ON,
): boolean {
  const original = problem.fastPath?.builtFor;
  return (
    original !== undefined &&
    problem[member] !== undefined &&
    problem[member] === original[member] &&
    DEPENDS_ON[member].some((name) => problem[name] !== original[name])
  );
}

/**
 * Whether the problem's `isSolvable` proves that its start leads to no goal. A test that was spread
 * from a problem with other rules proves nothing.
 */
export function isProvedUnsolvable<S, M>(problem: SearchProblem<S, M>): boolean {
  return !isOutdated(problem, 'isSolvable') && problem.isSolvable?.(problem.start) === false;
}
