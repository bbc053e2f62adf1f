import type { CourseRules } from '@statespace/core';

/** The name of the puzzle, the heuristic or the engine that the code in the editor supplies. */
export const OWN = 'own';
/** The name of the puzzle whose file the page was served with. */
export const FILE = 'file';
/** What the code in the editor is called among the files of a search. */
export const EDITED = 'your-code.ts';

/** The engine that has an answer where the others run out of room. */
export const ANYTIME = 'anytime';

/** The values of a puzzle's own options, by name. A switch that is on is `true`. */
export type Variations = Readonly<Record<string, string | undefined>>;

/** A course's rules. The move order is as typed. */
export interface ChosenRules extends Omit<CourseRules<unknown>, 'moveOrder'> {
  readonly moveOrder?: string;
}

/** Who searches. */
export interface Contestant {
  readonly engine: string;
  readonly heuristic: string;
  /** The engine's one setting, as typed. A switch is on if this is anything at all. */
  readonly parameter?: string;
}

/** What is searched. */
export interface Posed {
  readonly puzzle: string;
  readonly instance: string;
  /** Which of the instances in that text, counted from 1. The first, if none is given. */
  readonly pick?: number;
  readonly variations: Variations;
}

/** A module of the reader's. One that was bundled from files has a source map back to them. */
export interface Source {
  readonly code: string;
  readonly map?: string;
}

/** Everything that decides how one search goes. */
export interface RunSetup extends Contestant, Posed {
  readonly rules: ChosenRules;
  /** The modules that it needs, by name. The editor's is there only once Run has been pressed. */
  readonly sources: Readonly<Record<string, Source>>;
  /** Which of them holds the puzzle, unless that is built in. */
  readonly puzzleFile?: string;
}
