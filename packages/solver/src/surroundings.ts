import type { OptionWording, Stats, TableCache } from '@statespace/core';
import type { Files } from './parameter.js';
import type { EarlySolution } from './side-search.js';

/** What a solver needs of its host, be that Node or a browser. */
export interface Surroundings {
  /** The files that the setup names as its engine or its heuristic. */
  readonly files?: Files;
  /** Where large tables are kept. By default they last only as long as the solver. */
  readonly cache?: TableCache;
  /** Where a search on the side keeps its tables, if `cache` cannot build one in mid-search. */
  readonly sideCache?: TableCache;
  /** Whether to keep a good solution ready beside a long search, if the setup names no engine. */
  readonly searchesOnTheSide?: boolean;
  /** Called with each better solution, of an engine that improves or from the side. */
  onSolution?(found: EarlySolution): void;
  /** Called every few milliseconds of a search or of a table's building. `true` aborts it. */
  poll?(work: { readonly stats: Stats }): boolean | void;
  /** Runs work, and breaks it off after a time even if a user's function never returns. */
  within?(ms: number, work: () => void): void;
  /** How the host names an option in a warning. */
  readonly wording?: OptionWording;
}
