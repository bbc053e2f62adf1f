import { NO_MOVE } from '@statespace/core';

/** A board, row by row, with 0 for the blank. */
export type SlidingBoard = readonly number[];

/** Where the blank goes: up, left, right or down. */
export type SlidingMove = 'u' | 'l' | 'r' | 'd';

/** In the order tried. Directions d and 3 - d are opposites. */
export const DIRECTIONS: readonly SlidingMove[] = ['u', 'l', 'r', 'd'];

// A move's number holds, from the lowest bit, its direction (2 bits), the blank's cell (7 bits), the
// direction that its list leaves out (3 bits) and the cell of the tile that slides. So making a move,
// or taking it back, needs no look-up.
export const enum MoveBits {
  Blank = 2,
  Omitted = 9,
  Tile = 12,
  CellMask = 127,
  /** The blank's cell and the direction, which already identify the move: an index for tables. */
  IndexMask = 511,
  /** The index and what is left out, which settle the next move. */
  ListMask = 4095,
  /** In place of a direction to leave out. */
  OmitsNone = 4,
}

/** The inner loops read plain arrays without holes, which V8 does a tenth faster than typed ones. */
export function filled(length: number, value: number): number[] {
  const array: number[] = [];
  while (array.length < length) array.push(value);
  return array;
}

/** A move, with the parts of its number spelt out. The tile slides `from` one cell `to` the other. */
export interface Slide {
  readonly index: number;
  readonly from: number;
  readonly to: number;
}

/** All that follows from a board's size and goal, worked out once. */
export class Layout {
  readonly cells: number;
  /** By tile: its cell in the goal. */
  readonly home: Uint8Array;
  readonly slides: Slide[] = [];
  /** By move index: the cell of the tile that slides, or -1 off the board. */
  readonly target: Int8Array;
  /** By `8 * cell + omitted direction`: the blank's first move there. */
  readonly firstMove: number[];
  /** By a move's bits within `ListMask`: the next move in its list. */
  readonly nextMove: number[];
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
    this.firstMove = filled(8 * cells, NO_MOVE);
    this.nextMove = filled((MoveBits.OmitsNone + 1) << MoveBits.Omitted, NO_MOVE);

    for (let to = 0; to < cells; to++) {
      this.home[goal[to]] = to;
      const [row, column] = [this.rowOf(to), this.columnOf(to)];
      const possible = [row > 0, column > 0, column < columns - 1, row < rows - 1];
      this.legal.push(DIRECTIONS.filter((_, direction) => possible[direction]));
      for (let direction = 3; direction >= 0; direction--) {
        if (!possible[direction]) continue;
        const index = 4 * to + direction;
        const from = (this.target[index] = to + [-columns, -1, 1, columns][direction]);
        this.slides.push({ index, from, to });
        for (let omitted = 0; omitted <= MoveBits.OmitsNone; omitted++) {
          if (omitted === direction) continue;
          const listed = (omitted << MoveBits.Omitted) | index;
          this.nextMove[listed] = this.firstMove[8 * to + omitted];
          this.firstMove[8 * to + omitted] = (from << MoveBits.Tile) | listed;
        }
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
    if (board.length !== this.cells) throw this.noBoard(board);
    const homes = board.map((tile) => this.home[tile]);
    let swaps = 0;
    for (let cell = 0; cell < homes.length; cell++) {
      for (let home = homes[cell]; home !== cell; home = homes[cell], swaps++) {
        if (homes[home] === home || home === undefined) throw this.noBoard(board);
        homes[cell] = homes[home];
        homes[home] = home;
      }
    }
    return (swaps + this.steps(board.indexOf(0), this.home[0])) % 2 === 0;
  }

  noBoard(board: SlidingBoard): RangeError {
    return new RangeError(
      `${JSON.stringify(board)} is no ${this.rows}x${this.columns} board. ` +
        `List each of 0 to ${this.cells - 1} once, row by row.`,
    );
  }
}

const layouts = new WeakMap<SlidingBoard, Layout>();

/** The layout for a goal, kept for as long as that goal is. */
export function layoutFor(rows: number, columns: number, goal: SlidingBoard): Layout {
  let layout = layouts.get(goal);
  if (layout?.columns !== columns) layouts.set(goal, (layout = new Layout(rows, columns, goal)));
  return layout;
}
