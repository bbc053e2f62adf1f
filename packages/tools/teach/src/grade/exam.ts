import type { PuzzleOptions } from '@statespace/core';
import type { NumberedInstance } from '@statespace/node/tools';
import type { AnyPuzzle } from '@statespace/solver';

export interface ExamQuestion extends NumberedInstance {
  /** The least cost, or `Infinity` if it cannot be solved. */
  readonly optimum: number;
}

/** The instances that a class is set, with their answers. */
export interface Exam {
  readonly puzzle: AnyPuzzle;
  /** For `loadPuzzle` in another process. */
  readonly source: string;
  readonly options: PuzzleOptions;
  /** What the instances were read from. */
  readonly text: string;
  readonly questions: readonly ExamQuestion[];
}
