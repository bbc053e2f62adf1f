import { content, pieceOf, twistOf } from '../position.js';
import type { PermutationRules } from '../rules.js';
import type { Mover } from './mover.js';
import { bitsFor, countsOf, type Packing } from './packing.js';

/** An array by rank any longer than this would not fit in memory. */
const MOST_RANKS = 2 ** 29;
/** How many bits are set, in each set of the 12 pieces that so many ranks allow. */
const SIZES = new Uint8Array(2 ** 12);
for (let set = 1; set < SIZES.length; set++) SIZES[set] = SIZES[set >> 1] + (set & 1);

/** A field of bits for each cell: its piece above its twist. No field straddles two words. */
export class BitPacking implements Packing {
  readonly words: number;
  readonly ranks: number | undefined;
  private readonly twistBits: number;
  private readonly mask: number;
  /** By cell: where its field begins, in bits from the start of the first word. */
  private readonly offsets: Int32Array;
  private readonly orientations: Int32Array;

  constructor(
    { labels, orientations }: PermutationRules,
    private readonly mover: Mover,
  ) {
    const cells = orientations.length;
    this.twistBits = bitsFor(Math.max(...orientations));
    const width = Math.max(1, bitsFor(labels.length) + this.twistBits);
    const perWord = Math.floor(32 / width);
    this.mask = 2 ** width - 1;
    this.words = Math.ceil(cells / perWord);
    this.orientations = Int32Array.from(orientations);
    this.offsets = this.orientations.map(
      (_, cell) => 32 * Math.floor(cell / perWord) + width * (cell % perWord),
    );
    const { orders, twistings } = countsOf(orientations);
    const isRanked = labels.length === cells && orders * twistings <= MOST_RANKS;
    this.ranks = isRanked ? orders * twistings : undefined;
  }

  private write(packed: Int32Array, cell: number, held: number): void {
    const offset = this.offsets[cell];
    const field = (pieceOf(held) << this.twistBits) | twistOf(held);
    // A shift counts modulo 32.
    packed[offset >> 5] = (packed[offset >> 5] & ~(this.mask << offset)) | (field << offset);
  }

  private read(packed: Int32Array, cell: number): number {
    const offset = this.offsets[cell];
    const field = (packed[offset >> 5] >> offset) & this.mask;
    return content(field >> this.twistBits, field & ((1 << this.twistBits) - 1));
  }

  pack(cells: Int32Array, packed: Int32Array): void {
    for (let word = 0; word < this.words; word++) packed[word] = 0;
    for (let cell = 0; cell < cells.length; cell++) this.write(packed, cell, cells[cell]);
  }

  unpack(packed: Int32Array, cells: Int32Array): void {
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = this.read(packed, cell);
  }

  repack(cells: Int32Array, move: number, packed: Int32Array): void {
    const { mover } = this;
    for (let step = mover.starts[move], end = mover.starts[move + 1]; step < end; step++) {
      this.write(packed, mover.to[step], mover.arriving(cells, step));
    }
  }

  /** Each cell is a digit: which of the pieces not yet seen it holds, and with what twist. */
  rank(packed: Int32Array): number {
    const { orientations } = this;
    const cells = orientations.length;
    let rank = 0;
    for (let cell = 0, unseen = -1; cell < cells; cell++) {
      const held = this.read(packed, cell);
      const bit = 1 << pieceOf(held);
      rank =
        (rank * (cells - cell) + SIZES[unseen & (bit - 1)]) * orientations[cell] + twistOf(held);
      unseen ^= bit;
    }
    return rank;
  }
}
