// Where `patternDatabase` keeps its named tables. It is one setting for the whole process, because a
// user's file may call `patternDatabase` while it is being imported, before it can be handed anything.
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

let current: PatternCache | undefined;

/** The commands call this before they load a user's file. A program of one's own has no cache. */
export function setPatternCache(cache: PatternCache): void {
  current = cache;
}

export const patternCache = (): PatternCache | undefined => current;
