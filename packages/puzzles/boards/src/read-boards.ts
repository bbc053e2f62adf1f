import { InputError, refuseUnknownOptions, type Remark } from '@statespace/core';
import { show } from '@statespace/core/internal';
import { ReadReport } from '@statespace/text/reading';
import { BoardReader } from './board-reader.js';
import type { Board, BoardFormat, BoardSource } from './board.js';
import { boardOf, tooLarge } from './shape.js';
import { MOST_TILES } from './tiles.js';

const FORMAT_OPTIONS = ['blank', 'size', 'strictRows'];

/**
 * Reads every board in a text, as people and their tools write them: in rows or on a line, as JSON
 * or CSV, numbered, named or commented. It reads one at a time, so that those before a fault can
 * still be used. A fault, or text with two meanings, throws an {@link InputError} with its line.
 * It passes `tell` what it skipped or guessed, and last how it read the text.
 *
 * @example
 * ```ts
 * const [easy, hard] = readBoards('easy: 123/456/7x8\nhard: 867/254/3x1', { blank: true });
 * ```
 */
export function* readBoards(
  text: string,
  format: BoardFormat,
  tell?: (remark: Remark) => void,
): Iterable<Board> {
  refuseUnknownOptions(format, FORMAT_OPTIONS);
  const reader = new BoardReader(text, format, new ReadReport(text, tell));
  for (let board = reader.next(); board; board = reader.next()) yield board;
}

/** Reads exactly one board, in any form that {@link readBoards} takes or as an array. */
export function readBoard(source: BoardSource, format: BoardFormat): Board {
  refuseUnknownOptions(format, FORMAT_OPTIONS);
  if (typeof source !== 'string') return boardOf(copyOfRows(source), format);
  const [board, another] = readBoards(source, format);
  if (another) throw new InputError('expected one board, found several', another.line);
  return board;
}

const isList = (value: unknown): value is ArrayLike<number> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

function copyOfRows(source: unknown): number[][] {
  const rows: unknown[] = Array.isArray(source) && isList(source[0]) ? source : [source];
  if (!rows.every(isList)) {
    throw new InputError(`a board is text, a list of tiles or a list of rows, not ${show(source)}`);
  }
  if (rows.reduce((tiles, row) => tiles + row.length, 0) > MOST_TILES) throw tooLarge();
  return rows.map((row) => Array.from(row));
}
