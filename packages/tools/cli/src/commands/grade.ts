import { existsSync, statSync } from 'node:fs';
import { InputError, type Guarantee } from '@statespace/core';
import { isForeign } from '@statespace/solver';
import { count } from '@statespace/text';
import type { Command } from 'commander';
import { sourceOf } from '../built-in-puzzles.js';
import { withRun } from '../flags/run-flag.js';
import { seconds, wholeNumber } from '../flags/values.js';
import { puzzleCommand, subjectOf, type Subject } from '../flags/puzzle-command.js';
import { addSampleFlags, type SampleFlags } from '../flags/sample-flags.js';
import { choiceOption, jobsOption } from '../flags/search-flags.js';
import type { GradebookRow } from '../output/gradebook.js';
import { Exit } from '../output/failure.js';
import { print } from '../output/print.js';
import { progressBar } from '../output/progress-bar.js';
import { showStatus } from '../output/status-line.js';

interface Flags extends SampleFlags {
  readonly as: 'heuristic' | 'engine' | 'program';
  readonly run?: string;
  readonly guarantee?: Guarantee;
  readonly timeout: number;
  readonly maxMemory: number;
  readonly jobs: number;
  readonly format?: 'table' | 'csv';
  readonly json?: boolean;
}

const HELP = `
This is no sandbox. A submission runs with your rights, and the limits stop only accidents.

heuristic  is checked on the instances' states, until 100,000 are covered; then solves each instance.
           Its accuracy is its mean estimate as a share of the mean true distance.
           It is a .ts, .js or .py file, or with --run in any language.
engine     is checked as by check --engine; then solves each instance.
program    is run once for each instance, which comes on standard input: as you wrote it if each
           takes a line, a paragraph or a table's cell, and otherwise as generate prints it. Titles
           and comment lines are left out. It prints only its moves, in any form that verify
           reads, or "unsolvable".`;

export function addGrade(program: Command): void {
  // After a mistyped puzzle, a submission would be loaded in its place, with no limits.
  program.hook('preSubcommand', (_, chosen) => {
    const [, first = '-'] = program.args;
    if (chosen === command && !first.startsWith('-')) sourceOf(first);
  });
  const command = puzzleCommand(program, 'grade', { takesInstances: false })
    .description("mark a class's heuristics, engines or programs")
    .argument('<files...>', 'the submissions')
    .addOption(
      choiceOption(
        '--as <role>',
        'what they are',
        'heuristic engine program',
      ).makeOptionMandatory(),
    )
    .option(
      '--run <command>',
      'how to run a program (default: "{}"), or a heuristic in another language, as in "ruby {}"',
    )
    .addOption(
      choiceOption(
        '--guarantee <promise>',
        'hold engines to this, whatever they claim',
        'least-cost fewest-moves none',
      ),
    )
    .option('--file <path>', 'the instances to set; default: 5 random ones')
    .option('--pick <list>', 'only these instances, as in 5,10..20')
    .option('--timeout <seconds>', 'the time for each submission, in all', seconds, 30)
    .option('--max-memory <MiB>', 'the memory for each submission', wholeNumber(128), 1024)
    .addOption(jobsOption('how many to mark at once'))
    .addOption(choiceOption('--format <format>', 'how to print the marks', 'table csv'))
    .option('--json', 'print a line of JSON for each file')
    .addHelpText('after', HELP);
  addSampleFlags(command).action(async () => {
    const files = command.args.splice(1);
    await grade(await subjectOf(command), files, command.opts());
  });
}

async function grade(subject: Subject, files: readonly string[], flags: Flags): Promise<void> {
  const { as: role, run, guarantee } = flags;
  if (run !== undefined && role === 'engine')
    throw new InputError('--run goes with --as program or --as heuristic');
  const names = role === 'heuristic' ? withRun(files, run) : files;
  if (guarantee && role !== 'engine') throw new InputError('--guarantee goes with --as engine');
  if (flags.json && flags.format) throw new InputError('give --json or --format, not both');
  const { pMapIterable } = await import('p-map');
  const { examFor, programInputs } = await import('../input/exam.js');
  const { failed, moduleMarker, programMarker } = await import('@statespace/teach/grade');
  const { csvOf, tableOf } = await import('../output/gradebook.js');

  const { canWatchMemory, confirmInterpreters } = await import('@statespace/node/child');
  // TypeScript and JavaScript run in a process of ours, which measures itself.
  const hasForeign = role === 'heuristic' && names.some(isForeign);
  if ((role === 'program' || hasForeign) && !(await canWatchMemory())) {
    const tool = process.platform === 'win32' ? 'PowerShell' : 'ps (on Debian, the package procps)';
    throw new InputError(`cannot hold programs to --max-memory without ${tool}; install it`);
  }
  // Without an interpreter, every student would fail for what is no fault of theirs.
  if (hasForeign) await confirmInterpreters(names);
  // Ctrl-C does not reach the submissions, and an exit ends them.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

  const exam = await examFor(subject, flags);
  const limits = { timeoutMs: flags.timeout * 1000, maxMemoryMb: flags.maxMemory };
  const markOf =
    role === 'program'
      ? programMarker(exam, programInputs(subject, exam), limits, run)
      : moduleMarker(exam, limits, { role, guarantee }, (states) =>
          showStatus(() => `checking the puzzle: ${count(states)} states`),
        );
  const showProgress = progressBar('files');
  let done = 0;
  const markAt = async (at: number) => {
    if (!existsSync(files[at])) return failed('missing', 'there is no such file');
    // The command of --run may well take a folder, as `go run {}` does.
    if (role !== 'program' && !run && statSync(files[at]).isDirectory())
      return failed('missing', 'it is a folder; name the file in it');
    return markOf(names[at]);
  };
  const rowOf = async (file: string, at: number): Promise<GradebookRow> => {
    const mark = await markAt(at);
    showProgress(++done, files.length);
    return { file, ...mark };
  };

  const rows: GradebookRow[] = [];
  // Rows come in order, but one that hangs does not hold back the marking of those after it.
  const pace = { concurrency: flags.jobs, backpressure: Infinity };
  for await (const row of pMapIterable(files, rowOf, pace)) {
    rows.push(row);
    if (!row.ok) process.exitCode = Exit.Unanswered;
    if (flags.json) await print(`${JSON.stringify(row)}\n`);
  }
  if (flags.format === 'csv') await print(csvOf(rows, role));
  else if (!flags.json) await print(tableOf(rows, role, exam.questions.length));
}
