import { Heap } from 'heap-js';
import { extended } from '../run/memory.js';
import { Chain, type EntryPool } from './entry-pool.js';

/**
 * A binary heap of a pool's entries. It is our own because it is on the hot path: the library's
 * `pop` alone took a seventh of A*'s time on a grid.
 *
 * Invariant: the entry at place p goes before those at 2p + 1 and 2p + 2, and `held` before them all.
 * Half of A*'s pushes are the very next pop, and holding such an entry apart spares it both sifts.
 */
export class EntryHeap {
  private size = 0;
  private held: number = Chain.End;
  private entries: Int32Array = new Int32Array(16);

  constructor(private readonly pool: EntryPool) {}

  isEmpty(): boolean {
    return this.held === Chain.End && this.size === 0;
  }

  top(): number {
    return this.held === Chain.End ? this.entries[0] : this.held;
  }

  push(entry: number): void {
    if (!this.isEmpty() && !this.pool.goesBefore(entry, this.top())) return this.insert(entry);
    if (this.held !== Chain.End) this.insert(this.held);
    this.held = entry;
  }

  pop(): void {
    if (this.held === Chain.End) this.removeRoot();
    else this.held = Chain.End;
  }

  private insert(entry: number): void {
    if (this.size === this.entries.length) this.entries = extended(this.entries, 2 * this.size);
    const { entries, pool } = this;
    let gap = this.size++;
    while (gap > 0 && pool.goesBefore(entry, entries[(gap - 1) >> 1])) {
      entries[gap] = entries[(gap - 1) >> 1];
      gap = (gap - 1) >> 1;
    }
    entries[gap] = entry;
  }

  private removeRoot(): void {
    const { entries, pool } = this;
    const size = --this.size;
    const last = entries[size];
    let gap = 0;
    for (let child = 1; child < size; child = 2 * gap + 1) {
      if (child + 1 < size && pool.goesBefore(entries[child + 1], entries[child])) child++;
      if (pool.goesBefore(last, entries[child])) break;
      entries[gap] = entries[child];
      gap = child;
    }
    entries[gap] = last;
  }

  /** Walks the tree from its top, so that a few entries of a large heap cost little. */
  *inOrder(): Iterable<number> {
    const { entries, pool, size } = this;
    if (this.held !== Chain.End) yield this.held;
    const places = new Heap<number>((a, b) => (pool.goesBefore(entries[a], entries[b]) ? -1 : 1));
    if (size > 0) places.push(0);
    for (let place = places.pop(); place !== undefined; place = places.pop()) {
      yield entries[place];
      for (const below of Heap.getChildrenIndexOf(place)) if (below < size) places.push(below);
    }
  }
}
