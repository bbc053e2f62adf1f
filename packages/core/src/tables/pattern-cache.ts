// How a host keeps the tables of `patternDatabase`, which users' code calls without a word about caches.
import type { ValueTable } from '../space/value-index.js';

/** A finished table as plain data. */
export interface Pattern {
  readonly values: ValueTable;
  /** By the number of a value. */
  readonly costs: Float64Array | Uint8Array;
  /** Whether a state that is missing has no path, rather than lying beyond what the start reaches. */
  readonly isComplete: boolean;
}

/** Where the tables that have a name are kept. */
export interface PatternCache {
  /** The table that was kept under this name by the same code, if there is one and it `fits`. */
  find(name: string, fits: (pattern: Pattern) => boolean): Pattern | undefined;
  keep(name: string, pattern: Pattern, buildMs: number): void;
}

/** The commands set a cache when they load a user's file. A program of one's own has none. */
export const patternHost: { cache?: PatternCache } = {};
