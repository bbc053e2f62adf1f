import type { CourseRules, Limits, PuzzleOptions } from '@statespace/core';

/** Everything that decides how instances are solved, as plain data that can go to another thread. */
export interface Setup {
  /** Where the host loads the puzzle from: in Node, a user's path or a built module's URL. */
  readonly puzzle: string;
  readonly options: PuzzleOptions;
  /** A name or a file, with any parameter. Left out, the puzzle's best choice is used. */
  readonly engine?: string;
  readonly heuristic?: string;
  readonly limits?: Omit<Limits, 'signal'>;
  /** The move order is text, as in `udlr`. */
  readonly rules?: Omit<CourseRules<unknown>, 'moveOrder'> & { readonly moveOrder?: string };
  /** Runs without the problem's cursor, so that built-in and users' heuristics are timed alike. */
  readonly plain?: boolean;
}

/** Whether any of these limits or rules is set. */
export const hasAny = (settings: object = {}): boolean =>
  Object.values(settings).some((value) => value !== undefined);
