// Tables for other programs: one row for each thing, one number in each cell, none rounded.
import { stringify } from 'csv-stringify/sync';
import type { Ratio } from '../figures/statistics.js';
import type { Summary } from '../figures/summary.js';
import type { TableName } from './tables.js';
import { printable } from './text.js';

const ratioColumns = (name: string, ratio: Ratio | null) => ({
  [`${name}Ratio`]: ratio?.mean,
  [`${name}Low`]: ratio?.interval?.[0],
  [`${name}High`]: ratio?.interval?.[1],
});

const RECORDS: Record<TableName, (summary: Summary) => object[]> = {
  contestants: ({ contestants, commonInstances }) =>
    contestants.map((standing) => ({ ...standing, commonInstances })),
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
      contestants.map(({ engine, heuristic }, column) => ({
        depth,
        instances,
        engine,
        heuristic,
        ...means[column],
      })),
    ),
};

export function csvOf(summary: Summary, table: TableName): string {
  return stringify(RECORDS[table](summary), {
    header: true,
    escape_formulas: true,
    // Where commas are decimal points, spreadsheets split cells at semicolons.
    quoted_match: ';',
    cast: { string: (text) => printable(text).trimStart() },
  });
}
