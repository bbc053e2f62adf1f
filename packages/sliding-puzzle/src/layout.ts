import { NO_MOVE } from '@statespace/core';

/** A board, row by row, with 0 for the blank. */
export type SlidingBoard = readonly number[];

/** Where the blank goes: up, left, right or down. */
export type SlidingMove = 'u' | 'l' | 'r' | 'd';

/** In the order tried. Directions d and 3 - d are opposites. */
export const DIRECTIONS: readonly SlidingMove[] = ['u', 'l', 'r', 'd'];

/**
 * All that follows from a board's size and goal, worked out once.
 *
 * A move's number is `4 * cell + direction`, where `cell` is the blank's. So the number alone says
 * which tile slides where, and the tables below need no position.
 */
export class Layout {
  readonly cells: number;
  /** By tile: its cell in the goal. */
  readonly home: Uint8Array;
  /** By move: the cell that the blank goes to, or -1 off the board. */
  readonly target: Int8Array;
  /** By cell: the blank's first move there. */
  readonly firstMove: Int16Array;
  /** By move: the next legal one from the same cell, and the one that takes it back. */
  readonly nextMove: Int16Array;
  readonly inverse: Int16Array;
  /** By cell: the blank's legal moves there. */
  readonly legal: SlidingMove[][] = [];

  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly goal: SlidingBoard,
  ) {
    const cells = (this.cells = rows * columns);
    this.home = new Uint8Array(cells);
    this.target = new Int8Array(4 * cells).fill(-1);
    this.firstMove = new Int16Array(cells).fill(NO_MOVE);
    this.nextMove = new Int16Array(4 * cells);
    this.inverse = new Int16Array(4 * cells);

    for (let cell = 0; cell < cells; cell++) {
      this.home[goal[cell]] = cell;
      const [row, column] = [this.rowOf(cell), this.columnOf(cell)];
      const possible = [row > 0, column > 0, column < columns - 1, row < rows - 1];
      this.legal.push(DIRECTIONS.filter((_, direction) => possible[direction]));
      for (let direction = 3; direction >= 0; direction--) {
        if (!possible[direction]) continue;
        const move = 4 * cell + direction;
        this.target[move] = cell + [-columns, -1, 1, columns][direction];
        this.inverse[move] = 4 * this.target[move] + 3 - direction;
        this.nextMove[move] = this.firstMove[cell];
        this.firstMove[cell] = move;
      }
    }
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.columns);
  }

  columnOf(cell: number): number {
    return cell % this.columns;
  }

  /** How many steps apart two cells are. */
  steps(a: number, b: number): number {
    return Math.abs(this.rowOf(a) - this.rowOf(b)) + Math.abs(this.columnOf(a) - this.columnOf(b));
  }

  /** The cell of the tile that a move would slide. */
  cellMoved(board: SlidingBoard, move: SlidingMove): number {
    const direction = DIRECTIONS.indexOf(move);
    const cell = direction < 0 ? -1 : this.target[4 * board.indexOf(0) + direction];
    if (cell >= 0) return cell;
    throw new RangeError(`The blank cannot go "${move}" on the board ${board.join(' ')}.`);
  }

  /** The cost of a move when tiles cost their numbers. Heuristics know the rule by this function. */
  readonly tileCost = (board: SlidingBoard, move: SlidingMove): number =>
    board[this.cellMoved(board, move)];

  /**
   * Every move swaps two cells and takes the blank one step. So the goal can be reached only if the
   * swaps needed to sort the board and the blank's steps home are both even or both odd; on boards
   * of at least 2x2 that is also enough.
   */
  canReachGoal(board: SlidingBoard): boolean {
    const homes = board.map((tile) => this.home[tile]);
    let swaps = 0;
    for (let cell = 0; cell < homes.length; cell++) {
      for (let home = homes[cell]; home !== cell; home = homes[cell], swaps++) {
        if (homes[home] === home || home === undefined) {
          throw new RangeError(`${board.join(' ')} is no ${this.rows}x${this.columns} board.`);
        }
        homes[cell] = homes[home];
        homes[home] = home;
      }
    }
    return (swaps + this.steps(board.indexOf(0), this.home[0])) % 2 === 0;
  }
}

const layouts = new WeakMap<SlidingBoard, Layout>();

/** The layout for a goal, kept for as long as that goal is. */
export function layoutFor(rows: number, columns: number, goal: SlidingBoard): Layout {
  let layout = layouts.get(goal);
  if (layout?.columns !== columns) layouts.set(goal, (layout = new Layout(rows, columns, goal)));
  return layout;
}
