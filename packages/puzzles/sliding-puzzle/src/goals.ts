import { readBoard, type BoardSource } from '@statespace/boards';
import { InputError } from '@statespace/core';
import { cite } from '@statespace/text/reading';

export const NAMED_GOALS = ['blank-last', 'blank-first', 'snail'] as const;

/** `blank-last` (1, 2, … then the blank), `blank-first`, `snail` (a clockwise spiral), or a board. */
export type SlidingGoal = (typeof NAMED_GOALS)[number] | BoardSource;

export function goalBoard(goal: SlidingGoal, rows: number, columns: number): number[] {
  const cells = rows * columns;
  const name =
    typeof goal === 'string' &&
    goal
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/, '-');
  if (name === 'blank-first') return Array.from({ length: cells }, (_, cell) => cell);
  if (name === 'blank-last') return Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
  if (name === 'snail') return snail(rows, columns);
  if (typeof goal === 'string' && !/\p{Nd}/u.test(goal)) {
    throw new InputError(
      `there is no goal ${cite(goal)}; choose ${NAMED_GOALS.join(', ')}, or a board`,
    );
  }
  try {
    return readBoard(goal, { blank: true, size: { rows, columns } }).tiles;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`in the goal, ${error.fault}`) : error;
  }
}

function snail(rows: number, columns: number): number[] {
  const board = new Array<number>(rows * columns).fill(0);
  let [row, column, down, right] = [0, 0, 0, 1];
  for (let tile = 1; tile < board.length; tile++) {
    board[row * columns + column] = tile;
    const ahead = column + right;
    const isFree = ahead >= 0 && ahead < columns && board[(row + down) * columns + ahead] === 0;
    if (!isFree) [down, right] = [right, 0 - down];
    row += down;
    column += right;
  }
  return board;
}
