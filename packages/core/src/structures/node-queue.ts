import { No } from '../none.js';
import { BandQueue } from './band-queue.js';
import { BucketQueue } from './bucket-queue.js';
import type { Entry, EntryTest, SimpleTieBreak, TieBreak } from './entry.js';

/**
 * A priority queue of nodes, lowest f first. It begins as the fastest queue that can break its ties,
 * and moves on when an entry has no place there: from a compact `BucketQueue` to a full one, and from
 * that to a `BandQueue`, which takes any numbers. All give the same order.
 *
 * A node that gets a cheaper route is pushed again, and the old entry is skipped when it comes up.
 */
export class NodeQueue {
  /** The values of the entry that `peek` found. */
  f = 0;
  rank = 0;
  g = 0;
  h = 0;
  private buckets: BucketQueue | undefined = undefined;
  private bands: BandQueue | undefined = undefined;

  constructor(private readonly ties: TieBreak) {
    if (typeof ties === 'function') this.bands = new BandQueue(ties);
    else this.buckets = new BucketQueue(ties, ties === 'high-g');
  }

  /** Of entries with equal f, that of the lowest `rank` goes first. Only then are ties broken. */
  push(node: number, f: number, g: number, h: number, rank = 0): void {
    while (this.buckets !== undefined) {
      if (this.buckets.push(node, f, g, h, rank)) return;
      this.moveOnFrom(this.buckets);
    }
    this.bands!.push(node, f, g, h, rank);
  }

  private moveOnFrom(buckets: BucketQueue): void {
    const ties = this.ties as SimpleTieBreak;
    this.buckets = buckets.isCompact ? new BucketQueue(ties, false) : undefined;
    if (this.buckets === undefined) this.bands = new BandQueue(ties);
    // Entries that tie must arrive in the same order as they did before.
    const entries = ties === 'fifo' ? [...buckets] : [...buckets].reverse();
    for (const { node, f, g, h, rank } of entries) this.push(node, f, g, h, rank);
  }

  /** The node that goes next, or `No.Node`. */
  peek(): number {
    const { buckets } = this;
    if (buckets === undefined) return this.peekInBands(this.bands!);
    const node = buckets.peek();
    ({ f: this.f, rank: this.rank, g: this.g, h: this.h } = buckets);
    return node;
  }

  private peekInBands(bands: BandQueue): number {
    if (bands.size === 0) return No.Node;
    const entry = bands.peek();
    ({ f: this.f, rank: this.rank, g: this.g, h: this.h } = entry);
    return entry.node;
  }

  /** Removes the entry that `peek` found. */
  pop(): void {
    if (this.buckets !== undefined) this.buckets.pop();
    else this.bands!.pop();
  }

  /** Shows `keeps` every entry in order, and removes those that it refuses. */
  retain(keeps: EntryTest): void {
    (this.buckets ?? this.bands!).retain(keeps);
  }

  /** The first `most` entries that pass a test, leaving the queue as it is. */
  inOrder(most: number, wanted: (entry: Waiting) => boolean): Waiting[] {
    const entries: Waiting[] = [];
    for (const entry of this.buckets ?? this.bands!) {
      if (entries.length >= most) break;
      if (wanted(entry)) entries.push(entry);
    }
    return entries;
  }
}

type Waiting = Omit<Entry, 'arrival'>;
