/**
 * Describe a puzzle once as a {@link SearchProblem}, and every engine and table works on it.
 * This module runs in Node and in browsers.
 *
 * @module statespace
 */
export type { Heuristic, SearchProblem } from './problem.js';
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
export { InputError, ProblemError } from './errors.js';

export { bfs } from './engines/bfs.js';
export { bidirectionalBfs } from './engines/bidirectional-bfs.js';
export { aStar, dfs, greedy, uniformCost, weightedAStar } from './engines/a-star.js';
export { idaStar, iterativeDeepening } from './engines/ida-star.js';
export { engines } from './engines/by-name.js';
export type { Engine } from './engines/engine.js';
export type { Resumable } from './run/resumable.js';
export type { Search } from './run/search.js';

export { distanceTable, type DistanceTable, type TableOptions } from './tables/distance-table.js';
export { explore, type Exploration } from './tables/explore.js';
export { maxOf, patternDatabase, sumOf } from './tables/pattern-database.js';
export { uncachedTables, type TableCache, type TableRequest } from './tables/table-cache.js';
export { cantorRank, cantorUnrank } from './tables/cantor.js';

export { NO_MOVE, withCursor, type Cursor, type FastPath } from './cursor.js';
export { fastPathOf } from './space/estimator.js';
export { isProvedUnsolvable } from './space/spreading.js';

export type {
  Instance,
  JudgeFormat,
  Preparation,
  PreparedHeuristic,
  Puzzle,
  PuzzleOption,
  PuzzleOptions,
} from './puzzle.js';
export { readBoard, readBoards } from './boards/read-boards.js';
export type { Board, BoardFormat, BoardSource } from './boards/board.js';
export { drawBoard } from './boards/draw-board.js';
export { shuffled } from './random.js';

export { check, type CheckOptions } from './check/check.js';
export type {
  CheckReport,
  Finding,
  FindingKind,
  HeuristicComparison,
  HeuristicQuality,
} from './check/report.js';
export { unknownName } from './tools/suggest.js';
export { verify, type Verdict, type VerifyOptions } from './check/verify/verify.js';
