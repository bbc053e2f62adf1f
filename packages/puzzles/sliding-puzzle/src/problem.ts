import { readBoard, type Board, type BoardSource } from '@statespace/boards';
import { InputError, refuseUnknownOptions, withCursor, type SearchProblem } from '@statespace/core';
import { openCursor } from './estimates.js';
import { goalBoard, type SlidingGoal } from './goals.js';
import { solveLargeBoard } from './large-board.js';
import { layoutFor, type SlidingBoard, type SlidingMove } from './layout.js';

/** A sliding puzzle to solve. */
export interface SlidingProblem extends SearchProblem<SlidingBoard, SlidingMove> {
  /** The board's height. */
  readonly rows: number;
  /** The board's width. */
  readonly columns: number;
  /** The goal board, as a list of one. */
  readonly goals: readonly SlidingBoard[];
  /** Whether the goal can be reached from a board, by parity. */
  isSolvable(board: SlidingBoard): boolean;
}

/** The variations on a sliding puzzle. */
export interface SlidingOptions {
  /** Needed only for a board that is neither square nor given in rows. */
  readonly size?: {
    /** The height. */
    readonly rows: number;
    /** The width. */
    readonly columns: number;
  };
  /** The default is `blank-last`. */
  readonly goal?: SlidingGoal;
  /** A move costs 1 (`unit`, the default), or the number of the `tile` that it slides. */
  readonly cost?: 'unit' | 'tile';
}

/**
 * A sliding puzzle of any size from 2x2 to 10x10. Moves say where the blank goes, and are tried in
 * the order `u l r d`. It throws an `InputError` for a bad board.
 *
 * @example
 * ```ts
 * const problem = slidingPuzzle('4 1 2 / 5 0 3');
 * aStar(problem, { heuristic: manhattan });
 * ```
 */
export function slidingPuzzle(start: BoardSource, options: SlidingOptions = {}): SlidingProblem {
  refuseUnknownOptions(options, ['goal', 'cost', 'size']);
  return problemFrom(readBoard(start, { blank: true, size: options.size }), options);
}

export function problemFrom(board: Board, options: SlidingOptions): SlidingProblem {
  return { ...solvedProblem(board, options), start: board.tiles };
}

/** Problems of one size, goal and cost share their functions, so one distance table fits them all. */
const recent = new Map<string, SlidingProblem>();
const MOST_RECENT = 64;

export function solvedProblem(
  { rows, columns, line }: Pick<Board, 'rows' | 'columns' | 'line'>,
  { goal = 'blank-last', cost = 'unit' }: SlidingOptions,
): SlidingProblem {
  if (![rows, columns].every((side) => Number.isInteger(side) && side >= 2 && side <= 10)) {
    throw new InputError(`boards run from 2x2 to 10x10, and this one is ${rows}x${columns}`, line);
  }
  if (cost !== 'unit' && cost !== 'tile') {
    throw new InputError(`there is no cost "${String(cost)}"; choose unit or tile`);
  }
  const name = `${rows}x${columns} ${cost} ${JSON.stringify(goal)}`;
  let problem = recent.get(name);
  if (problem === undefined) {
    // Spellings of one goal must share a problem too, so each is filed under its board.
    const board = goalBoard(goal, rows, columns);
    problem =
      JSON.stringify(board) === JSON.stringify(goal)
        ? define(rows, columns, board, cost === 'tile')
        : solvedProblem({ rows, columns }, { goal: board, cost });
    if (recent.size >= MOST_RECENT) recent.delete(recent.keys().next().value!);
    recent.set(name, problem);
  }
  return problem;
}

/** Up to this size, beams alone find a first solution within a fraction of a second. */
const MOST_CELLS_FOR_BEAMS = 36;

function define(rows: number, columns: number, goal: number[], byTile: boolean): SlidingProblem {
  const layout = layoutFor(rows, columns, goal);
  const plain: SlidingProblem = {
    rows,
    columns,
    start: [...goal],
    goals: [goal],
    reversible: true,
    isGoal: (board) => board.every((tile, cell) => tile === goal[cell]),
    isSolvable: (board) => layout.canReachGoal(board),
    moves: (board) => layout.legal[board.indexOf(0)].slice(),
    apply(board, move) {
      const next = board.slice();
      const cell = layout.cellMoved(board, move);
      next[board.indexOf(0)] = board[cell];
      next[cell] = 0;
      return next;
    },
    ...(byTile && { cost: layout.tileCost }),
    ...(rows * columns > MOST_CELLS_FOR_BEAMS && {
      findSolutions: (board: SlidingBoard) => solveLargeBoard(layout, plain, board),
    }),
  };
  return withCursor(plain, (heuristic) => openCursor(layout, byTile, heuristic));
}
