// After `{ ...problem, cost }` or the like, the cursor, `goals` and `isSolvable` are copied along, but
// may describe the old problem. This file says which of them still hold.
import type { FastPath, SearchProblem } from '../problem.js';
import { RULES, spreadable } from '../with-cursor.js';
import { isPlainObject } from './by-value.js';

type Rule = (typeof RULES)[number];

/** Whether two problems have the same functions as rules. Those may still read different members. */
export function sameRules<S, M>(
  a: SearchProblem<S, M>,
  b: SearchProblem<S, M>,
  rules: readonly Rule[] = RULES,
): boolean {
  // Every search asks this, and members written out by name are read several times as fast.
  const areAllSame =
    a.isGoal === b.isGoal &&
    a.moves === b.moves &&
    a.apply === b.apply &&
    a.cost === b.cost &&
    a.key === b.key &&
    a.goals === b.goals &&
    a.reversible === b.reversible &&
    a.predecessors === b.predecessors;
  return areAllSame || rules.every((name) => a[name] === b[name]);
}

/** Whether these rules mean in a problem what they meant when its cursor was made. */
export function keepsRules<S, M>(
  problem: SearchProblem<S, M>,
  { builtFor }: FastPath<S, M>,
  rules: readonly Rule[] = RULES,
): boolean {
  return sameRules(problem, builtFor, rules) && sameOwnMembers(problem, builtFor);
}

/** Any other member is the author's own, and every rule is taken to read it. */
const KNOWN_MEMBERS = new Set<PropertyKey>([
  ...RULES,
  'start',
  'isSolvable',
  'findSolutions',
  'readMoves',
  'prepareFinder',
  'fastPath',
]);

/** Whether no member of the author's own has been changed, added or removed since `builtFor`. */
function sameOwnMembers(problem: object, builtFor: object): boolean {
  if (!isPlainObject(problem)) return false;
  let expected = ownMembers.get(builtFor);
  if (expected === undefined) {
    ownMembers.set(builtFor, (expected = Reflect.ownKeys(builtFor).filter(isAuthors)));
  }
  for (const name of expected) {
    const isSame = Object.is(Reflect.get(problem, name), Reflect.get(builtFor, name));
    if (!isSame || !Object.hasOwn(problem, name)) return false;
  }
  // Every search asks this, and these two lists come several times as fast as Reflect.ownKeys.
  let count = Object.getOwnPropertySymbols(problem).length;
  for (const name of Object.getOwnPropertyNames(problem)) if (isAuthors(name)) count++;
  return count === expected.length;
}

const ownMembers = new WeakMap<object, PropertyKey[]>();
const isAuthors = (name: PropertyKey) => !KNOWN_MEMBERS.has(name);

/** A copy without the cursor, from which to derive another problem. */
export function plainCopy<S, M>(problem: SearchProblem<S, M>): SearchProblem<S, M> {
  const copy = { ...spreadable(problem), fastPath: undefined };
  if (problem.fastPath && problem.findSolutions) copy.findSolutions = undefined;
  // Without the fast path, nothing could tell any longer that these are outdated.
  for (const member of Object.keys(DEPENDS_ON) as (keyof typeof DEPENDS_ON)[]) {
    if (isOutdated(problem, member)) copy[member] = undefined;
  }
  return copy;
}

/** A problem keeps its cursor only while nothing but `start` differs. */
export function usableFastPath<S, M>(problem: SearchProblem<S, M>): FastPath<S, M> | undefined {
  const { fastPath } = problem;
  if (fastPath === undefined || problem.isSolvable !== fastPath.builtFor.isSolvable)
    return undefined;
  return keepsRules(problem, fastPath) ? fastPath : undefined;
}

const DEPENDS_ON = {
  isSolvable: ['isGoal', 'moves', 'apply'],
  findSolutions: ['isGoal', 'moves', 'apply', 'cost'],
  goals: ['isGoal'],
  reversible: ['moves', 'apply'],
  predecessors: ['moves', 'apply'],
} as const;

/** Whether a member was carried over from a problem with other rules, and so proves nothing. */
export function isOutdated<S, M>(
  problem: SearchProblem<S, M>,
  member: keyof typeof DEPENDS_ON,
): boolean {
  const { fastPath } = problem;
  return (
    fastPath !== undefined &&
    problem[member] !== undefined &&
    problem[member] === fastPath.builtFor[member] &&
    !keepsRules(problem, fastPath, DEPENDS_ON[member])
  );
}

/** Whether the problem still has the `isSolvable` that its cursor was made with. */
export function keepsSolvabilityTest<S, M>({ isSolvable, fastPath }: SearchProblem<S, M>): boolean {
  return isSolvable !== undefined && isSolvable === fastPath?.builtFor.isSolvable;
}

/**
 * Whether the problem's `isSolvable` proves that its start leads to no goal. A test that was spread
 * from a problem with other rules proves nothing.
 */
export function isProvedUnsolvable<S, M>(problem: SearchProblem<S, M>): boolean {
  return !isOutdated(problem, 'isSolvable') && problem.isSolvable?.(problem.start) === false;
}
