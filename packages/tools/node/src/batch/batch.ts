import type { Remedy, Stats, TableCache } from '@statespace/core';
import type { Setup } from '@statespace/solver';
import type { Answer } from './answer.js';
import type { NumberedInstance } from './read-instances.js';

/** Instances to be solved alike. */
export interface Batch {
  readonly setup: Setup;
  /** Read once, and only a little ahead of the answers, so that they need not all be held. */
  readonly instances: Iterable<NumberedInstance>;
  readonly count: number;
  /** What they were parsed from. Problems hold functions, so each worker parses it for itself. */
  readonly text: string;
  /** The most threads to search on. */
  readonly jobs: number;
  readonly drawsSteps: boolean;
  readonly cache?: TableCache;
  /** Hears often of the search in progress, while that runs on the calling thread. */
  onProgress?(stats: Stats): void;
  /** Hears, of an instance whose search was long or filled the memory, what would have been quicker. */
  onAdvice?(remedy: Remedy): void;
}

export type Answered = readonly [instance: NumberedInstance, answer: Answer];
