import { No } from '../none.js';
import type { Entry, EntryTest, SimpleTieBreak } from './entry.js';

/**
 * Finding the next bucket scans over empty ones, so rows and columns must be few: below `Small`. A
 * long path of cheap moves leaves few rows empty, so each push allows one more row, up to `Rows`,
 * for nodes whose column is below `ColumnsOfLateRows`.
 */
const enum Limit {
  Small = 1024,
  Rows = 1 << 16,
  ColumnsOfLateRows = 64,
}

/** Its entries are the items from `start` up to `end`, oldest first. If it has none, both are 0. */
class Bucket {
  readonly items: number[] = [];
  start = 0;
  end = 0;

  rewindIfEmpty(): void {
    if (this.start === this.end) this.start = this.end = 0;
  }
}

/**
 * A priority queue for small whole numbers, which works in constant time. It is a table of buckets,
 * with a row for each f and a column for each rank. Under `high-g` the column is f - g instead.
 * Without it, A* in the benchmark `break-even` takes 1.8 times as long.
 *
 * Invariant: `bucket` is the one at row `f` and `column`, and all before it are empty.
 */
export class BucketQueue {
  /** The values of the entry that `peek` found. */
  f: number = Limit.Rows;
  g = 0;
  h = 0;
  private column = 0;
  private bucket = new Bucket();
  private readonly rows: ((Bucket | undefined)[] | undefined)[] = [];
  private size = 0;
  private rowLimit: number = Limit.Small;
  private readonly isHighG: boolean;
  private readonly isFifo: boolean;
  /** How many items an entry takes. */
  private readonly width: number;

  /**
   * An entry takes three items: its node, g and h. In a compact queue it is the node alone, which
   * needs `high-g` and f = g + h, as in A*, so that g and h follow from the row and the column.
   */
  constructor(
    ties: SimpleTieBreak,
    readonly isCompact: boolean,
  ) {
    this.isHighG = ties === 'high-g';
    this.isFifo = ties === 'fifo';
    this.width = isCompact ? 1 : 3;
  }

  get rank(): number {
    return this.isHighG === true ? 0 : this.column;
  }

  /** Returns false, and does nothing, if the entry has no place in this queue. */
  push(node: number, f: number, g: number, h: number, rank: number): boolean {
    if (this.isHighG === true && ((g | 0) !== g || rank !== 0)) return false;
    const column = this.isHighG === true ? f - g : rank;
    if (!this.hasPlace(f, column) || (this.isCompact === true && column !== h)) return false;

    const bucket = this.bucketAt(f | 0, column | 0);
    bucket.items[bucket.end++] = node;
    if (this.isCompact === false) {
      bucket.items[bucket.end++] = g;
      bucket.items[bucket.end++] = h;
    }
    if (this.rowLimit < Limit.Rows) this.rowLimit++;
    this.size++;
    return true;
  }

  private hasPlace(f: number, column: number): boolean {
    if ((f & (Limit.Rows - 1)) !== f || (column & (Limit.Small - 1)) !== column) return false;
    return f < Limit.Small || (f < this.rowLimit && column < Limit.ColumnsOfLateRows);
  }

  /** The bucket for a new entry, which becomes the first bucket if it lies before that. */
  private bucketAt(f: number, column: number): Bucket {
    const row = (this.rows[f] ??= new Array<undefined>(column + 1));
    const bucket = (row[column] ??= new Bucket());
    if (f < this.f || (f === this.f && column < this.column)) {
      this.f = f;
      this.column = column;
      this.bucket = bucket;
    }
    return bucket;
  }

  /** The node that goes next, or `No.Node`. */
  peek(): number {
    if (this.size === 0) return No.Node;
    if (this.bucket.end === 0) this.findNextBucket();
    const { items, start, end } = this.bucket;
    if (this.isCompact === true) {
      this.g = this.f - (this.h = this.column);
      return items[end - 1];
    }
    const at = this.isFifo === true ? start : end - this.width;
    this.g = items[at + 1];
    this.h = items[at + 2];
    return items[at];
  }

  /** Removes the entry that `peek` found. */
  pop(): void {
    const { bucket } = this;
    this.size--;
    if (this.isFifo === true) bucket.start += this.width;
    else bucket.end -= this.width;
    bucket.rewindIfEmpty();
  }

  private findNextBucket(): void {
    for (let { f, column } = this; ; f++, column = 0) {
      const row = this.rows[f];
      for (; row !== undefined && column < row.length; column++) {
        const bucket = row[column];
        if (bucket === undefined || bucket.end === 0) continue;
        this.f = f;
        this.column = column;
        this.bucket = bucket;
        return;
      }
      // A beam has a row for each depth, and would otherwise keep the room of every one.
      if (this.isFifo === true) this.rows[f] = undefined;
    }
  }

  /** Shows `keeps` every entry in order, and removes those that it refuses. */
  retain(keeps: EntryTest): void {
    const { rows } = this;
    for (let f = this.f; f < rows.length; f++) {
      rows[f]?.forEach((bucket, column) => bucket && this.retainIn(bucket, f - column, keeps));
    }
  }

  /** The entries that stay close up towards the end of the bucket that goes first. */
  private retainIn(bucket: Bucket, compactG: number, keeps: EntryTest): void {
    const { items, start, end } = bucket;
    const { width, isFifo, isCompact } = this;
    const step = isFifo ? width : -width;
    let to = isFifo ? start : end - width;
    for (let from = to; from >= start && from < end; from += step) {
      if (keeps(items[from], isCompact ? compactG : items[from + 1])) {
        for (let i = 0; i < width; i++) items[to + i] = items[from + i];
        to += step;
      } else this.size--;
    }
    if (isFifo) bucket.end = to;
    else bucket.start = to + width;
    bucket.rewindIfEmpty();
  }

  *[Symbol.iterator](): Iterator<Omit<Entry, 'arrival'>> {
    const { width } = this;
    for (let f = this.f; f < this.rows.length; f++) {
      for (const [column, bucket] of this.rows[f]?.entries() ?? []) {
        if (bucket === undefined) continue;
        const { items, start, end } = bucket;
        for (let passed = 0; passed < end - start; passed += width) {
          const at = this.isFifo ? start + passed : end - width - passed;
          const [g, h] = this.isCompact ? [f - column, column] : [items[at + 1], items[at + 2]];
          yield { node: items[at], f, rank: this.isHighG ? 0 : column, g, h };
        }
      }
    }
  }
}
