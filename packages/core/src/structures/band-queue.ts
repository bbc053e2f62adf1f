import { allocate } from '../run/memory.js';
import { BinaryHeap } from './binary-heap.js';
import { Chain, EntryPool } from './entry-pool.js';
import type { Entry, EntryTest, TieBreak } from './entry.js';

/**
 * A priority queue for any numbers, which sorts an entry only when its turn is near. The range of f
 * is cut into bands, and only the lowest band is a heap. It gives the same order as one large heap,
 * with which the benchmark `grid` takes 1.2 times as long.
 *
 * Invariant: an entry with f above `limit` is chained from `beyond`. Any other is in the heap if its
 * band is `current` or lower, and else is chained from `bands`.
 */
export class BandQueue {
  size = 0;
  private readonly pool: EntryPool;
  private readonly heap: BinaryHeap;
  private bands: Int32Array = new Int32Array(1).fill(Chain.End);
  private current = 0;
  private lastBand = 0;
  private beyond: number = Chain.End;
  private base = 0;
  private bandsPerUnit = 0;
  private limit = -Infinity;

  constructor(ties: TieBreak) {
    const pool = (this.pool = new EntryPool(ties));
    this.heap = new BinaryHeap((a, b) => pool.goesBefore(a, b));
  }

  push(node: number, f: number, g: number, h: number, rank: number): void {
    this.size++;
    this.place(this.pool.add(node, f, g, h, rank));
  }

  private place(entry: number): void {
    const { pool, bands } = this;
    const f = pool.f(entry);
    const band = Math.floor((f - this.base) * this.bandsPerUnit);
    if (f > this.limit) this.beyond = pool.chain(entry, this.beyond);
    else if (band > this.current) bands[band] = pool.chain(entry, bands[band]);
    else this.heap.add(entry);
  }

  /** The entry that goes next. The queue must not be empty. */
  peek(): Entry {
    if (this.heap.isEmpty()) this.refill();
    return this.pool.read(this.heap.peek());
  }

  /** Removes the entry that `peek` found. */
  pop(): void {
    this.size--;
    this.pool.release(this.heap.pop());
  }

  /** Shows `keeps` every entry in order, and removes those that it refuses. */
  retain(keeps: EntryTest): void {
    const kept: number[] = [];
    while (this.size > kept.length) {
      const { node, g } = this.peek();
      if (keeps(node, g)) kept.push(this.heap.pop());
      else this.pop();
    }
    for (const entry of kept) this.place(entry);
  }

  private refill(): void {
    const { pool, bands, heap } = this;
    while (this.current < this.lastBand) {
      const head = bands[++this.current];
      if (head === Chain.End) continue;
      for (let entry = head; entry !== Chain.End; entry = pool.next(entry)) heap.add(entry);
      return;
    }
    this.cutNewBands();
  }

  /** Sorts the entries from `beyond` into new bands, about one for each. The lowest goes to the heap. */
  private cutNewBands(): void {
    const { pool, size } = this;
    let [lowest, highest] = [Infinity, -Infinity];
    for (let entry = this.beyond; entry !== Chain.End; entry = pool.next(entry)) {
      lowest = Math.min(lowest, pool.f(entry));
      highest = Math.max(highest, pool.f(entry));
    }
    if (this.bands.length <= size) this.bands = allocate(Int32Array, 2 * size);
    this.bands.fill(Chain.End, 0, size + 1);
    const bandsPerUnit = size / (highest - lowest);
    this.bandsPerUnit = bandsPerUnit < Infinity ? bandsPerUnit : 0;
    this.base = lowest;
    this.limit = highest;
    this.current = 0;
    this.lastBand = size;

    let entry = this.beyond;
    this.beyond = Chain.End;
    while (entry !== Chain.End) {
      const next = pool.next(entry);
      this.place(entry);
      entry = next;
    }
  }

  /** The entries in order, sorted only as far as they are read. */
  *[Symbol.iterator](): Iterator<Entry> {
    const { pool, heap } = this;
    for (const entry of heap) yield pool.read(entry);
    for (let band = this.current + 1; band <= this.lastBand + 1; band++) {
      const entries: number[] = [];
      let entry = band <= this.lastBand ? this.bands[band] : this.beyond;
      for (; entry !== Chain.End; entry = pool.next(entry)) entries.push(entry);
      entries.sort((a, b) => (pool.goesBefore(a, b) ? -1 : 1));
      for (const sorted of entries) yield pool.read(sorted);
    }
  }
}
