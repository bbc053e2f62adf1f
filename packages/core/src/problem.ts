import type { Cursor } from './cursor.js';
import type { TableCache } from './cache.js';

/**
 * A puzzle to solve: where it starts, when it is solved, and what can be done in between.
 * A plain object is enough. `S` is the type of a state and `M` the type of a move.
 *
 * @example
 * ```ts
 * const reachTen: SearchProblem<number, 'double' | 'add one'> = {
 *   start: 1,
 *   isGoal: (n) => n === 10,
 *   moves: () => ['double', 'add one'],
 *   apply: (n, move) => (move === 'double' ? 2 * n : n + 1),
 * };
 * ```
 */
export interface SearchProblem<S, M> {
  /** The state that the search starts from. */
  readonly start: S;
  /** Whether the puzzle is solved in this state. */
  isGoal(state: S): boolean;
  /** The legal moves, in the order in which engines try them. */
  moves(state: S): Iterable<M>;
  /** The state after a move. It must leave `state` as it is. */
  apply(state: S, move: M): S;
  /** What a move costs: finite, and 0 or more. Without it every move costs 1. */
  cost?(state: S, move: M): number;
  /**
   * Equal keys mean one state, so a key may merge symmetric states. Without it states compare by
   * value: primitives, and arrays, typed arrays, plain objects, Maps and Sets of them.
   */
  key?(state: S): string | number | bigint;
  /** `false` proves that no goal can be reached (by parity, say). It is asked once, of `start`. */
  isSolvable?(state: S): boolean;

  /** Every goal state. Searching backwards needs these, and `reversible` or `predecessors`. */
  readonly goals?: readonly S[];
  /** Some move undoes each move, at the same cost. */
  readonly reversible?: boolean;
  /** Every way into a state: each `move` leads from its `state` to this one. */
  predecessors?(state: S): Iterable<{
    /** The state before. */
    state: S;
    /** The move from there to here. */
    move: M;
  }>;

  /**
   * The puzzle's own way to find good solutions quickly, such as solving in stages. `anytime` gives it
   * most of its time. It is a generator that reports after every thousand or so states, so that
   * limits can stop it. Each solution is replayed, but its `lowerBound` is taken on trust.
   */
  findSolutions?(start: S, context: FinderContext): Iterable<FinderReport<M>>;
  /** Builds what `findSolutions` would build on first use. Tools call it, and time it apart from the search. */
  prepareFinder?(cache: TableCache): void;

  /**
   * Reads the puzzle's own notation for `verify`: it gives the name of each move in a text such as
   * `(R U)2`. It passes on a word that it does not know, and throws an `InputError` for bad syntax.
   */
  readMoves?(text: string): readonly string[];

  /** An in-place cursor for the engines to use instead. `withCursor` sets it. */
  readonly fastPath?: FastPath<S, M>;
}

/** What a problem's `findSolutions` may ask of the search that runs it. */
export interface FinderContext {
  /** The cost to beat, or `Infinity`. It can fall between one report and the next. */
  readonly bestCost: number;
  /** The search's option `cache`, through which to ask for large tables. */
  readonly cache?: TableCache;
}

/** What a problem's `findSolutions` has done since its last report. */
export interface FinderReport<M> {
  /** The moves from the start to a goal, if it has found a solution. */
  readonly moves?: readonly M[];
  /** No solution costs less than this. Once it reaches the best cost, the search is over. */
  readonly lowerBound: number;
  /** How many more states it has expanded. */
  readonly expanded: number;
  /** How many more children it has made. */
  readonly generated: number;
}

/** A problem's cursor, and the definition that it stands for. {@link withCursor} makes one. */
export interface FastPath<S, M> {
  /** Engines compare members with this, so a spread copy with other rules is solved as written. */
  readonly builtFor: SearchProblem<S, M>;
  /** Makes a new cursor. `heuristic` is the search's function, to recognise or to ignore. */
  open(heuristic: unknown): Cursor<S, M>;
}

/**
 * Estimates the cost from a state to the nearest goal; `Infinity` marks a dead end.
 * It is *admissible* if it never estimates more than the true cost.
 */
export type Heuristic<S, P = SearchProblem<S, unknown>> = ((state: S, problem: P) => number) & {
  /** For a search from both ends: a consistent estimate of the cost from the start to a state. */
  backward?(state: S, problem: P): number;
  /** `false` if some move is known to lower the estimate by more than it costs. */
  isConsistent?(problem: P): boolean;
};
