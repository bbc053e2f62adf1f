// From rows of tiles to a board of known size, or to the reason why they make none.
import { InputError, type Advice } from '@statespace/core';
import { count, counted } from '@statespace/text';
import { otherBlankIn, withBlankAt } from './blank.js';
import type { Board, BoardFormat } from './board.js';
import { tilesOf } from './rows.js';
import { isFullSet, MOST_TILES, validateTiles } from './tiles.js';

export type Size = NonNullable<BoardFormat['size']>;

export const sizeText = ({ rows, columns }: Size) => `${rows}x${columns}`;

export const tooLarge = (line?: number) =>
  new InputError(`the board is larger than the limit of ${count(MOST_TILES)} tiles`, line);

export const GIVE_GOAL_APART: Advice = {
  remedies: [{ option: 'goal' }, { option: 'start', note: 'for the other' }],
};

/** Whether the rows have the shape of a board, whatever their tiles. */
export function holdsOneBoard(rows: readonly number[][], { size }: BoardFormat): boolean {
  const width = rows[0].length;
  if (rows.length > 1) return rows.every((row) => row.length === width);
  return size ? width === size.rows * size.columns : width > 1 && Math.sqrt(width) % 1 === 0;
}

export function boardOf(
  rows: number[][],
  format: BoardFormat,
  line?: number,
  name?: string,
  onOtherBlank?: (blank: number) => void,
): Board {
  const fail = (message: string, advice?: Advice): never => {
    throw new InputError(message, line, advice);
  };
  const drawn = rows.length > 1;
  if (rows.length > MOST_TILES) throw tooLarge(line);
  const tiles = tilesOf({ rows });
  if (tiles.length > MOST_TILES) throw tooLarge(line);
  if (tiles.length === 0) fail('the board is empty');

  if (rows.length === 2 && rows.every((row) => row.length > 3 && isFullSet(row, format.blank))) {
    fail('there are two boards side by side; give each its own line, or keep one', GIVE_GOAL_APART);
  }
  const side = Math.sqrt(tiles.length);
  const shown = drawn ? { rows: rows.length, columns: rows[0].length } : undefined;
  const size = format.size ?? shown ?? { rows: side, columns: side };
  if (drawn && !holdsOneBoard(rows, format)) {
    const lengths = rows.slice(0, 12).map((row) => row.length);
    fail(`the rows differ in length (${lengths.join(', ')})${adviceOn(tiles, format)}`);
  }
  if (!Number.isInteger(size.rows) || (tiles.length === 1 && !format.size)) {
    const fault = `${counted(tiles.length, 'tile makes', 'tiles make')} no square`;
    const value = squarestSize(tiles.length);
    if (adviceOn(tiles, format)) fail(fault + adviceOn(tiles, format));
    if (!value) fail(`${fault} or rectangle; look for one that is missing or extra`);
    fail(`${fault}; if none is missing, split the rows with /`, {
      remedies: [{ option: 'size', value, note: 'to keep one line' }],
    });
  }
  if (tiles.length !== size.rows * size.columns || (shown && shown.rows !== size.rows)) {
    const found = shown ? sizeText(shown) : counted(tiles.length, 'tile');
    fail(`expected a ${sizeText(size)} board, found ${found}${adviceOn(tiles, format)}`);
  }
  const blank = format.blank ? otherBlankIn(tiles) : undefined;
  if (blank === undefined) validateTiles(tiles, format.blank, line);
  else onOtherBlank?.(blank);
  const read = blank === undefined ? tiles : withBlankAt(tiles, blank);
  return { name, line, rows: size.rows, columns: size.columns, tiles: read, drawn };
}

function adviceOn(tiles: number[], { blank }: BoardFormat): string {
  return blank && !tiles.includes(0) ? '; there is no blank: write it as 0 or x' : '';
}

function squarestSize(cells: number): string | undefined {
  for (let rows = Math.floor(Math.sqrt(cells)); rows > 1; rows--) {
    if (cells % rows === 0) return sizeText({ rows, columns: cells / rows });
  }
  return undefined;
}
