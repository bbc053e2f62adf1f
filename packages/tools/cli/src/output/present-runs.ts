// How compare and report hand over their figures.
import type { OptionWording } from '@statespace/core';
import type { FormatOptions, RunRecord } from '@statespace/lab';
import { asFlag } from '@statespace/node/tools';
import type { Command } from 'commander';
import { choiceOption } from '../flags/search-flags.js';
import { Exit } from './failure.js';
import { note, print } from './print.js';
import type { ReportFile } from './report-file.js';
import { forceOption } from './write-files.js';

export interface FigureFlags extends Pick<FormatOptions, 'format'> {
  readonly table?: FormatOptions['table'] | 'runs';
  readonly report?: string;
  readonly force?: boolean;
}

export function addFigureFlags(command: Command): Command {
  const tables = 'contestants spread quality best tables pairs depths sweep runs';
  return command
    .optionsGroup('Output:')
    .addOption(
      choiceOption(
        '--format <format>',
        'how to print the figures',
        'table csv markdown latex json',
      ),
    )
    .addOption(
      choiceOption(
        '--table <name>',
        'print only this table; runs has a row for each run, by default as CSV',
        tables,
      ),
    )
    .option('--report <path>', 'also write a page of tables and plots, as HTML')
    .addOption(forceOption())
    .optionsGroup('Options:');
}

/** A flag has no unit in its name: `patienceMs` is `--patience`. */
export const wording: OptionWording = (option, value) =>
  asFlag(option.replace(/M[sb]$/, ''), value);

export async function presentRuns(
  runs: readonly RunRecord[],
  flags: FigureFlags,
  report?: ReportFile,
) {
  const { formatSummary } = await import('@statespace/lab');
  const { formatRuns, gridOf, reportOf, summaryOf } = await import('@statespace/lab/tools');
  const { table, format = table === 'runs' ? 'csv' : undefined } = flags;
  const summary = summaryOf(gridOf(runs), wording);
  if (!summary.ok) process.exitCode = Exit.Unanswered;
  try {
    // The report comes before the figures, since a reader such as `head` can end the process.
    report?.save(await reportOf(runs, wording));
  } finally {
    const text =
      table === 'runs' ? formatRuns(runs, { format }) : formatSummary(summary, { format, table });
    await print(text);
    if (text === '') note(`the table of ${table} is empty`);
    // A bare table has no place for these, and they must not be lost.
    if (format === 'csv' || table === 'runs') {
      const { notes, warnings, disagreements } = summary;
      [...notes, ...warnings, ...disagreements.map(({ message }) => message)].forEach(note);
    }
  }
}
