import { refuseUnknownOptions, unknownName } from '@statespace/core';
import { documentOf, latex, markdown, terminal } from '@statespace/text/tables';
import type { Summary } from '../figures/summary.js';
import { csvOf, RECORDS } from './csv.js';
import { headlineOf } from './headline.js';
import { TABLES, type AnyTableName, type TableName } from './tables.js';

/** How {@link formatSummary} writes. */
export interface FormatOptions {
  /** The default is `table`, aligned for a terminal. `latex` uses booktabs. */
  readonly format?: 'table' | 'csv' | 'markdown' | 'latex' | 'json';
  /**
   * Only this table. Left out, CSV gives `contestants`, and text gives all that have something to
   * tell: `depths` if instances were generated at several. JSON always has everything.
   */
  readonly table?: TableName | 'spread' | 'quality' | 'best' | 'tables' | 'sweep';
}

const STYLES = { table: terminal, markdown, latex };
const FORMATS = [...Object.keys(STYLES), 'csv', 'json'];

export function styleOf(format: keyof typeof STYLES) {
  if (!Object.hasOwn(STYLES, format)) throw unknownName('format', format, FORMATS);
  return STYLES[format];
}

/** Writes a summary as text. Users' names stay text in each format. */
export function formatSummary(summary: Summary, options: FormatOptions = {}): string {
  refuseUnknownOptions(options, ['format', 'table']);
  const { format = 'table', table } = options;
  const all = Object.keys(TABLES) as AnyTableName[];
  if (table && !all.includes(table)) throw unknownName('table', table, all);
  if (format === 'json') return `${JSON.stringify(summary, null, 2)}\n`;
  if (format === 'csv') return csvOf(RECORDS[table ?? 'contestants'](summary));

  const style = styleOf(format);
  const names = table ? [table] : all.filter((name) => isTelling(name, summary));
  const tables = names
    .flatMap((name) => TABLES[name](summary))
    .filter(({ rows }) => rows.length > 0);
  return documentOf(style, [
    style.heading(`${summary.experiment.puzzle}: ${headlineOf(summary)}`),
    ...tables.map(style.table),
    style.list([
      ...(tables.length === 0 ? [`The table of ${table} is empty.`] : []),
      ...summary.notes,
    ]),
    style.list([
      ...summary.warnings.map((warning) => `Warning: ${warning}`),
      ...summary.disagreements.map(({ message }) => `Error: ${message}`),
    ]),
  ]);
}

function isTelling(name: AnyTableName, { experiment, depths, commonInstances }: Summary): boolean {
  if (name === 'depths') return experiment.instances.depth !== undefined && depths.length > 1;
  return name !== 'spread' || commonInstances > 1;
}
