// Lists in which each tile has its own column, and more columns follow: lengths, nodes, times.
import type { BoardFormat } from './board.js';
import type { Entry } from './entries.js';
import { isFullSet } from './tiles.js';

/** Where the tiles lie in each row of `width` columns. A column before them is the board's number. */
export interface ResultColumns {
  readonly from: number;
  readonly to: number;
  readonly width: number;
}

/** With more columns of results, a 4x4 board that has lost a tile could pass for a 3x3 one. */
const MOST_RESULTS = 4;

/** Finds the tiles among a row's columns, if the next row agrees or a result is too large for a tile. */
export function resultColumnsOf(
  entry: Entry,
  next: Entry | undefined,
  { size, blank }: BoardFormat,
): ResultColumns | undefined {
  const { rows, tiles, name } = entry;
  const width = tiles.length;
  const cells = size ? size.rows * size.columns : Math.floor(Math.sqrt(width)) ** 2;
  if (rows.length !== 1 || cells < 8 || width <= cells || isFullSet(tiles, blank)) return undefined;
  const fits = ({ tiles }: Entry, from: number) =>
    tiles.length === width && isFullSet(tiles.slice(from, from + cells), blank);
  const starts = (name === undefined ? [0, 1] : [0]).filter((from) => fits(entry, from));
  const agreed = starts.filter((from) => next && fits(next, from));
  const [from, another] = agreed.length > 0 ? agreed : starts;
  if (from === undefined || another !== undefined) return undefined;
  const results = tiles.slice(from + cells);
  const isEvident = agreed.length > 0 || results.some((result) => result > width);
  return isEvident && results.length > 0 && results.length <= MOST_RESULTS
    ? { from, to: from + cells, width }
    : undefined;
}
