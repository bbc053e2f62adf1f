import type { CourseRules } from '@statespace/core';
import type { EngineName } from './engines.js';
import type { PuzzleName } from './puzzles.js';

/** The name of the puzzle, or of the heuristic, that the reader's code supplies. */
export const OWN = 'own';

/** The choices that vary a puzzle, under the names of the puzzles' own options. */
export interface Variations {
  readonly goal?: string;
  readonly start?: string;
  readonly cost?: string;
  readonly moveNames?: string;
  readonly ways?: string;
}

/** A course's rules. The move order is as typed. */
export interface Rules extends Omit<CourseRules<unknown>, 'moveOrder'> {
  readonly moveOrder?: string;
}

/** Who searches. */
export interface Contestant {
  readonly engine: EngineName;
  readonly heuristic: string;
  readonly weight: number;
}

/** Everything that decides how one search goes. */
export interface Setup extends Contestant {
  readonly puzzle: PuzzleName;
  readonly instance: string;
  readonly variations: Variations;
  readonly rules: Rules;
  /** The reader's code, present only if this search needs it and the reader has pressed Run. */
  readonly code?: string;
}
