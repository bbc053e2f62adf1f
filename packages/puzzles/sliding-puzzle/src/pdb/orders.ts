import { cantorRank } from '@statespace/core';
import { placements, rankingFor } from './ranking.js';
import { sharedArray } from './shared-array.js';

/** The orders in which a group's tiles can come, reading the board row by row, by their numbers. */
export interface Orders {
  readonly count: number;
  /** By `order * tiles + place`: the weight of the digit of the tile that comes in that place. */
  readonly weights: Int32Array;
  /** By order: a placement's rank is the sum of its cells times those weights, less this. */
  readonly excess: Int32Array;
  /** By `from * tiles + to`: each order's number once the tile in one place has gone to the other. */
  readonly shifts: Int32Array[];
}

/** A tile that slides passes at most the others in one row's length. */
const farthestShift = (columns: number, tiles: number) => Math.min(columns, tiles) - 1;

export const bytesOfOrders = (columns: number, tiles: number): number =>
  4 * placements(tiles, tiles) * (1 + tiles + 2 * tiles * farthestShift(columns, tiles));

export function ordersOf(cells: number, columns: number, tiles: number): Orders {
  const count = placements(tiles, tiles);
  const weights = sharedArray(Int32Array, count * tiles);
  const excess = sharedArray(Int32Array, count);
  const swaps = Array.from({ length: tiles - 1 }, () => sharedArray(Int32Array, count));
  const { isDense, weights: weightOf } = rankingFor(cells, tiles);

  const tileAt = [...Array(tiles).keys()];
  const swap = (a: number, b: number) => ([tileAt[a], tileAt[b]] = [tileAt[b], tileAt[a]]);
  function record(): void {
    const order = cantorRank(tileAt);
    tileAt.forEach((tile, place) => {
      weights[order * tiles + place] = weightOf[tile];
      for (let before = 0; isDense && before < place; before++) {
        if (tileAt[before] < tile) excess[order] += weightOf[tile];
      }
    });
    swaps.forEach((swapped, place) => {
      swap(place, place + 1);
      swapped[order] = cantorRank(tileAt);
      swap(place, place + 1);
    });
  }
  (function permute(place: number): void {
    if (place === tiles) record();
    for (let other = place; other < tiles; other++) {
      swap(place, other);
      permute(place + 1);
      swap(place, other);
    }
  })(0);

  // A longer shift is a shorter one and one more swap of neighbours.
  const shifts: Int32Array[] = [];
  for (let length = 1; length <= farthestShift(columns, tiles); length++) {
    for (let low = 0, high = length; high < tiles; low++, high++) {
      const [up, down] = [low * tiles + high, high * tiles + low];
      shifts[up] = length === 1 ? swaps[low] : composed(shifts[up - 1], swaps[high - 1]);
      shifts[down] = length === 1 ? swaps[low] : composed(shifts[down + 1], swaps[low]);
    }
  }
  return { count, weights, excess, shifts };
}

function composed(first: Int32Array, second: Int32Array): Int32Array {
  const both = sharedArray(Int32Array, first.length);
  for (let order = 0; order < both.length; order++) both[order] = second[first[order]];
  return both;
}
