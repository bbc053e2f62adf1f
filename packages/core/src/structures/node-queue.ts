import { No } from '../none.js';
import { Scratch } from '../run/scratch.js';
import { BandQueue } from './band-queue.js';
import { BucketQueue } from './bucket-queue.js';
import type { Entry, EntryTest, TieBreak } from './entry.js';

/**
 * A priority queue of nodes, lowest f first. It is a `BucketQueue` while its numbers are small and
 * whole, and becomes a `BandQueue` at the first entry that does not fit. Both give the same order.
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

  constructor(
    private readonly ties: TieBreak,
    scratch = new Scratch(),
  ) {
    if (typeof ties === 'function') this.bands = new BandQueue(ties);
    else this.buckets = new BucketQueue(ties, scratch);
  }

  /** Of entries with equal f, that of the lowest `rank` goes first. Only then are ties broken. */
  push(node: number, f: number, g: number, h: number, rank = 0): void {
    const { buckets } = this;
    if (buckets !== undefined && buckets.push(node, f, g, h, rank) === true) return;
    (this.bands ?? this.moveToBands()).push(node, f, g, h, rank);
  }

  private moveToBands(): BandQueue {
    const entries = [...this.buckets!];
    // Entries that tie must arrive in the same order as they did before.
    if (this.ties !== 'fifo') entries.reverse();
    const bands = (this.bands = new BandQueue(this.ties));
    for (const { node, f, g, h, rank } of entries) bands.push(node, f, g, h, rank);
    this.buckets = undefined;
    return bands;
  }

  /** The node that goes next, or `No.Node`. */
  peek(): number {
    return this.buckets !== undefined ? this.buckets.peek(this) : this.peekInBands(this.bands!);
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
