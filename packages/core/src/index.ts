export type { FastPath, FinderContext, FinderReport, Heuristic, SearchProblem } from './problem.js';
export type { CourseRules, Limits, SearchOptions } from './options.js';
export type {
  Guarantee,
  Path,
  SearchResult,
  Solved,
  Stats,
  Stopped,
  StopReason,
  Unsolvable,
} from './result.js';
export type { SearchEvent, SearchNode } from './events.js';
export {
  InputError,
  ProblemError,
  type Advice,
  type OptionWording,
  type Remedy,
} from './errors.js';

export * from './engines/index.js';
export { engines } from './engines-by-name.js';
export type { Engine } from './kit/define-engine.js';
export type { Resumable } from './run/resumable.js';
export type { Search } from './kit/path-search.js';
export { hints, type Hint, type HintOptions, type Hints } from './hints/hints.js';

export { distanceTable, type DistanceTable, type TableOptions } from './tables/distance-table.js';
export {
  optimalSolutions,
  type Solutions,
  type SolutionsOptions,
  type SolutionsResult,
} from './tables/optimal-solutions.js';
export { explore, type Exploration } from './tables/explore.js';
export { maxOf, patternDatabase, sumOf, type PatternOptions } from './tables/pattern-database.js';
export type { InParts, TableCache, TableRequest } from './cache.js';
export { uncachedTables } from './tables/table-cache.js';
export { cantorRank, cantorUnrank } from './tables/cantor.js';

export { NO_MOVE, type Cursor } from './cursor.js';
export { withCursor } from './with-cursor.js';
export { fastPathOf } from './space/estimator.js';
export { isProvedUnsolvable } from './space/spreading.js';

export type {
  Instance,
  JudgeFormat,
  Picture,
  Preparation,
  PreparedHeuristic,
  Puzzle,
  PuzzleOption,
  PuzzleOptions,
  Remark,
} from './puzzle.js';
export { shuffled } from './random.js';
export { exceeds } from './tolerance.js';

export { refuseUnknownOptions, unknownName } from './suggest.js';
