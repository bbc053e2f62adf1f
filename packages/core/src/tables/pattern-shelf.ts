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

export interface PatternRequest {
  /** The author's word for all that the table depends on, apart from code. */
  readonly name: string | undefined;
  /** Describes all that the running code was handed, where that is known. Each run has its own. */
  readonly inputs: (() => string | undefined) | undefined;
  /** The first few thousand states of the build. Tables that differ here are surely different. */
  readonly opening: unknown;
}

/** Gives a kept table, or builds one. A table that cannot be made plain data is built as `undefined`. */
export type PatternShelf = (
  request: PatternRequest,
  build: () => Pattern | undefined,
) => Pattern | undefined;

export const patternHost: { shelf?: PatternShelf; inputs?: () => string | undefined } = {};

/** Runs a user's code that is handed nothing but what `inputs` describes. */
export function withPatternInputs<T>(inputs: () => string | undefined, work: () => T): T {
  patternHost.inputs = inputs;
  try {
    return work();
  } finally {
    patternHost.inputs = undefined;
  }
}
