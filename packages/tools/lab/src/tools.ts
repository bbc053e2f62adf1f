// What the command line needs beyond the public API.
export { gridOf } from './figures/grid.js';
export { summaryOf } from './figures/summary.js';
export { csvWith } from './output/csv.js';
export { formatRuns } from './output/format-runs.js';
export { reportOf } from './report/html-report.js';
