import { No } from '../none.js';
import { SOON_OUTGROWN, type Scratch } from '../run/scratch.js';
import type { Entry, EntryTest, SimpleTieBreak } from './entry.js';

/**
 * Finding the next bucket scans over empty ones, so rows and columns must be few: below `Small`. A
 * long path of cheap moves leaves few rows empty, so the rows may go on, one for each entry that was
 * pushed and up to `Rows`, if their columns stay below `ColumnsOfLateRows`.
 */
const enum Limit {
  Small = 1024,
  Rows = 1 << 16,
  ColumnsOfLateRows = 64,
  /** The least that the store of words grows to, which leaves room for the widest row. */
  GrownWords = 8192,
}

/** The words of an entry. `Next` chains it to the rest of its bucket, or to the other free entries. */
const enum Field {
  Node,
  Next,
  G,
  H,
  Count,
}

/** The words of a bucket: its first entry and, under `fifo`, its last. */
const enum Bucket {
  Head,
  Tail,
  Count,
}

/** The words of a row: the place of its first bucket, and how many buckets it has. */
const enum Row {
  Start,
  Width,
  Count,
}

/** An entry or a bucket is known by the place of its first word. Place 0 stands for none. */
const enum Place {
  None = 0,
  First = Field.Count,
}

/**
 * A priority queue for small whole numbers, which works in constant time. It is a table of buckets,
 * with a row for each f and a column for each rank. Under `high-g` the column is f - g instead.
 * Without it, A* in the benchmark `break-even` takes 1.8 times as long.
 *
 * Invariant: a bucket is a chain of entries in the order in which they leave. `bucket` is the one at
 * `f` and `column`. Every bucket before it in that row is empty, as are all earlier rows.
 */
export class BucketQueue {
  private f: number = Limit.Rows;
  private column = 0;
  private bucket: number = Place.None;
  private rows: Int32Array;
  /** Holds both the entries and the buckets. */
  private words: Int32Array;
  private unused: number = Place.First;
  private free: number = Place.None;
  private size = 0;
  private pushes = 0;
  private readonly isHighG: boolean;
  private readonly isFifo: boolean;

  constructor(
    ties: SimpleTieBreak,
    private readonly scratch: Scratch,
  ) {
    this.isHighG = ties === 'high-g';
    this.isFifo = ties === 'fifo';
    this.rows = scratch.zeros(128 * Row.Count);
    this.words = scratch.lend(SOON_OUTGROWN * Field.Count);
  }

  /** Returns false, and adds nothing, if the entry has no place in this queue. */
  push(node: number, f: number, g: number, h: number, rank: number): boolean {
    const column = this.isHighG === false ? rank : rank === 0 ? f - g : -1;
    if ((g | 0) !== g || (h | 0) !== h) return false;
    if ((f & (Limit.Rows - 1)) !== f || (column & (Limit.Small - 1)) !== column) return false;
    return this.add(node, f | 0, column | 0, g, h);
  }

  private add(node: number, f: number, column: number, g: number, h: number): boolean {
    if (column >= this.widthOf(f) && !this.widen(f, column)) return false;
    const entry = this.newEntry();
    const { words } = this;
    const bucket = this.bucketAt(f, column);
    words[entry + Field.Node] = node;
    words[entry + Field.G] = g;
    words[entry + Field.H] = h;
    if (this.isFifo === true) this.linkLast(entry, bucket);
    else {
      words[entry + Field.Next] = words[bucket];
      words[bucket] = entry;
    }
    if (f < this.f || (f === this.f && column < this.column)) this.moveTo(f, column, bucket);
    this.pushes++;
    this.size++;
    return true;
  }

  private widthOf(f: number): number {
    const { rows } = this;
    return f * Row.Count < rows.length ? rows[f * Row.Count + Row.Width] : 0;
  }

  private bucketAt(f: number, column: number): number {
    return this.rows[f * Row.Count] + column * Bucket.Count;
  }

  private moveTo(f: number, column: number, bucket: number): void {
    this.f = f;
    this.column = column;
    this.bucket = bucket;
  }

  /** Gives a row more buckets, so that it has this column. Returns false if the limits forbid that. */
  private widen(f: number, column: number): boolean {
    const isLate = f >= Limit.Small;
    if (f >= Limit.Small + this.pushes || (isLate && column >= Limit.ColumnsOfLateRows)) {
      return false;
    }
    while (f * Row.Count >= this.rows.length) {
      this.rows = this.scratch.extended(this.rows, 4 * this.rows.length);
    }
    const width = column + 1 + (column >> 2);
    const start = this.reserve(width * Bucket.Count);
    const { words, rows } = this;
    const old = this.bucketAt(f, 0);
    const kept = this.widthOf(f) * Bucket.Count;
    for (let i = 0; i < kept; i++) words[start + i] = words[old + i];
    words.fill(Place.None, start + kept, start + width * Bucket.Count);
    rows[f * Row.Count + Row.Start] = start;
    rows[f * Row.Count + Row.Width] = width;
    if (f === this.f) this.bucket = this.bucketAt(f, this.column);
    return true;
  }

  private newEntry(): number {
    const { free } = this;
    if (free === Place.None) return this.reserve(Field.Count);
    this.free = this.words[free + Field.Next];
    return free;
  }

  private reserve(count: number): number {
    const { unused } = this;
    if ((this.unused += count) > this.words.length) this.grow();
    return unused;
  }

  private grow(): void {
    const length = Math.max(Limit.GrownWords, 2 * this.words.length);
    this.words = this.scratch.extended(this.words, length, false);
  }

  private linkLast(entry: number, bucket: number): void {
    const { words } = this;
    words[entry + Field.Next] = Place.None;
    if (words[bucket] === Place.None) words[bucket] = entry;
    else words[words[bucket + Bucket.Tail] + Field.Next] = entry;
    words[bucket + Bucket.Tail] = entry;
  }

  /** The node that goes next, or `No.Node`. Its values are written to `found`. */
  peek(found: { f: number; rank: number; g: number; h: number }): number {
    if (this.size === 0) return No.Node;
    const { words } = this;
    if (words[this.bucket] === Place.None) this.findNextBucket();
    const entry = words[this.bucket];
    found.f = this.f;
    found.rank = this.isHighG === true ? 0 : this.column;
    found.g = words[entry + Field.G];
    found.h = words[entry + Field.H];
    return words[entry + Field.Node];
  }

  /** Removes the entry that `peek` found. */
  pop(): void {
    this.unlink(this.bucket);
  }

  /** Frees the entry to which this word points, and makes it point to the entry that followed. */
  private unlink(link: number): void {
    const { words } = this;
    const entry = words[link];
    words[link] = words[entry + Field.Next];
    words[entry + Field.Next] = this.free;
    this.free = entry;
    this.size--;
  }

  /** Moves on to the first bucket that is not empty. */
  private findNextBucket(): void {
    const { words, rows } = this;
    for (let { f, column } = this; ; f++, column = 0) {
      const width = rows[f * Row.Count + Row.Width];
      for (let at = this.bucketAt(f, column); column < width; column++, at += Bucket.Count) {
        if (words[at] !== Place.None) return this.moveTo(f, column, at);
      }
    }
  }

  /** Shows `keeps` every entry in order, and removes those that it refuses. */
  retain(keeps: EntryTest): void {
    for (let { f, size: left } = this; left > 0; f++) {
      for (let column = 0; column < this.widthOf(f); column++) {
        left -= this.retainIn(this.bucketAt(f, column), keeps);
      }
    }
  }

  /** Returns how many entries the bucket had. */
  private retainIn(bucket: number, keeps: EntryTest): number {
    const { words } = this;
    let count = 0;
    for (let link = bucket; words[link] !== Place.None; count++) {
      const entry = words[link];
      if (keeps(words[entry + Field.Node], words[entry + Field.G])) {
        words[bucket + Bucket.Tail] = entry;
        link = entry + Field.Next;
      } else this.unlink(link);
    }
    return count;
  }

  *[Symbol.iterator](): Iterator<Omit<Entry, 'arrival'>> {
    const { words } = this;
    for (let { f, size: left } = this; left > 0; f++) {
      for (let column = 0; column < this.widthOf(f); column++) {
        const rank = this.isHighG ? 0 : column;
        for (let at = words[this.bucketAt(f, column)]; at; at = words[at + Field.Next], left--) {
          const node = words[at + Field.Node];
          yield { node, f, rank, g: words[at + Field.G], h: words[at + Field.H] };
        }
      }
    }
  }
}
