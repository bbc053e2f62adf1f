// The checks that stand between a user's functions and the engines.
import { ProblemError, show } from '../errors.js';
import type { SearchProblem } from '../problem.js';
import { hashValue, NotComparable } from './by-value.js';

export const METHODS = [
  'isGoal',
  'moves',
  'apply',
  'cost',
  'key',
  'isSolvable',
  'readMoves',
  'predecessors',
] as const;

/** A promise counts as true, so an async `isGoal` would pass every state for a goal. */
export function refuseAsync<S, M>(problem: SearchProblem<S, M>): void {
  for (const name of METHODS) {
    const method = problem[name] as { [Symbol.toStringTag]?: string } | undefined;
    if (method?.[Symbol.toStringTag] !== 'AsyncFunction') continue;
    throw new ProblemError(`${name} is async, but a search cannot wait. Remove "async".`);
  }
}

export function validateProblem<S, M>(problem: SearchProblem<S, M>): void {
  const missing = (['isGoal', 'moves', 'apply'] as const).find(
    (name) => typeof problem?.[name] !== 'function',
  );
  if (missing === undefined && problem.start !== undefined) return refuseAsync(problem);
  throw new ProblemError(
    `The problem has no ${missing ?? 'start'}. ` +
      'Give it start, isGoal(state), moves(state) and apply(state, move).',
  );
}

/** Far more than any puzzle has; it keeps an endless generator from filling the heap. */
const MOST_MOVES = 2 ** 22;

export function movesOf<S, M>(problem: SearchProblem<S, M>, state: S): readonly M[] {
  return listOf(problem.moves(state), state);
}

export function listOf<M>(moves: Iterable<M>, state: unknown): M[] {
  return Array.isArray(moves) ? (moves as M[]) : collectMoves(moves, state);
}

function collectMoves<M>(moves: Iterable<M>, state: unknown): M[] {
  if (typeof moves?.[Symbol.iterator] !== 'function') {
    throw new ProblemError(
      `moves returned ${show(moves)} for state ${show(state)}. Return an array or other iterable.`,
    );
  }
  const list: M[] = [];
  for (const move of moves) {
    if (list.push(move) > MOST_MOVES) {
      throw new ProblemError(
        `State ${show(state)} has over ${MOST_MOVES} moves. Make moves(state) come to an end.`,
      );
    }
  }
  return list;
}

export function childOf<S, M>(problem: SearchProblem<S, M>, state: S, move: M): S {
  const child = problem.apply(state, move);
  if (child === undefined) throw noChild(state, move);
  return child;
}

function noChild(state: unknown, move: unknown): ProblemError {
  return new ProblemError(
    `apply returned nothing for move ${show(move)} from state ${show(state)}. ` +
      'Return the next state, and leave the given one unchanged.',
  );
}

export function costOf<S, M>(problem: SearchProblem<S, M>, state: S, move: M): number {
  if (problem.cost === undefined) return 1;
  const cost = problem.cost(state, move);
  if (!isCost(cost)) throw badCost(cost, state, move);
  return cost;
}

export function isCost(cost: unknown): cost is number {
  return typeof cost === 'number' && cost >= 0 && cost < Infinity;
}

export function badCost(cost: unknown, state: unknown, move: unknown): ProblemError {
  return new ProblemError(
    `Move ${show(move)} from state ${show(state)} costs ${show(cost)}. ` +
      'Make cost return a finite number, 0 or more, and leave impossible moves out of moves.',
  );
}

/** Each move's cost is finite, but their sum need not be, and `Infinity` would read as "no path". */
export function costOverflow(state: unknown): ProblemError {
  return new ProblemError(
    `The cost of a path through state ${show(state)} overflows: it is above ${Number.MAX_VALUE}. ` +
      'Scale the costs down.',
  );
}

export function isEstimate(h: unknown): h is number {
  return typeof h === 'number' && h >= 0;
}

export function badEstimate(h: unknown, state: unknown, ...move: [unknown?]): ProblemError {
  const route = move.length > 0 ? `, reached by move ${show(move[0])}` : '';
  return new ProblemError(
    `The heuristic returned ${show(h)} for state ${show(state)}${route}. ` +
      (h instanceof Promise
        ? 'A search cannot wait, so remove "async".'
        : 'Return a number, 0 or more, or Infinity for a dead end.'),
  );
}

/** What stands for a state when states are compared: its key, or else the state itself. */
export function identityOf<S, M>(problem: SearchProblem<S, M>, state: S): unknown {
  return problem.key === undefined ? state : keyOf(problem, state);
}

function keyOf<S, M>(problem: SearchProblem<S, M>, state: S): unknown {
  const key = problem.key!(state);
  // Past 2^53 neighbouring integers round to one number, which would merge different states.
  const sound =
    typeof key === 'number'
      ? Math.abs(key) <= Number.MAX_SAFE_INTEGER || key === state
      : typeof key === 'string' || typeof key === 'bigint';
  if (!sound) throw badKey(key, state);
  return key;
}

function badKey(key: unknown, state: unknown): ProblemError {
  return new ProblemError(
    `key returned ${show(key)} for state ${show(state)}. ` +
      'Return a string, a bigint, or a number below 2^53.',
  );
}

export function hashOf(identity: unknown): number {
  try {
    return hashValue(identity);
  } catch (error) {
    throw error instanceof NotComparable ? notComparable(identity, error.message) : error;
  }
}

export function notComparable(state: unknown, part: string): ProblemError {
  return new ProblemError(
    `State ${show(state)} cannot be compared by value, because of ${part}. ` +
      'Add key(state) to the problem, returning a string or number that identifies the state.',
  );
}
