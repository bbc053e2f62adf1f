import { cantorRank, cantorUnrank } from '@statespace/core';
import { content, pieceOf, twistOf } from '../position.js';
import type { PermutationRules } from '../rules.js';
import type { Mover } from './mover.js';
import { bitsFor, countsOf, type Packing } from './packing.js';

/** The most entries in both tables together: some hundredths of a second to fill. */
const MOST_ENTRIES = 2 ** 17;

/**
 * For a puzzle that is large only as the product of two small things, the order of its pieces and
 * their twists. One word holds the number of each, and a move is a look-up in a table for each.
 * It makes the benchmark `pocket-cube` more than twice as fast as `BitPacking` does.
 */
export class TablePacking implements Packing {
  static suits({ labels, orientations, moves }: PermutationRules): boolean {
    const { orders, twistings } = countsOf(orientations);
    const entries = (orders + twistings) * moves.length;
    const isProduct = orders * twistings > Math.max(entries, MOST_ENTRIES);
    return labels.length === orientations.length && isProduct && entries <= MOST_ENTRIES;
  }

  readonly words = 1;
  readonly ranks: number;
  private readonly orientations: readonly number[];
  private readonly moves: number;
  private readonly shift: number;
  private readonly mask: number;
  private readonly orders: Factor;
  private readonly twistings: Factor;

  constructor({ orientations, moves }: PermutationRules, mover: Mover) {
    const { orders, twistings } = countsOf(orientations);
    this.orientations = orientations;
    this.moves = moves.length;
    this.ranks = orders * twistings;
    this.shift = bitsFor(twistings);
    this.mask = 2 ** this.shift - 1;

    const tabulated = (count: number, rowOf: (n: number) => number[], numberOf: Numbering) => {
      const rows = new Int32Array(count * orientations.length);
      const next = new Int32Array(count * moves.length);
      const cells = new Int32Array(orientations.length);
      for (let number = 0; number < count; number++) {
        const row = rowOf(number);
        rows.set(row, number * row.length);
        for (let move = 0; move < moves.length; move++) {
          cells.set(row);
          mover.apply(cells, move);
          next[number * moves.length + move] = numberOf(cells);
        }
      }
      return { count, rows, next };
    };
    const inOrder = (n: number) => cantorUnrank(n, orientations.length).map((p) => content(p));
    // Pieces differ, so their twists never affect how they compare.
    this.orders = tabulated(orders, inOrder, cantorRank);
    this.twistings = tabulated(
      twistings,
      (number) => this.twistsOf(number),
      (cells) => this.twistingOf(cells),
    );
  }

  private twistingOf(cells: Int32Array): number {
    return this.orientations.reduceRight((number, k, cell) => number * k + twistOf(cells[cell]), 0);
  }

  private twistsOf(number: number): number[] {
    return this.orientations.map((k) => {
      const twist = number % k;
      number = (number - twist) / k;
      return twist;
    });
  }

  pack(cells: Int32Array, packed: Int32Array): void {
    packed[0] = (cantorRank(cells.map(pieceOf)) << this.shift) | this.twistingOf(cells);
  }

  unpack(packed: Int32Array, cells: Int32Array): void {
    const { length } = cells;
    const pieces = this.orders.rows;
    const twists = this.twistings.rows;
    const order = (packed[0] >> this.shift) * length;
    const twisting = (packed[0] & this.mask) * length;
    for (let cell = 0; cell < length; cell++) {
      cells[cell] = pieces[order + cell] | twists[twisting + cell];
    }
  }

  repack(_: Int32Array, move: number, packed: Int32Array): void {
    const order = this.orders.next[(packed[0] >> this.shift) * this.moves + move];
    const twisting = this.twistings.next[(packed[0] & this.mask) * this.moves + move];
    packed[0] = (order << this.shift) | twisting;
  }

  /** Moves often keep the sum of the twists, and then whole stretches of ranks are never touched. */
  rank(packed: Int32Array): number {
    return (packed[0] & this.mask) * this.orders.count + (packed[0] >> this.shift);
  }
}

type Numbering = (cells: Int32Array) => number;

interface Factor {
  readonly count: number;
  /** By number, then cell: its part of what the cell holds. */
  readonly rows: Int32Array;
  /** By number, then move: the number after the move. */
  readonly next: Int32Array;
}
