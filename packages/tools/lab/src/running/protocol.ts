// What an experiment and a contestant's process say to each other.
import type { Setup } from '@statespace/solver';
import type { Measurement } from '../results/run.js';

/** Problems hold functions, so each process parses them for itself. */
export interface Instances {
  readonly texts: readonly string[];
  /** For each instance: which text holds it, and its number there, from 1. */
  readonly places: readonly (readonly [text: number, number: number])[];
}

export interface Load {
  readonly type: 'load';
  readonly setup: Setup;
  readonly instances: Instances;
  /** By path: the hashes of the user's files as the experiment found them. */
  readonly covered: Readonly<Record<string, string>>;
}

export type Request =
  | { readonly type: 'import'; readonly file: string; readonly command?: string }
  | Load
  | { readonly type: 'warm-up'; readonly index: number }
  | { readonly type: 'run'; readonly indexes: readonly number[] };

/**
 * Each request ends in `done` or `refused`. Before that, `import` has an `imported`, and `run` has a
 * `measured` for each index, up to one after which the process `isMemoryFull`, and must be replaced.
 */
export type Reply =
  | { readonly type: 'done' | 'alive' }
  | { readonly type: 'building'; readonly table: string; readonly done: number }
  | { readonly type: 'refused'; readonly message: string }
  | { readonly type: 'imported'; readonly paths: readonly string[] }
  | {
      readonly type: 'measured';
      readonly measurement: Measurement;
      readonly isMemoryFull: boolean;
    };
