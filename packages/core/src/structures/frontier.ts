import { No } from '../none.js';
import { Heap } from 'heap-js';
import { BucketQueue } from './bucket-queue.js';

export interface Entry {
  readonly node: number;
  readonly f: number;
  readonly g: number;
  readonly h: number;
  /** Counts up as entries are pushed. */
  readonly arrival: number;
}

/** Orders entries of equal f: below 0 if `a` goes first. */
export type TieBreak = (a: Entry, b: Entry) => number;

export const highGThenNewest: TieBreak = (a, b) => b.g - a.g || b.arrival - a.arrival;

/**
 * A priority queue of nodes, lowest f first. It uses buckets while they can hold the entries, and
 * moves to a heap for good at the first that they cannot. Both give the same order.
 *
 * Nothing is ever removed from the middle: a node that gets a cheaper route is pushed again, and the
 * engine skips the old entry when it comes up.
 */
export class Frontier {
  /** The values of the entry that `peek` found. */
  f = 0;
  g = 0;
  h = 0;
  private buckets: BucketQueue | undefined;
  private heap: Heap<Entry> | undefined = undefined;
  private arrivals = 0;

  constructor(private readonly tieBreak: TieBreak) {
    this.buckets = tieBreak === highGThenNewest ? new BucketQueue() : undefined;
  }

  push(node: number, f: number, g: number, h: number): void {
    const { buckets } = this;
    if (buckets && f === g + h && BucketQueue.canHold(f, g)) buckets.push(node, f, g);
    else this.pushOnHeap(node, f, g, h);
  }

  private pushOnHeap(node: number, f: number, g: number, h: number): void {
    if (this.heap === undefined) {
      const waiting = this.inOrder(Infinity, () => true);
      this.buckets = undefined;
      this.heap = new Heap<Entry>(this.compare);
      // Last first, so that what was newest in a bucket is newest in the heap.
      for (const old of waiting.reverse()) this.pushOnHeap(old.node, old.f, old.g, old.h);
    }
    this.heap.push({ node, f, g, h, arrival: this.arrivals++ });
  }

  /** The node that goes next, or `No.Node`. */
  peek(): number {
    const { buckets } = this;
    if (buckets) {
      const node = buckets.peek();
      this.f = buckets.f;
      this.g = buckets.g;
      this.h = buckets.f - buckets.g;
      return node;
    }
    const entry = this.heap?.peek();
    if (entry === undefined) return No.Node;
    ({ f: this.f, g: this.g, h: this.h } = entry);
    return entry.node;
  }

  /** Removes the entry that `peek` found. */
  pop(): void {
    if (this.buckets) this.buckets.pop();
    else this.heap!.pop();
  }

  /** The first `most` entries that pass a test, leaving the queue as it is. */
  inOrder(most: number, wanted: (entry: Entry) => boolean): Entry[] {
    const entries: Entry[] = [];
    for (const entry of this.buckets ?? this.heapInOrder()) {
      if (entries.length >= most) break;
      if (wanted(entry)) entries.push(entry);
    }
    return entries;
  }

  /** Walks the heap's tree from its top, so that a few entries of a large heap cost little. */
  private *heapInOrder(): Iterable<Entry> {
    const all = this.heap?.heapArray ?? [];
    const places = new Heap<number>((a, b) => this.compare(all[a], all[b]));
    if (all.length > 0) places.push(0);
    for (let place = places.pop(); place !== undefined; place = places.pop()) {
      yield all[place];
      for (const below of Heap.getChildrenIndexOf(place))
        if (below < all.length) places.push(below);
    }
  }

  private readonly compare = (a: Entry, b: Entry): number => a.f - b.f || this.tieBreak(a, b);
}
