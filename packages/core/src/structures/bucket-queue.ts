import { No } from '../none.js';
import type { Scratch } from '../run/scratch.js';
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

/** The words of an entry. `Next` chains it to the rest of its bucket, or to the other free entries. */
const enum Field {
  Node,
  Next,
  G,
  H,
  Count,
}

/** An entry is known by the place of its first word. Place 0 is left unused, to stand for none. */
const enum Place {
  None = 0,
  First = Field.Count,
}

/** By column, an entry. A bucket that was never used has a hole. */
type Row = (number | undefined)[];

/**
 * A priority queue for small whole numbers, which works in constant time. It is a table of buckets,
 * with a row for each f and a column for each rank. Under `high-g` the column is f - g instead.
 * Without it, A* in the benchmark `break-even` takes 1.8 times as long.
 *
 * Invariant: a bucket is a chain of entries in the order in which they leave. `row` is the row of
 * `f`, and every bucket before its `column` is empty, as are all earlier rows.
 */
export class BucketQueue {
  private f: number = Limit.Rows;
  private column = 0;
  private row: Row = [];
  /** The first entry of each bucket, and under `fifo` the last. */
  private readonly heads: (Row | undefined)[] = [];
  private readonly tails: (Row | undefined)[] = [];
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
    this.words = scratch.lend(1024 * Field.Count);
  }

  /** Returns false, and does nothing, if the entry has no place in this queue. */
  push(node: number, f: number, g: number, h: number, rank: number): boolean {
    const column = this.isHighG === false ? rank : rank === 0 ? f - g : -1;
    if ((g | 0) !== g || (h | 0) !== h || this.hasPlace(f, column) === false) return false;

    const entry = this.newEntry();
    const { words } = this;
    words[entry + Field.Node] = node;
    words[entry + Field.G] = g;
    words[entry + Field.H] = h;
    this.link(entry, f | 0, column | 0);
    this.pushes++;
    this.size++;
    return true;
  }

  private hasPlace(f: number, column: number): boolean {
    if ((f & (Limit.Rows - 1)) !== f || (column & (Limit.Small - 1)) !== column) return false;
    return f < Limit.Small || (f < Limit.Small + this.pushes && column < Limit.ColumnsOfLateRows);
  }

  private newEntry(): number {
    const { free, unused } = this;
    if (free !== Place.None) {
      this.free = this.words[free + Field.Next];
      return free;
    }
    if (unused === this.words.length) this.grow();
    this.unused += Field.Count;
    return unused;
  }

  private grow(): void {
    const longer = this.scratch.lend(2 * this.words.length);
    longer.set(this.words);
    this.words = longer;
  }

  private link(entry: number, f: number, column: number): void {
    const row = (this.heads[f] ??= newRow(column));
    if (this.isFifo === true) this.linkLast(entry, f, column);
    else {
      this.words[entry + Field.Next] = row[column] ?? Place.None;
      row[column] = entry;
    }
    if (f < this.f || (f === this.f && column < this.column)) {
      this.f = f;
      this.row = row;
      this.column = column;
    }
  }

  private linkLast(entry: number, f: number, column: number): void {
    const heads = this.heads[f]!;
    const tails = (this.tails[f] ??= newRow(column));
    this.words[entry + Field.Next] = Place.None;
    if (heads[column]) this.words[tails[column]! + Field.Next] = entry;
    else heads[column] = entry;
    tails[column] = entry;
  }

  /** The node that goes next, or `No.Node`. Its values are written to `found`. */
  peek(found: { f: number; rank: number; g: number; h: number }): number {
    if (this.size === 0) return No.Node;
    let entry = this.row[this.column]!;
    if (entry === Place.None) entry = this.findNextBucket();
    const { words } = this;
    found.f = this.f;
    found.rank = this.isHighG === true ? 0 : this.column;
    found.g = words[entry + Field.G];
    found.h = words[entry + Field.H];
    return words[entry + Field.Node];
  }

  /** Removes the entry that `peek` found. */
  pop(): void {
    const { row, column } = this;
    row[column] = this.release(row[column]!);
  }

  /** Frees an entry, and returns the one that followed it. */
  private release(entry: number): number {
    const next = this.words[entry + Field.Next];
    this.words[entry + Field.Next] = this.free;
    this.free = entry;
    this.size--;
    return next;
  }

  /** Moves on to the first bucket that is not empty, and returns its first entry. */
  private findNextBucket(): number {
    for (let { f, column } = this; ; f++, column = 0) {
      const row = this.heads[f];
      for (; row !== undefined && column < row.length; column++) {
        const entry = row[column];
        if (entry === undefined || entry === Place.None) continue;
        this.f = f;
        this.row = row;
        this.column = column;
        return entry;
      }
    }
  }

  /** Shows `keeps` every entry in order, and removes those that it refuses. */
  retain(keeps: EntryTest): void {
    for (let f = this.f; f < this.heads.length; f++) {
      const row = this.heads[f] ?? [];
      for (let column = 0; column < row.length; column++) {
        if (row[column]) this.retainIn(f, column, keeps);
      }
    }
  }

  private retainIn(f: number, column: number, keeps: EntryTest): void {
    const { words } = this;
    const row = this.heads[f]!;
    let last: number = Place.None;
    for (let entry = row[column]!; entry !== Place.None;) {
      if (keeps(words[entry + Field.Node], words[entry + Field.G])) {
        last = entry;
        entry = words[entry + Field.Next];
      } else {
        entry = this.release(entry);
        if (last === Place.None) row[column] = entry;
        else words[last + Field.Next] = entry;
      }
    }
    if (this.isFifo) this.tails[f]![column] = last;
  }

  *[Symbol.iterator](): Iterator<Omit<Entry, 'arrival'>> {
    const { words } = this;
    for (let f = this.f; f < this.heads.length; f++) {
      const row = this.heads[f] ?? [];
      for (let column = 0; column < row.length; column++) {
        const rank = this.isHighG ? 0 : column;
        for (let at = row[column]; at; at = words[at + Field.Next]) {
          const node = words[at + Field.Node];
          yield { node, f, rank, g: words[at + Field.G], h: words[at + Field.H] };
        }
      }
    }
  }
}

const newRow = (column: number): Row => new Array<undefined>(column + 1);
