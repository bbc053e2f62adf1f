// Which members of a problem still hold after it has been spread with others.
import { RULES, spreadable, type FastPath } from '../cursor.js';
import type { SearchProblem } from '../problem.js';

/** Whether two problems differ in nothing but where they start. */
export function sameRules<S, M>(a: SearchProblem<S, M>, b: SearchProblem<S, M>): boolean {
  return RULES.every((name) => sameRule(a, b, name));
}

/** One method serves two problems alike unless it reads, through `this`, something that differs. */
function sameRule<S, M>(
  a: SearchProblem<S, M>,
  b: SearchProblem<S, M>,
  name: (typeof RULES)[number],
): boolean {
  return a[name] === b[name] && (!readsThis(a[name]) || sameFields(a, b));
}

const readers = new WeakMap<object, boolean>();

/** Judged by the source, which errs on the safe side: a comment may say "this" too. */
function readsThis(member: unknown): boolean {
  if (typeof member !== 'function') return false;
  let reads = readers.get(member);
  if (reads === undefined) readers.set(member, (reads = /\b(this|super)\b/.test(String(member))));
  return reads;
}

function sameFields(a: object, b: object): boolean {
  if (a === b) return true;
  // An instance of a class may differ from another in fields that nobody else can see.
  if (![a, b].every((problem) => Object.getPrototypeOf(problem) === Object.prototype)) return false;
  return [...Reflect.ownKeys(a), ...Reflect.ownKeys(b)].every(
    (name) =>
      name === 'fastPath' ||
      Object.is(Reflect.get(a, name), Reflect.get(b, name)) ||
      (name === 'start' && !Object.values(a).some(readsStart)),
  );
}

const readsStart = (member: unknown): boolean =>
  readsThis(member) && /\bstart\b/.test(String(member));

/** A copy to derive another problem from, which no cursor stands in for. */
export function plainCopy<S, M>(problem: SearchProblem<S, M>): SearchProblem<S, M> {
  const copy = { ...spreadable(problem), fastPath: undefined };
  // Without the fast path, nothing could tell any longer that these are outdated.
  for (const member of Object.keys(DEPENDS_ON) as (keyof typeof DEPENDS_ON)[]) {
    if (isOutdated(problem, member)) copy[member] = undefined;
  }
  return copy;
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
    DEPENDS_ON[member].some((name) => !sameRule(problem, original, name))
  );
}

/** Whether the problem has the very `isSolvable` on which its cursor's author relied. */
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
