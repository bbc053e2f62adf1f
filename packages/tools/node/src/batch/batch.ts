import type { Remedy, Stats, TableCache } from '@statespace/core';
import type { Setup } from '@statespace/solver';
import type { InstanceAnswer } from './answer.js';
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
  /** Called often during a search, as long as that runs on the calling thread. */
  onProgress?(stats: Stats): void;
  /** Called with a quicker way, when a search has been long or has filled the memory. */
  onAdvice?(remedy: Remedy): void;
}

export type Answered = readonly [instance: NumberedInstance, answer: InstanceAnswer];
