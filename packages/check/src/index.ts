export { check, checkOnSolvedSpace, checkAndSolveSpace, type SolvedSpace } from './check.js';
export type { CheckOptions } from './check-options.js';
export { coverageLines } from './coverage-lines.js';
export { checkEngine, type EngineReport } from './engine/check-engine.js';
export type {
  CheckReport,
  Finding,
  FindingKind,
  HeuristicComparison,
  HeuristicQuality,
  TwinCoverage,
} from './report.js';
export { readerOf } from './verify/move-reader.js';
export { verify, type Verdict, type VerifyOptions } from './verify/verify.js';
