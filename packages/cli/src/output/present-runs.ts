// How compare and report hand over their figures.
import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '@statespace/core';
import type { FormatOptions, Run } from '@statespace/lab';
import { Option, type Command } from 'commander';
import { choiceOption } from '../flags/search-flags.js';
import { Exit } from './failure.js';
import { note, print } from './print.js';

export interface FigureFlags extends FormatOptions {
  readonly report?: string;
}

export function addFigureFlags(command: Command): Command {
  const options = [
    choiceOption('--format <format>', 'how to print the figures', 'table csv markdown json'),
    choiceOption('--table <name>', 'print only this table', 'contestants pairs depths'),
    new Option('--report <path>', 'also write a page of tables and plots, as HTML'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Output:'));
  return command;
}

/** Finds out before a long experiment that its report would have no place, or take another's. */
export function checkReportPath(report: string | undefined, out?: string): void {
  if (report === undefined) return;
  const refuse = (cause: string) =>
    new InputError(`cannot write the report to ${report}: ${cause}`);
  if (out !== undefined && resolve(out) === resolve(report))
    throw refuse('--out keeps the runs there');
  if (!statSync(dirname(report), { throwIfNoEntry: false })?.isDirectory()) {
    throw refuse(`there is no folder ${dirname(report)}`);
  }
  const existing = statSync(resolve(report), { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw refuse('it is a folder; name a file');
  if (existing?.size && !/\.html?$/i.test(report) && !opensAsHtml(report)) {
    throw refuse('it holds something other than a page; name another file');
  }
}

function opensAsHtml(path: string): boolean {
  const opening = Buffer.alloc('<!doctype html'.length);
  const descriptor = openSync(path, 'r');
  readSync(descriptor, opening);
  closeSync(descriptor);
  return opening.toString() === '<!doctype html';
}

export async function presentRuns(runs: readonly Run[], flags: FigureFlags): Promise<void> {
  const { formatSummary, htmlReport, summarise } = await import('@statespace/lab');
  const summary = summarise(runs);
  if (!summary.ok) process.exitCode = Exit.Unanswered;
  // The report comes before the figures, since a reader such as `head` can end the process.
  const fault =
    flags.report === undefined ? undefined : saved(flags.report, await htmlReport(runs));
  await print(formatSummary(summary, { format: flags.format, table: flags.table }));
  // A spreadsheet has no place for these, and they must not be lost.
  if (flags.format === 'csv') {
    const { notes, warnings, disagreements } = summary;
    [...notes, ...warnings, ...disagreements.map(({ message }) => message)].forEach(note);
  }
  if (fault) throw fault;
}

function saved(path: string, page: string): InputError | undefined {
  try {
    writeFileSync(path, page);
    return undefined;
  } catch (error) {
    return new InputError(`cannot write the report to ${path}: ${(error as Error).message}`);
  }
}
