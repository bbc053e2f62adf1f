import { InputError } from '@statespace/core';
import { show } from '@statespace/core/internal';
import { abridged } from '@statespace/text/reading';

/** Far above any board that can be solved, and low enough that nothing large is ever allocated. */
export const MOST_TILES = 10_000;

/** A tile is marked if it holds the number of the current call, so nothing needs clearing. */
const marks = new Float64Array(MOST_TILES + 1);
let call = 0;

/** Whether each tile of a full set appears exactly once. */
export function isFullSet(tiles: readonly number[], blank: boolean): boolean {
  if (tiles.length > MOST_TILES) return false;
  const lowest = blank ? 0 : 1;
  call++;
  for (const tile of tiles) {
    const isTile = Number.isInteger(tile) && tile >= lowest && tile < lowest + tiles.length;
    if (!isTile || marks[tile] === call) return false;
    marks[tile] = call;
  }
  return true;
}

/** How many of these tiles are among the earlier ones. */
export function countRepeats(tiles: readonly number[], earlier: ReadonlySet<number>): number {
  return tiles.reduce((count, tile) => count + (earlier.has(tile) ? 1 : 0), 0);
}

/** Throws unless each tile of a full set appears exactly once. */
export function validateTiles(tiles: readonly number[], blank: boolean, line?: number): void {
  if (isFullSet(tiles, blank)) return;
  const lowest = blank ? 0 : 1;
  const highest = lowest + tiles.length - 1;
  const times = new Array<number>(highest + 1).fill(0);
  const faults: string[] = [];
  for (const tile of tiles) {
    if (Number.isInteger(tile) && tile >= lowest && tile <= highest) times[tile]++;
    else if (tile === 0) faults.push('this puzzle has no blank');
    else faults.push(`tile ${show(tile)} is not one of 1 to ${highest}`);
  }

  const missing: string[] = [];
  for (let tile = lowest; tile <= highest; tile++) {
    if (times[tile] === 0) missing.push(tile === 0 ? 'the blank' : String(tile));
    if (times[tile] < 2) continue;
    const often = times[tile] === 2 ? 'twice' : `${times[tile]} times`;
    faults.push(`${tile === 0 ? 'the blank' : `tile ${tile}`} appears ${often}`);
  }
  const absent = `${abridged(missing)} ${missing.length > 1 ? 'are' : 'is'} missing`;
  throw new InputError(`${abridged(faults)}, ${absent}`, line);
}
