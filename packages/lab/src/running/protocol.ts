// What an experiment and a contestant's process say to each other.
import type { Setup } from '@statespace/node/tools';
import type { Measurement } from '../results/run.js';

/** Problems hold functions, so each process parses them for itself. */
export interface Instances {
  readonly texts: readonly string[];
  /** For each instance: which text holds it, and its number there, from 1. */
  readonly places: readonly (readonly [text: number, number: number])[];
}

export type Request =
  | { readonly type: 'load'; readonly setup: Setup; readonly instances: Instances }
  | { readonly type: 'warm-up'; readonly index: number }
  | { readonly type: 'run'; readonly indexes: readonly number[] };

/**
 * Each request ends in `done` or `refused`. Before that, `run` has a `measured` for each index, up to
 * one after which the process `isSpent`, and must be replaced.
 */
export type Reply =
  | { readonly type: 'done' | 'alive' }
  | { readonly type: 'refused'; readonly message: string }
  | { readonly type: 'measured'; readonly measurement: Measurement; readonly isSpent: boolean };

/** V8 says this as it aborts, and so does the lifeline. */
export const OUT_OF_MEMORY = 'out of memory';
