import { No } from '../none.js';
import { BandQueue } from './band-queue.js';
import { BucketQueue } from './bucket-queue.js';
import type { Entry, TieBreak } from './entry.js';

export const highGThenNewest: TieBreak = (a, b) => b.g - a.g || b.arrival - a.arrival;

/**
 * A priority queue of nodes, lowest f first. It is a `BucketQueue` while all costs are small whole
 * numbers, and becomes a `BandQueue` at the first that is not. Both give the same order.
 *
 * Nothing is ever removed from the middle: a node that gets a cheaper route is pushed again, and the
 * engine skips the old entry when it comes up.
 */
export class NodeQueue {
  /** The values of the entry that `peek` found. */
  f = 0;
  g = 0;
  h = 0;
  private buckets: BucketQueue | undefined;
  private bands: BandQueue | undefined = undefined;

  constructor(private readonly tieBreak: TieBreak) {
    this.buckets = tieBreak === highGThenNewest ? new BucketQueue() : undefined;
  }

  push(node: number, f: number, g: number, h: number): void {
    const { buckets } = this;
    if (buckets !== undefined && f === g + h && buckets.canHold(f, g)) buckets.push(node, f, g);
    else this.pushInBands(node, f, g, h);
  }

  private pushInBands(node: number, f: number, g: number, h: number): void {
    if (this.bands === undefined) {
      const waiting = this.inOrder(Infinity, () => true);
      this.buckets = undefined;
      this.bands = new BandQueue(this.tieBreak === highGThenNewest ? undefined : this.tieBreak);
      // Last first, so that what was newest in a bucket is newest in the bands.
      for (const old of waiting.reverse()) this.pushInBands(old.node, old.f, old.g, old.h);
    }
    this.bands.push(node, f, g, h);
  }

  /** The node that goes next, or `No.Node`. */
  peek(): number {
    const { buckets } = this;
    if (buckets !== undefined) {
      const node = buckets.peek();
      this.f = buckets.f;
      this.g = buckets.g;
      this.h = buckets.f - buckets.g;
      return node;
    }
    return this.peekInBands();
  }

  private peekInBands(): number {
    if (this.bands === undefined || this.bands.size === 0) return No.Node;
    const entry = this.bands.peek();
    ({ f: this.f, g: this.g, h: this.h } = entry);
    return entry.node;
  }

  /** Removes the entry that `peek` found. */
  pop(): void {
    if (this.buckets !== undefined) this.buckets.pop();
    else this.bands!.pop();
  }

  /** The first `most` entries that pass a test, leaving the queue as it is. */
  inOrder(most: number, wanted: (entry: Entry) => boolean): Entry[] {
    const entries: Entry[] = [];
    for (const entry of this.buckets ?? this.bands ?? []) {
      if (entries.length >= most) break;
      if (wanted(entry)) entries.push(entry);
    }
    return entries;
  }
}
