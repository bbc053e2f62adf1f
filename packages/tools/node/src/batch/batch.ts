import type { Remedy, Stats, TableCache } from '@statespace/core';
import type { Setup } from '@statespace/solver';
import type { InstanceAnswer, SolutionNotice } from './answer.js';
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
  /** Makes the cache, which should call `beforeBuilding` with the size of a table that it lacks. */
  cacheWith?(beforeBuilding: (bytes: number) => void): TableCache;
  /** Called with each better solution that is found while a search goes on. */
  onSolution?(instance: NumberedInstance, solution: SolutionNotice): void;
  /** Called often during a search, as long as that runs on the calling thread. */
  onProgress?(stats: Stats): void;
  /** Called with a quicker way, when a search has been long or has filled the memory. */
  onAdvice?(remedy: Remedy): void;
}

export type Answered = readonly [instance: NumberedInstance, answer: InstanceAnswer];
