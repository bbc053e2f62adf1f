import { SlidingCursor } from '../cursor.js';
import { filled, MoveBits, type Layout, type SlidingBoard } from '../layout.js';
import type { Database, Passing, Slot } from './database.js';
import { rankOf } from './ranking.js';

/** A position's record: the move to it, and for each view its sum, and which index moved how far. */
const enum Step {
  Move,
  Sum,
  Slot,
  Shift,
  /** From a field of the direct view to the same of the mirrored one. */
  Mirrored = 3,
  Size = 7,
}

const enum Special {
  NoMove = -1,
  /** More than any estimate, and unlike `Infinity` an integer. */
  NoBudget = 1 << 29,
}

/**
 * A slide changes one group's index in each view, so a child's estimate takes two look-ups.
 *
 * Invariant: `indexes` holds each slot's index into the table, and the record at `at` the sums of the
 * entries there. The next record is that of the child last looked up in full, where engines tend to go.
 * Without a reflection, the mirrored fields stay 0.
 */
export class PdbCursor extends SlidingCursor {
  private readonly table: Uint8Array;
  private readonly slots: Slot[];
  private readonly slotOf: number[];
  private readonly shifts: number[];
  private readonly passing: (Passing | undefined)[];
  private readonly reflects: boolean;
  private readonly indexes: number[];
  private readonly trail: number[] = filled(2 * Step.Size, 0);
  private at = 0;

  // For ranking from scratch: cells by tile, and by digit.
  private readonly cellOf: number[];
  private readonly placement: number[];

  constructor(layout: Layout, { table, slots, slotOf, shifts, passing, reflects }: Database) {
    super(layout);
    this.table = table;
    this.slots = slots;
    this.slotOf = slotOf;
    this.shifts = shifts;
    this.passing = passing;
    this.reflects = reflects;
    this.indexes = filled(slots.length, 0);
    this.cellOf = filled(layout.cells, 0);
    this.placement = filled(layout.cells, 0);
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
    const { slots, indexes, trail, cellOf, placement } = this;
    for (let cell = 0; cell < this.cells; cell++) cellOf[this.tiles[cell]] = cell;
    const groups = this.reflects ? slots.length >> 1 : slots.length;
    this.at = trail[Step.Sum] = trail[Step.Sum + Step.Mirrored] = 0;
    trail[Step.Size + Step.Move] = Special.NoMove;
    for (let slot = 0; slot < slots.length; slot++) {
      const { start, ranking, tiles, seenAs } = slots[slot];
      for (let digit = 0; digit < tiles.length; digit++) {
        placement[digit] = seenAs[cellOf[tiles[digit]]];
      }
      indexes[slot] = (start + rankOf(ranking, placement)) | 0;
      trail[slot < groups ? Step.Sum : Step.Sum + Step.Mirrored] += this.table[indexes[slot]];
    }
  }

  estimate(): number {
    return Math.max(this.trail[this.at + Step.Sum], this.trail[this.at + Step.Sum + Step.Mirrored]);
  }

  peek(move: number, _h: number, budget: number): number {
    const direct = this.lookUp(move, 0, this.at);
    this.trail[this.at + Step.Size] = direct > budget ? Special.NoMove : move;
    if (direct > budget || this.reflects === false) return direct;
    return Math.max(direct, this.lookUp(move, 1, this.at + Step.Mirrored));
  }

  /** Gives a view's sum at a child, and writes that view's fields of the next record. */
  private lookUp(move: number, view: number, at: number): number {
    const { table, trail } = this;
    const tile = this.tiles[move >> MoveBits.Tile];
    const slot = this.slotOf[2 * tile + view];
    let shift = this.shifts[2 * ((move & MoveBits.IndexMask) * this.cells + tile) + view];
    if (this.passing.length > 0) shift += this.gainInPassing(move, this.passing[2 * tile + view]);
    const index = this.indexes[slot];
    trail[at + Step.Size + Step.Slot] = slot;
    trail[at + Step.Size + Step.Shift] = shift;
    return (trail[at + Step.Size + Step.Sum] =
      trail[at + Step.Sum] + table[index + shift] - table[index]);
  }

  private gainInPassing(move: number, passing: Passing | undefined): number {
    if (passing === undefined) return 0;
    const { gains, seenAs, seenFrom } = passing;
    const from = seenAs[move >> MoveBits.Tile];
    const to = seenAs[(move >> MoveBits.Blank) & MoveBits.CellMask];
    const step = ((to - from) >> 31) | 1;
    let gain = 0;
    for (let cell = from + step; cell !== to; cell += step) {
      gain = (gain + gains[this.tiles[seenFrom[cell]]]) | 0;
    }
    return Math.imul(gain, step);
  }

  override apply(move: number): void {
    const { indexes, trail } = this;
    const at = this.at + Step.Size;
    if (trail[at] !== move) this.peek(move, 0, Special.NoBudget);
    indexes[trail[at + Step.Slot]] += trail[at + Step.Shift];
    indexes[trail[at + Step.Slot + Step.Mirrored]] += trail[at + Step.Shift + Step.Mirrored];
    if (at + Step.Size === trail.length) trail.push(...filled(Step.Size, 0));
    trail[at + Step.Size] = Special.NoMove;
    this.at = at;
    super.apply(move);
  }

  override undo(move: number): void {
    const { indexes, trail, at } = this;
    indexes[trail[at + Step.Slot]] -= trail[at + Step.Shift];
    indexes[trail[at + Step.Slot + Step.Mirrored]] -= trail[at + Step.Shift + Step.Mirrored];
    this.at = at - Step.Size;
    super.undo(move);
  }
}
