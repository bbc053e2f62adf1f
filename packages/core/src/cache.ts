// How the builder of a large table and its cache talk to each other.

/** A large table of bytes, as its builder describes it. */
export interface TableRequest {
  /** Identifies the contents, so it must change whenever they would. */
  readonly name: string;
  /** What messages call it, as in "the 7-8 pattern database". */
  readonly description?: string;
  /** The table's length. */
  readonly bytes: number;
  /** The working memory that filling it takes besides. */
  readonly bytesToBuild?: number;
}

/** Calls `work(data, part)` once for each part, in any order and on any thread, and waits for all. */
export type InParts = <Data>(job: {
  /** The URL of a module whose default export is `work`. Other threads load it. */
  readonly module: string;
  /** Does one part. It leaves its results in the shared memory of `data`. */
  readonly work: (data: Data, part: number) => void;
  /** Other threads get a structured clone, so its arrays should lie in `SharedArrayBuffer`s. */
  readonly data: Data;
  /** How many parts there are. They are numbered from 0. */
  readonly parts: number;
}) => void;

/**
 * Gives a large table, calling `fill` only if it has no copy. The tools keep such tables on disk and
 * share them between threads. `fill` gets zeros, and may report its progress from 0 to 1. A cache
 * that has threads, as `diskCache` does, offers them as `inParts`.
 */
export type TableCache = (
  request: TableRequest,
  fill: (table: Uint8Array, report: (done: number) => void, inParts?: InParts) => void,
) => Uint8Array;
