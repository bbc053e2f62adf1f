import { SlidingCursor } from '../cursor.js';
import { MoveBits, type Layout, type SlidingBoard } from '../layout.js';
import type { Database } from './database.js';

/**
 * A slide changes one group's index in each view, so a child's estimate takes two look-ups.
 *
 * Invariant: `indexes` holds each slot's index into the table, and `direct` and `mirrored` the sums
 * of the entries there. Without a reflection, `mirrored` stays 0.
 */
export class PdbCursor extends SlidingCursor {
  private readonly table: Uint8Array;
  private readonly slotOf: Uint8Array;
  private readonly term: Int32Array;
  private readonly indexes: Int32Array;
  private readonly reflects: boolean;
  private direct = 0;
  private mirrored = 0;

  constructor(
    layout: Layout,
    private readonly database: Database,
  ) {
    super(layout);
    this.table = database.table;
    this.slotOf = database.slotOf;
    this.term = database.term;
    this.indexes = database.offsets.slice();
    this.reflects = database.views === 2;
  }

  override load(board: SlidingBoard): void {
    super.load(board);
    this.reindex();
  }

  override unpack(packed: Int32Array): void {
    super.unpack(packed);
    this.reindex();
  }

  private reindex(): void {
    const { indexes, cells, tiles, database } = this;
    indexes.set(database.offsets);
    for (let view = 0; view < database.views; view++) {
      for (let cell = 0; cell < cells; cell++) {
        const tile = view * cells + tiles[cell];
        indexes[this.slotOf[tile]] += this.term[tile * cells + cell];
      }
    }
    this.direct = this.mirrored = 0;
    for (let slot = 0; slot < indexes.length; slot++) {
      if (slot * database.views < indexes.length) this.direct += this.table[indexes[slot]];
      else this.mirrored += this.table[indexes[slot]];
    }
  }

  estimate(): number {
    return Math.max(this.direct, this.mirrored);
  }

  peek(move: number, _h: number, budget: number): number {
    const from = move >> MoveBits.Tile;
    const to = (move >> MoveBits.Blank) & MoveBits.CellMask;
    const tile = this.tiles[from];
    const direct = this.direct + this.change(tile, from, to);
    if (direct > budget || !this.reflects) return direct;
    return Math.max(direct, this.mirrored + this.change(this.cells + tile, from, to));
  }

  protected override slide(from: number, to: number): void {
    const tile = this.tiles[from];
    this.direct += this.shift(tile, from, to);
    if (this.reflects) this.mirrored += this.shift(this.cells + tile, from, to);
    super.slide(from, to);
  }

  /** How a view's sum would change if its tile slid. */
  private change(tile: number, from: number, to: number): number {
    const { table, term } = this;
    const index = this.indexes[this.slotOf[tile]];
    const terms = tile * this.cells;
    return table[index + term[terms + to] - term[terms + from]] - table[index];
  }

  /** Like `change`, and moves the index too. */
  private shift(tile: number, from: number, to: number): number {
    const { table, term, indexes } = this;
    const slot = this.slotOf[tile];
    const index = indexes[slot];
    const terms = tile * this.cells;
    return table[(indexes[slot] = index + term[terms + to] - term[terms + from])] - table[index];
  }
}
