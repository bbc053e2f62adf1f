import {
  aStar,
  exceeds,
  refuseUnknownOptions,
  type Limits,
  type Path,
  type SearchOptions,
  type SearchProblem,
  type SearchResult,
} from '@statespace/core';
import { childOf, costOf, LIMITS, movesOf, validateProblem } from '@statespace/core/internal';
import { moveText, promisesLeastCost } from '@statespace/solver';
import { readerOf, type MoveReader } from './move-reader.js';

/** What {@link verify} takes after the moves. The limits and heuristic serve to find the optimum. */
export interface VerifyOptions<S, M> extends Limits {
  /** An admissible estimate, for the engine that finds the optimum. */
  heuristic?: SearchOptions<S, M>['heuristic'];
  /** Finds the optimum. The default is {@link aStar}. */
  engine?(problem: SearchProblem<S, M>, options: SearchOptions<S, M>): SearchResult<S, M>;
  /** Names a move made from a state. The default is the move as text. */
  nameMove?(move: M, state: S): string;
  /** Whether text may use the notation of the problem's `readMoves`. The default is true. */
  notation?: boolean;
}

/** What {@link verify} makes of some moves. Its path is as much of them as is legal. */
export interface Verdict<S, M> extends Path<S, M> {
  /** They end at a goal; they are legal but end elsewhere; or one of them is not legal. */
  readonly status: 'solved' | 'unfinished' | 'illegal';
  /** The first move that is not legal, if there is one. */
  readonly illegal?: {
    /** Its place, counted from 1. */
    readonly number: number;
    /** The move as it was given. */
    readonly move: string;
    /** The names of the moves that are legal there. */
    readonly legal: string[];
    /** If the problem's `readMoves` refused the whole text: why. `move` is then that text. */
    readonly fault?: string;
  };
  /** If they solve the problem: the least cost, unless a limit or the engine left it unproved. */
  readonly optimum?: number;
  /** How much more than `optimum` they cost. */
  readonly excess?: number;
}

/**
 * Replays moves that came from anywhere, and measures a solution against the optimum.
 *
 * `moves` is a list, or text: names between spaces, commas or arrows, letters run together, a JSON
 * array, or a list as Python prints it. A problem with `readMoves` adds its own notation. Java
 * prints a list as `[R, U]`, which is also a commutator: it is a list if those two moves solve.
 *
 * @example
 * ```ts
 * verify(eightPuzzle('123456708'), 'lrr', { heuristic: manhattan }).excess; // 2
 * ```
 */
export function verify<S, M>(
  problem: SearchProblem<S, M>,
  moves: Iterable<NoInfer<M>> | string,
  options: VerifyOptions<NoInfer<S>, NoInfer<M>> = {},
): Verdict<S, M> {
  refuseUnknownOptions(options, ['heuristic', 'engine', 'nameMove', 'notation', ...LIMITS]);
  validateProblem(problem);
  const { engine = aStar, nameMove = moveText, notation = true, ...searchOptions } = options;
  const readMoves = notation ? problem.readMoves?.bind(problem) : undefined;
  const couldBeList = readMoves && typeof moves === 'string' && TWO_IN_BRACKETS.test(moves);
  const asList = couldBeList ? replay(problem, moves, nameMove) : undefined;
  const path = asList?.status === 'solved' ? asList : replay(problem, moves, nameMove, readMoves);
  if (path.status !== 'solved') return path;

  const optimum = path.cost === 0 ? 0 : optimumIn(engine(problem, searchOptions), problem);
  // An "optimum" that these moves beat came from a heuristic that overestimates.
  if (optimum === undefined || exceeds(optimum, path.cost)) return path;
  return { ...path, optimum, excess: exceeds(path.cost, optimum) ? path.cost - optimum : 0 };
}

const TWO_IN_BRACKETS = /^\s*\[[^\s,]+,\s*[^\s,]+\]\s*$/;

function replay<S, M>(
  problem: SearchProblem<S, M>,
  moves: Iterable<M> | string,
  nameMove: (move: M, state: S) => string,
  readMoves?: SearchProblem<S, M>['readMoves'],
): Verdict<S, M> {
  let state = problem.start;
  const path = { moves: [] as M[], states: [state], cost: 0 };
  const legalMoves = () =>
    movesOf(problem, state).map((move) => ({ move, name: nameMove(move, state) }));
  let reader: MoveReader;
  try {
    reader = readerOf(moves, moveText(problem.start), readMoves);
  } catch (error) {
    const { name, message: fault } = error as Error;
    if (name !== 'InputError') throw error;
    const legal = legalMoves().map((m) => m.name);
    return {
      status: 'illegal',
      ...path,
      illegal: { number: 1, move: String(moves), legal, fault },
    };
  }
  for (;;) {
    const legal = legalMoves();
    const next = reader.next(legal);
    if (next === undefined) break;
    if (typeof next === 'string') {
      const illegal = {
        number: path.moves.length + 1,
        move: next,
        legal: legal.map((m) => m.name),
      };
      return { status: 'illegal', ...path, illegal };
    }
    path.moves.push(next.move);
    path.cost += costOf(problem, state, next.move);
    path.states.push((state = childOf(problem, state, next.move)));
  }
  return { status: problem.isGoal(state) ? 'solved' : 'unfinished', ...path };
}

function optimumIn<S, M>(result: SearchResult<S, M>, problem: SearchProblem<S, M>) {
  const isOptimal = result.status === 'solved' && promisesLeastCost(result.guarantee, problem.cost);
  return isOptimal ? result.cost : undefined;
}
