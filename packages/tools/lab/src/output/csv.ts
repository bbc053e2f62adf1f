// Tables for other programs: one row for each thing, one number in each cell, none rounded.
import { stringify } from 'csv-stringify/sync';
import { printable } from '@statespace/text/tables';
import type { Ratio } from '../figures/statistics.js';
import type { Summary } from '../figures/summary.js';
import type { AnyTableName } from './tables.js';

const ratioColumns = (name: string, ratio: Ratio | null) => ({
  [`${name}Ratio`]: ratio?.mean,
  [`${name}Low`]: ratio?.interval?.[0],
  [`${name}High`]: ratio?.interval?.[1],
});

export const RECORDS: Record<AnyTableName, (summary: Summary) => readonly object[]> = {
  // Columns keep their places from one release to the next, so newer ones come last.
  contestants: ({ contestants, commonInstances }) =>
    contestants.map(({ cpuMs, peakBytes, unfinished, ...others }) => ({
      ...others,
      commonInstances,
      cpuMs,
      peakBytes,
      unfinished,
    })),
  spread: ({ spreads }) => spreads,
  quality: ({ quality }) => quality,
  best: ({ bests }) => bests,
  tables: ({ tables }) => tables,
  sweep: ({ sweeps }) => sweeps,
  pairs: ({ pairs }) =>
    pairs.map(({ a, b, instances, expanded, generated, ms }) => ({
      a,
      b,
      instances,
      ...ratioColumns('expanded', expanded),
      ...ratioColumns('generated', generated),
      ...ratioColumns('ms', ms),
    })),
  depths: ({ depths, contestants }) =>
    depths.flatMap(({ depth, instances, contestants: means }) =>
      contestants.map(({ engine, heuristic, rules }, column) => ({
        depth,
        instances,
        engine,
        heuristic,
        rules,
        ...means[column],
      })),
    ),
};

/** Each swept option or rule gets a column of its own. */
export function csvOf(records: readonly { options?: object; rules?: object }[]): string {
  const flat = records.map(({ options, rules, ...figures }) => ({
    ...figures,
    ...options,
    ...rules,
  }));
  return flat.length > 0 ? csvWith([...new Set(flat.flatMap(Object.keys))], flat) : '';
}

/** Users' text stays text when a spreadsheet opens it. */
export const csvWith = (columns: string[], records: object[]): string =>
  stringify(records, {
    header: true,
    columns,
    escape_formulas: true,
    // Where commas are decimal points, spreadsheets split cells at semicolons.
    quoted_match: ';',
    cast: { string: (text) => printable(text).trimStart(), boolean: String },
  });
