import { readBoard, type Board, type BoardSource } from '@statespace/boards';
import { InputError, refuseUnknownOptions, withCursor, type SearchProblem } from '@statespace/core';
import { MagicCursor } from './cursor.js';
import {
  BACKWARD,
  flipBottomRow,
  FORWARD,
  IN_ORDER,
  MOVES,
  rearranged,
  relativeTo,
  type MagicBoard,
  type MagicMove,
} from './moves.js';

/** A magic square to solve. */
export interface MagicProblem extends SearchProblem<MagicBoard, MagicMove> {
  /** The target, as a list of one. */
  readonly goals: readonly MagicBoard[];
}

export const FORMAT = { blank: false, size: { rows: 2, columns: 4 }, strictRows: true };

export const clockwise = ({ tiles, drawn }: Board): MagicBoard =>
  drawn ? flipBottomRow(tiles) : tiles;

/**
 * The magic square of IOI 1996: turn `start` into `target` with the moves A, B and C. A board on one
 * line is clockwise from the top left; on two rows it is as drawn. The start defaults to 1 to 8.
 *
 * @example
 * ```ts
 * bfs(magicSquare('2 6 8 4 5 7 3 1')); // the moves are B C A B C C B
 * ```
 */
export function magicSquare(
  target: BoardSource,
  options: { /** Where to start. */ readonly start?: BoardSource } = {},
): MagicProblem {
  refuseUnknownOptions(options, ['start']);
  const { start = IN_ORDER } = options;
  return problemBetween(readStart(start), clockwise(readBoard(target, FORMAT)));
}

export function readStart(start: BoardSource): MagicBoard {
  try {
    return clockwise(readBoard(start, FORMAT));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`in the start, ${error.message}`) : error;
  }
}

export function problemBetween(start: MagicBoard, target: MagicBoard): MagicProblem {
  return withCursor(rulesBetween(start, target), () => new MagicCursor(target));
}

/** The rules alone. They hold for boards with repeated tiles too, which is what a pattern is. */
export function rulesBetween(start: MagicBoard, target: MagicBoard): MagicProblem {
  return {
    start,
    goals: [target],
    isGoal: (board) => board.every((tile, place) => tile === target[place]),
    moves: () => MOVES.slice(),
    apply: (board, move) => rearranged(board, FORWARD, move),
    predecessors: (board) =>
      MOVES.map((move) => ({ state: rearranged(board, BACKWARD, move), move })),
  };
}

const TO_IN_ORDER = problemBetween(IN_ORDER, IN_ORDER);

/** The problem with the same solutions whose target is 1 to 8. */
export function canonical({ start, goals }: Pick<MagicProblem, 'start' | 'goals'>): MagicProblem {
  return { ...TO_IN_ORDER, start: relativeTo(goals[0], start) };
}
