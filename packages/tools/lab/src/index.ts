/**
 * Experiments: make instances, run engines and heuristics on them, and report the figures.
 *
 * @module statespace/lab
 */
export {
  generate,
  type Generated,
  type GenerateOptions,
  type Sample,
} from './instances/generate.js';

export { compare } from './running/compare.js';
export type { CompareOptions, Progress } from './running/options.js';
export type { Written } from './instances/written.js';

export { readRuns } from './results/read-runs.js';
export type {
  Contestant,
  Experiment,
  Fault,
  Machine,
  Measurement,
  RunRecord,
} from './results/run.js';

export { summarise, type DepthFigures, type Summary } from './figures/summary.js';
export type { Disagreement } from './figures/disagreements.js';
export type { Pair } from './figures/pairs.js';
export type { Means, Standing } from './figures/standings.js';
export type { Ratio } from './figures/statistics.js';

export { formatSummary, type FormatOptions } from './output/format-summary.js';
export type { TableName } from './output/tables.js';
export { htmlReport } from './report/html-report.js';
