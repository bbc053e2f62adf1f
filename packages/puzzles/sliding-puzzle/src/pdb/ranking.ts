// A placement of a group's tiles is ranked by a digit for each tile, in order. In a dense ranking that
// is how many of the cells before its own are free of earlier tiles. In a sparse one it is simply its
// cell, which leaves gaps in the table, but is quicker to compute: with dense ranks alone, IDA* on
// Korf's first board under 5-5-5 takes 1.6 times as long.

const MOST_SPARSE = 2 ** 24;
const MOST_WASTE = 5;

/** How many ways there are to put this many tiles on this many cells. */
export const placements = (cells: number, tiles: number): number =>
  tiles === 0 ? 1 : cells * placements(cells - 1, tiles - 1);

export interface Ranking {
  readonly isDense: boolean;
  /** The length of the table. */
  readonly size: number;
  /** By tile of the group: what its digit is worth. */
  readonly weights: readonly number[];
}

export function rankingFor(cells: number, tiles: number): Ranking {
  const isDense = cells ** tiles > Math.min(MOST_SPARSE, MOST_WASTE * placements(cells, tiles));
  const [size, ...weights] = Array.from({ length: tiles + 1 }, (_, fixed) =>
    isDense ? placements(cells - fixed, tiles - fixed) : cells ** (tiles - fixed),
  );
  return { isDense, size, weights };
}

/** The rank of the placement that has each tile in the cell that `cellOf` gives. */
export function rankOf({ isDense, weights }: Ranking, cellOf: ArrayLike<number>): number {
  let rank = 0;
  for (let tile = 0; tile < weights.length; tile++) {
    const cell = cellOf[tile];
    let digit = cell;
    for (let earlier = 0; isDense && earlier < tile; earlier++) {
      digit += (cellOf[earlier] - cell) >> 31;
    }
    rank = (rank + Math.imul(digit, weights[tile])) | 0;
  }
  return rank;
}
