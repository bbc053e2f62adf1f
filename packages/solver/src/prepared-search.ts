import type {
  fastPathOf,
  Heuristic,
  Limits,
  Resumable,
  Search,
  SearchOptions,
  SearchResult,
  SolutionsResult,
} from '@statespace/core';
import type { Guide } from '@statespace/core/internal';
import type { Choice } from './choose.js';

export type AnyResult = SearchResult<unknown, unknown>;
export type AnyOptions = SearchOptions<unknown, unknown>;

/** An instance with its heuristic and tables ready, so that what remains is the search alone. */
export interface PreparedSearch extends Choice {
  /** The heuristic itself, unless it is `zero`. */
  readonly estimate?: Heuristic<unknown>;
  /** What the heuristic chose for itself, if it was given no parameter and says so. */
  readonly parameter?: string;
  readonly path: ReturnType<typeof fastPathOf>;
  /** Searches to the end, or to a limit. It can be called again. */
  run(guide?: Guide): AnyResult;
  /** Sets up the same search to be stepped or observed. An engine that `buildsTable` has none. */
  start?(extras?: Omit<AnyOptions, 'heuristic' | 'moveOrder'>): Search<unknown, unknown>;
  /** Sets up the count of all least-cost solutions, under the same heuristic, limits and move order. */
  startAll?(extras: Limits): Resumable<SolutionsResult<unknown, unknown>>;
  /** Sets up a search of one subtree of a pass, if the engine makes passes that threads can share. */
  startPart?(guide: Guide, signal: Limits['signal']): Search<unknown, unknown>;
}
