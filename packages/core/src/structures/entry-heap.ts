import { Heap } from 'heap-js';
import { Chain, type EntryPool } from './entry-pool.js';

/**
 * A heap of a pool's entries.
 *
 * Invariant: `held` goes before all that are in `heap`. Half of A*'s pushes are the very next pop, and
 * holding such an entry apart spares it both sifts.
 */
export class EntryHeap {
  private held: number = Chain.End;
  private readonly heap: Heap<number>;

  constructor(private readonly pool: EntryPool) {
    this.heap = new Heap<number>((a, b) => (pool.goesBefore(a, b) ? -1 : 1));
  }

  isEmpty(): boolean {
    return this.held === Chain.End && this.heap.isEmpty();
  }

  top(): number {
    return this.held === Chain.End ? this.heap.peek()! : this.held;
  }

  push(entry: number): void {
    if (this.isEmpty() || this.pool.goesBefore(entry, this.top())) {
      if (this.held !== Chain.End) this.heap.add(this.held);
      this.held = entry;
    } else {
      this.heap.add(entry);
    }
  }

  pop(): void {
    if (this.held === Chain.End) this.heap.pop();
    else this.held = Chain.End;
  }

  /** Walks the heap's tree from its top, so that a few entries of a large heap cost little. */
  *inOrder(): Iterable<number> {
    const { heapArray: entries, compare } = this.heap;
    if (this.held !== Chain.End) yield this.held;
    const places = new Heap<number>((a, b) => compare(entries[a], entries[b]));
    if (entries.length > 0) places.push(0);
    for (let place = places.pop(); place !== undefined; place = places.pop()) {
      yield entries[place];
      places.push(...Heap.getChildrenIndexOf(place).filter((below) => below < entries.length));
    }
  }
}
