import { figure as brief } from '@statespace/text';
import { documentOf } from '@statespace/text/tables';
import { gridOf } from '../figures/grid.js';
import { solutionOf, type RunRecord } from '../results/run.js';
import { csvOf } from './csv.js';
import { styleOf, type FormatOptions } from './format-summary.js';
import { figure, tableOf, text } from './table.js';

/**
 * Writes a row for each run, as CSV unless another format is asked for. Every row has the same
 * columns, with one for each swept option or rule. A cell is empty where a run has no such figure.
 */
export function formatRuns(
  runs: readonly RunRecord[],
  options: Pick<FormatOptions, 'format'> = {},
): string {
  const { format = 'csv' } = options;
  const records = recordsOf(runs);
  if (format === 'csv') return csvOf(records);
  if (format === 'json') return `${JSON.stringify(records, null, 2)}\n`;
  const columns = Object.keys(records[0]).map((name) =>
    records.some((record) => typeof record[name] === 'number')
      ? figure(name, (record: Cells) => record[name] as number | null, brief)
      : text(name, (record: Cells) => record[name] as string | null),
  );
  const style = styleOf(format);
  return documentOf(style, [style.table(tableOf('Runs', records, columns))]);
}

type Cells = Record<string, string | number | null>;

function recordsOf(runs: readonly RunRecord[]): Cells[] {
  const { rows, entrants } = gridOf(runs);
  return rows.flatMap((row) =>
    row.cells.flatMap((cell, column) =>
      cell.runs.map((run) => {
        const record = {
          ...row.options,
          index: run.index,
          instance: run.instance,
          engine: run.engine,
          heuristic: run.heuristic,
          ...entrants[column].rules,
          repeat: run.repeat,
          status: run.status,
          reason: run.reason,
          guarantee: run.guarantee,
          cost: run.cost,
          optimum: row.distance,
          length: run.moves?.length,
          depth: row.depth,
          expanded: run.stats?.expanded,
          generated: run.stats?.generated,
          reopened: run.stats?.reopened,
          stored: run.stats?.stored,
          ms: run.stats?.ms,
          cpuMs: run.cpuMs,
          peakBytes: run.peakBytes,
          prepareMs: run.prepareMs,
          startEstimate: run.estimates?.[0]?.[1],
          path: run.path,
          text: run.text,
          bestCost: solutionOf(run)?.cost,
          lowerBound: run.lowerBound,
        };
        return Object.fromEntries(Object.entries(record).map(([name, v]) => [name, v ?? null]));
      }),
    ),
  );
}
