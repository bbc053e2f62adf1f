import { isFullSet } from './tiles.js';

/**
 * The number other than 0 that stands for the blank, if one does: -1, or the number of cells, as 16
 * does on a fifteen-puzzle. It must be the only thing that keeps the tiles from being a full set.
 */
export function otherBlankIn(tiles: readonly number[]): number | undefined {
  if (tiles.includes(0)) return undefined;
  return [-1, tiles.length].find((blank) => isFullSet(withBlankAt(tiles, blank), true));
}

export const withBlankAt = (tiles: readonly number[], blank: number): number[] =>
  tiles.map((tile) => (tile === blank ? 0 : tile));
