export { misshapen, promisesLeastCost, replayFault } from './answers.js';
export * from './course-rules.js';
export { drawState, moveText, nameMoves, namingOf } from './naming.js';
export { nearMissesIn } from './near-misses.js';
export type { OutsideSearch } from './outside-engine.js';
export type { Choice } from './choose.js';
export {
  BUILT_IN_ENGINES,
  engineFunction,
  namedEngine,
  withoutAlias,
  type EngineFunction,
  type NamedEngine,
} from './engine-by-name.js';
export { namedHeuristic, type HeuristicMaker } from './heuristic-by-name.js';
export {
  commandIn,
  fileIn,
  isFileName,
  isForeign,
  isPython,
  splitParameter,
  type Exports,
  type Files,
} from './parameter.js';
export {
  puzzleInFile,
  type AnyProblem,
  type AnyPuzzle,
  type LoadedPuzzle,
} from './puzzle-in-file.js';
export type { Tables } from './remembering.js';
export { resultLine, type ResultLine } from './result-line.js';
export type { EarlySolution } from './side-search.js';
export type { Setup } from './setup.js';
export { GRACE_MS, Solver } from './solver.js';
export type { AnyResult, PreparedSearch } from './prepared-search.js';
export type { Surroundings } from './surroundings.js';
export { callAtHand, forgetCalls, watched } from './watch.js';
export { quickerWay } from './quicker-way.js';
