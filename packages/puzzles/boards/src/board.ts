/** A board of numbered tiles, each number once. */
export interface Board {
  /** What the text calls it. */
  readonly name?: string;
  /** The line on which it starts, if it came from text. */
  readonly line?: number;
  /** Its height. */
  readonly rows: number;
  /** Its width. */
  readonly columns: number;
  /** The tiles in the order written, with 0 for the blank. */
  readonly tiles: number[];
  /** Whether it was written in rows, rather than as one list. */
  readonly drawn: boolean;
}

/** What a puzzle knows of its boards before it reads any. */
export interface BoardFormat {
  /** With a blank, the tiles are 0 to n - 1; without one, 1 to n. */
  readonly blank: boolean;
  /** The size that every board must have. Without it, a board is square or drawn in rows. */
  readonly size?: {
    /** The height. */
    readonly rows: number;
    /** The width. */
    readonly columns: number;
  };
  /**
   * Set it if a list and a drawing mean different orders. Groups that may or may not be meant as
   * rows, as in `1234 5678`, are then refused.
   */
  readonly strictRows?: boolean;
}

/** A board as text, as a list of tiles, or as a list of rows. */
export type BoardSource = string | readonly number[] | readonly (readonly number[])[];
