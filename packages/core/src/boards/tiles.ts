import { InputError } from '../errors.js';

/** Throws unless each tile of a full set appears exactly once. */
export function validateTiles(tiles: readonly number[], blank: boolean, line?: number): void {
  const lowest = blank ? 0 : 1;
  const highest = lowest + tiles.length - 1;
  const times = new Array<number>(highest + 1).fill(0);
  const faults: string[] = [];
  for (const tile of tiles) {
    if (Number.isInteger(tile) && tile >= lowest && tile <= highest) times[tile]++;
    else faults.push(`tile ${tile} is not one of 1 to ${highest}`);
  }
  if (faults.length === 0 && !times.includes(0, lowest)) return;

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

function abridged(items: string[]): string {
  return items.slice(0, 4).join(', ') + (items.length > 4 ? ` and ${items.length - 4} more` : '');
}
