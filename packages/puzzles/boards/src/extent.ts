// Where a board ends. No empty line need mark it: a board holds each tile once, so a line that
// repeats its tiles begins the next.
import type { BoardFormat } from './board.js';
import type { Entry } from './entries.js';
import type { Lookahead } from './lookahead.js';
import { holdsOneBoard, tooLarge } from './shape.js';
import { countRepeats, isFullSet, MOST_TILES } from './tiles.js';

/** The entries that make the board that begins `from` entries ahead. */
export function extentOf(entries: Lookahead<Entry>, from: number, format: BoardFormat): Entry[] {
  const { size, blank } = format;
  const first = entries.peek(from)!;
  const taken = [first];
  if (first.rows.length !== 1 || (size && holdsOneBoard(first.rows, format))) return taken;

  const width = first.tiles.length;
  const isWhole = ({ tiles }: Entry) => tiles.length > 3 && isFullSet(tiles, blank);
  let tiles: number[] | undefined;
  let seen: Set<number> | undefined;
  for (;;) {
    const next = entries.peek(from + taken.length);
    if (next?.rows.length !== 1 || next.name !== undefined) return taken;
    if (isWhole(next) && isWhole(first)) return taken;
    tiles ??= [...first.tiles];
    seen ??= new Set(tiles);

    const repeats = countRepeats(next.tiles, seen);
    let continues = repeats * 2 <= next.tiles.length;
    if (size?.columns === width) {
      const isExtraRow = repeats === 0 && next.tiles.length === width && !next.afterGap;
      continues = taken.length < size.rows || isExtraRow;
    } else if (tiles.length > 3 && isFullSet(tiles, blank)) {
      // 0 1 2 / 3 4 5 is a whole board, but it goes on if the next row holds tiles that it lacks.
      const spacedAlike = taken.length === 1 || taken[1].afterGap;
      const isSizeLine = /^\d\d?$/.test(next.text) && width > 2;
      if (isSizeLine && entries.peek(from + taken.length + 1)) continues = false;
      else if (next.afterGap) continues &&= spacedAlike && next.tiles.length === width;
      else if (taken.length > 1) continues = repeats < next.tiles.length;
    }
    if (!continues) return taken;

    taken.push(next);
    for (const tile of next.tiles) seen.add(tile);
    if (tiles.length + next.tiles.length > MOST_TILES) throw tooLarge(first.line);
    tiles.push(...next.tiles);
  }
}
