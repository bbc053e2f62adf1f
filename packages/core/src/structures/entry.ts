/** A node as a priority queue holds it. Entries go by lowest f, then by lowest rank, then by a `TieBreak`. */
export interface Entry {
  readonly node: number;
  readonly f: number;
  readonly rank: number;
  readonly g: number;
  readonly h: number;
  /** Counts up as entries are pushed. */
  readonly arrival: number;
}

/** The highest g and then the newest, the oldest, or the newest. */
export type SimpleTieBreak = 'high-g' | 'fifo' | 'lifo';

/** Which of two tied entries goes first. A function returns a number below 0 if it is `a`. */
export type TieBreak = SimpleTieBreak | ((a: Entry, b: Entry) => number);

export type EntryTest = (node: number, g: number) => boolean;
