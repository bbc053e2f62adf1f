// What passes between `grade` and the process in which a heuristic or an engine is marked.
import type { SolvedSpace } from '@statespace/check';
import type { Guarantee, PuzzleOptions } from '@statespace/core';
import type { Mark } from './mark.js';

export interface Assignment {
  readonly role: 'heuristic' | 'engine';
  readonly file: string;
  readonly source: string;
  readonly options: PuzzleOptions;
  readonly text: string;
  /** The instances to solve, by their places in the text. */
  readonly questions: readonly { readonly number: number; readonly optimum: number }[];
  /** The instances on which to check a heuristic. */
  readonly checks: readonly { readonly number: number; readonly space?: SolvedSpace }[];
  /** What to hold an engine to, in place of its own claim. */
  readonly guarantee?: Guarantee;
}

export interface MarkerReport {
  /** What has been found so far. */
  readonly mark: Mark;
  /** What is about to be done. The last report has none. */
  readonly stage?: string;
}
