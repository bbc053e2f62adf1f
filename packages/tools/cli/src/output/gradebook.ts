// A class's marks, as a table to read or as CSV for a spreadsheet.
import { csvWith } from '@statespace/lab/tools';
import { count, counted, percent } from '@statespace/text';
import { inColumns } from '@statespace/text/columns';
import type { Mark } from '@statespace/teach/grade';
import { harmless } from './print.js';

export interface GradebookRow extends Mark {
  readonly file: string;
}

const FIGURES = {
  heuristic: ['accuracy', 'expanded', 'generated'],
  engine: ['guarantee', 'expanded', 'generated'],
  program: ['right'],
} as const;

type Role = keyof typeof FIGURES;

const onOneLine = (text: string) => harmless(text.replace(/\s+/g, ' ')).trim();

export function tableOf(rows: readonly GradebookRow[], role: Role, instances: number): string {
  const figures: readonly (typeof FIGURES)[Role][number][] = FIGURES[role];
  const cell = (row: GradebookRow, name: (typeof figures)[number]): string => {
    const value = row[name];
    if (typeof value !== 'number') return value ?? '-';
    if (name === 'accuracy') return percent(value);
    return name === 'right' ? `${count(value)} of ${count(instances)}` : count(value);
  };
  const lines = inColumns(
    [
      ['file', 'result', ...figures, 'reason'],
      ...rows.map((row) => [
        onOneLine(row.file),
        row.ok ? 'ok' : 'failed',
        ...figures.map((name) => cell(row, name)),
        onOneLine(row.reason ?? row.warning ?? ''),
      ]),
    ],
    (column) => figures[column - 2] !== undefined && figures[column - 2] !== 'guarantee',
  );
  const passed = count(rows.filter(({ ok }) => ok).length);
  const summary = `${passed} of ${count(rows.length)} passed, on ${counted(instances, 'instance')}`;
  return `${lines.join('\n')}\n\n${summary}\n`;
}

export const csvOf = (rows: readonly GradebookRow[], role: Role): string =>
  csvWith(['file', 'ok', ...FIGURES[role], 'kind', 'reason', 'warning'], [...rows]);
