import type { Layout } from '../layout.js';

/** A region is the bits of one word, so on larger boards the blank is taken to reach every free cell. */
const MOST_TRACKED_CELLS = 32;
const EVERYWHERE = -1;

export const holds = (region: number, cell: number): boolean => (region & (1 << cell)) !== 0;

export const tracksBlank = ({ cells }: Layout): boolean => cells <= MOST_TRACKED_CELLS;

/** Gives the function that finds the regions into which tiles in some cells cut the free ones. */
export function regionFinder(layout: Layout): (occupied: Iterable<number>) => number[] {
  if (!tracksBlank(layout)) return () => [EVERYWHERE];
  const { rows, columns, cells } = layout;
  let leftEdge = 0;
  for (let row = 0; row < rows; row++) leftEdge |= 1 << (row * columns);
  const around = (region: number) =>
    ((region << 1) & ~leftEdge) |
    ((region & ~leftEdge) >>> 1) |
    (region << columns) |
    (region >>> columns);

  return (occupied) => {
    let free = -1 >>> (32 - cells);
    for (const cell of occupied) free &= ~(1 << cell);
    const regions: number[] = [];
    while (free !== 0) {
      let region = 0;
      for (let grown = free & -free; grown !== region; grown |= around(grown) & free) {
        region = grown;
      }
      regions.push(region);
      free &= ~region;
    }
    return regions;
  };
}
