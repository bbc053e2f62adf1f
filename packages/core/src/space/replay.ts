// Turning what an engine found into a path in the problem's own terms.
import { ProblemError, show } from '../errors.js';
import type { SearchProblem } from '../problem.js';
import type { Path } from '../result.js';
import { isComparable, isPlainObject, sameValue } from './by-value.js';
import { childOf, costOf, costOverflow, movesOf } from './contract.js';
import type { Space } from './space.js';
import { WatchedState } from './watched-state.js';

interface ReplayOptions<S, M> {
  /** Where to begin, if not at the problem's start. */
  readonly start?: S;
  /** Whether to check that no rule changes a state, as a problem without a cursor needs. */
  readonly audits?: boolean;
  /**
   * A path from the same start that has been replayed. The moves with which both begin are not played
   * again. Without this, `dfbnb` in the benchmark `path-engines` takes 1.2 times as long.
   */
  readonly earlier?: Path<S, M>;
  /** The path ends early if this says so. */
  goesOn?(): boolean;
}

/** Plays moves with the problem's own `moves` and `apply`, not its cursor. Each must be legal. */
export function replay<S, M>(
  problem: SearchProblem<S, M>,
  moves: M[],
  { start = problem.start, audits = false, earlier, goesOn }: ReplayOptions<S, M> = {},
): Path<S, M> {
  const shared = earlier ? sharedLength(moves, earlier.moves) : 0;
  const states = earlier ? earlier.states.slice(0, shared + 1) : [start];
  let state = states[shared];
  let cost = 0;
  for (let at = 0; at < shared; at++) cost += costOf(problem, states[at], moves[at]);
  let watch = audits ? watchOn(problem, state) : undefined;
  for (const move of moves.slice(shared)) {
    if (goesOn?.() === false) return { moves: moves.slice(0, states.length - 1), states, cost };
    const legal = movesOf(problem, state);
    watch?.verify('moves');
    if (!legal.includes(move) && !legal.some((other) => sameMove(other, move))) {
      throw doesNotReplay(state, `, where ${show(move)} is not a legal move`);
    }
    cost += costOf(problem, state, move);
    if (cost === Infinity) throw costOverflow(state);
    states.push((state = childOf(problem, state, move)));
    watch?.verify(problem.cost ? 'apply or cost' : 'apply');
    watch?.verifyKey();
    if (audits) watch = watchOn(problem, state);
  }
  return { moves, states, cost };
}

/** How many moves two lists have in common before they first differ. */
function sharedLength<M>(a: readonly M[], b: readonly M[]): number {
  let length = 0;
  while (length < a.length && length < b.length && Object.is(a[length], b[length])) length++;
  return length;
}

const watchOn = <S, M>(problem: SearchProblem<S, M>, state: S) =>
  typeof state === 'object' ? new WatchedState(problem, state) : undefined;

/**
 * A move may be anything, even a closure or an instance of a class. Those compare as printed. A move
 * such as `{ to: node }` may lead to a whole graph, so only its outer `levels` are looked into.
 */
export function sameMove(a: unknown, b: unknown, levels = 6): boolean {
  if (a === b) return true;
  if (typeof a !== typeof b) return false;
  if (typeof a !== 'object' && typeof a !== 'function') return Object.is(a, b);
  if (levels > 0 && hasParts(a) && hasParts(b) && Array.isArray(a) === Array.isArray(b)) {
    const names = Object.keys(a);
    return (
      names.length === Object.keys(b).length &&
      names.every((name) => Object.hasOwn(b, name) && sameMove(a[name], b[name], levels - 1))
    );
  }
  return levels > 0 && isComparable(a) && isComparable(b) ? sameValue(a, b) : show(a) === show(b);
}

const hasParts = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && (Array.isArray(value) || isPlainObject(value));

/** The problem's own names for a cursor's moves from the start. */
export function labelsOf<S, M>(space: Space<S, M>, moves: readonly number[]): M[] {
  const { cursor, problem } = space;
  cursor.load(problem.start);
  return moves.map((move) => {
    cursor.first();
    return space.take(move);
  });
}

export function doesNotReplay(state: unknown, why = ''): ProblemError {
  return new ProblemError(
    `The path that was found does not replay: it breaks off at state ${show(state)}${why}. ` +
      'Make sure that apply leaves its argument unchanged, that key merges only equivalent states, ' +
      'and that reversible, predecessors and any cursor agree with moves and apply.',
  );
}
