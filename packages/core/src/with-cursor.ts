import type { Cursor } from './cursor.js';
import type { SearchProblem } from './problem.js';

/**
 * Copies a problem and adds a cursor to it. `open` is called for each search, with the search's
 * heuristic if it has one. Engines call a heuristic on whole states unless the cursor has `peek`.
 *
 * The copy is safe to spread: it keeps the cursor only while nothing but `start` differs. So the rules
 * must not read `this.start`, which `check` tests. `{ ...problem, cost }` runs without the cursor,
 * because the cursor knows only the old costs.
 *
 * Likewise `{ ...problem, isGoal }` ignores the old `goals` and `isSolvable`, and new `moves` or a new
 * `apply` make it ignore the old `isSolvable`, `reversible` and `predecessors`. Any of these
 * changes, or a new `cost`, makes it ignore the old `findSolutions`. Changing or adding a
 * member of your own counts as replacing every rule, since any rule might read it. The methods of a
 * class instance stay bound to that instance, so vary its fields by making another.
 *
 * @example
 * ```ts
 * const fast = withCursor(pancakes, (heuristic) =>
 *   heuristic === gaps ? new GapCursor(size) : new PancakeCursor(size),
 * );
 * ```
 */
export function withCursor<S, M, P extends SearchProblem<S, M>>(
  problem: P & SearchProblem<S, M>,
  open: (heuristic: unknown) => Cursor<S, M>,
): P {
  const builtFor = spreadable(problem);
  // After a spread, V8 would give each such problem a shape of its own, and read its members slowly.
  return Object.assign({}, builtFor, { fastPath: { builtFor, open } });
}

/** A copy that has its members as its own: a spread alone would lose a class instance's methods. */
export function spreadable<P extends object>(problem: P): P {
  const copy = { ...problem };
  let owner: object | null = problem;
  for (; owner !== null && owner !== Object.prototype; owner = Reflect.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (name in copy) continue;
      const member: unknown = Reflect.get(problem, name);
      Reflect.set(copy, name, typeof member === 'function' ? member.bind(problem) : member);
    }
  }
  return copy;
}

/** The members that a cursor or a table stands in for. */
export const RULES = [
  'isGoal',
  'moves',
  'apply',
  'cost',
  'key',
  'goals',
  'reversible',
  'predecessors',
] as const;
