import { InputError } from '@statespace/core';
import type { CompareOptions, Progress } from '@statespace/lab';
import { count, counted, percent } from '@statespace/text';
import { InvalidArgumentError, type Command } from 'commander';
import { names, seconds, wholeNumber } from '../flags/values.js';
import { namesInstances, puzzleCommand, subjectOf, type Subject } from '../flags/puzzle-command.js';
import { runOption, withRun } from '../flags/run-flag.js';
import { addSampleFlags, type SampleFlags } from '../flags/sample-flags.js';
import {
  addLimitFlags,
  addRuleFlags,
  jobsOption,
  setupFrom,
  type SearchFlags,
} from '../flags/search-flags.js';
import { allowRuleLists, sweepOf } from '../flags/sweep-flags.js';
import { writtenIn } from '../input/written.js';
import { Exit } from '../output/failure.js';
import { addFigureFlags, presentRuns, wording, type FigureFlags } from '../output/present-runs.js';
import { note } from '../output/print.js';
import { progressBar } from '../output/progress-bar.js';
import { reportFile } from '../output/report-file.js';
import { showStatus } from '../output/status-line.js';
import { reportingCache } from '../output/table-cache.js';

interface Flags extends Omit<SearchFlags, 'engine' | 'heuristic'>, SampleFlags, FigureFlags {
  readonly engine?: string[];
  readonly heuristic?: string[];
  readonly maxMemory?: number;
  readonly patience?: number;
  readonly repeat?: number;
  readonly plain?: boolean;
  readonly jobs: number;
  readonly out?: string;
  readonly rerun?: boolean;
  readonly shard?: [number, number];
}

export function addCompare(program: Command): void {
  const command = puzzleCommand(program, 'compare')
    .description('run engines and heuristics on many instances, and say which is better')
    .addHelpText(
      'after',
      '\nA list of sizes, as in --size 10,12,14, is swept, and --count is then for each size.',
    )
    .option('--engine <list>', 'engines or files, between commas; default: the best one', names)
    .option(
      '--heuristic <list>',
      'heuristics, or .ts, .js or .py files, between commas; default: the best one',
      names,
    )
    .addOption(runOption())
    .option(
      '--repeat <n>',
      'do each run this often, for medians and spread',
      wholeNumber(1, 10_000),
    )
    .option('--plain', 'set cursors aside, so that all heuristics take the same path')
    .addOption(jobsOption('how many runs go on at once', 1))
    .option('--out <path>', 'append each run to this file, and do only those that it lacks')
    .option('--rerun', 'replace the runs in --out whose engine or heuristic has been edited')
    .option('--shard <k/n>', 'do only the kth of every n instances, as in 2/8', shard);
  addLimitFlags(addSampleFlags(command))
    .optionsGroup('Limits:')
    .option('--max-memory <MiB>', "the heap of each contestant's process", wholeNumber(32))
    .option('--patience <seconds>', 'how long your code may take to return; default: 20', seconds);
  addFigureFlags(allowRuleLists(addRuleFlags(command))).action(async () =>
    runExperiment(await subjectOf(command), command.opts()),
  );
}

function shard(text: string): [number, number] {
  const [part, parts] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (part >= 1 && part <= parts) return [part, parts];
  throw new InvalidArgumentError('Shards count from 1: give 1/8 to 8/8, say.');
}

async function instancesFor(subject: Subject, flags: Flags): Promise<CompareOptions['instances']> {
  const { count, depth, seed } = flags;
  if (count !== undefined) {
    if (!namesInstances(subject)) return { count, depth, seed };
    throw new InputError(
      '--count makes the instances, so leave out the instance, --file and --pick',
    );
  }
  if ((depth ?? seed) !== undefined) {
    throw new InputError(
      '--depth and --seed are for making instances; add --count, as in --count 100',
    );
  }
  return writtenIn(subject, 'make some with --count 100, or read them with --file');
}

async function runExperiment(subject: Subject, flags: Flags): Promise<void> {
  const { engine, heuristic, maxMemory, patience, repeat, plain, jobs, out, shard } = flags;
  const report = reportFile(flags, [out, subject.file ?? subject.instance]);
  if (shard && out === undefined)
    throw new InputError('--shard needs --out, to keep its runs for report');
  if (flags.rerun && out === undefined)
    throw new InputError('--rerun needs --out, whose runs it replaces');
  const { puzzle, options, limits, rules } = setupFrom(subject, {
    ...flags,
    engine: undefined,
    heuristic: undefined,
    run: undefined,
  });
  const instances = await instancesFor(subject, flags);
  const { compare } = await import('@statespace/lab');

  const ctrlC = new AbortController();
  const interrupt = () => ctrlC.abort();
  const bars = { generating: progressBar('instances'), running: progressBar('runs') };
  let latest: Progress | undefined;
  let builtAt = -Infinity;
  const showProgress = () => {
    const isBuilding = performance.now() < builtAt + 2_000;
    if (latest && !isBuilding) bars[latest.phase](latest.done, latest.total);
  };
  // Without this, the bar would stand still through a long run.
  const ticker = setInterval(showProgress, 500);
  const onBuild = (table: string, done: number) => {
    showStatus(() => `building ${table}, once: ${percent(done)}`);
    builtAt = performance.now();
  };
  const request: CompareOptions = {
    puzzle,
    options,
    instances,
    engines: engine,
    heuristics: withRun(heuristic ?? [], flags.run),
    limits: { ...limits, maxMemoryMb: maxMemory, patienceMs: patience && patience * 1000 },
    rules,
    sweep: sweepOf(subject, rules),
    repeat,
    plain,
    jobs,
    out,
    rerun: flags.rerun,
    shard,
    cache: reportingCache(),
    signal: ctrlC.signal,
    wording,
    onBuild,
    onNote: note,
    onProgress(progress) {
      const { phase, done, total, run } = (latest = progress);
      if (phase === 'running' && run === undefined) {
        // Until now there was nothing to lose, and a handler would only have delayed Ctrl-C.
        process.once('SIGINT', interrupt);
        if (done > 0)
          note(`${count(done)} of ${counted(total, 'run is', 'runs are')} already in ${out}`);
      }
      showProgress();
    },
  };
  const runs = await compare(request).finally(() => {
    clearInterval(ticker);
    process.off('SIGINT', interrupt);
  });

  if (runs.length > 0) await presentRuns(runs, flags, report);
  if (ctrlC.signal.aborted) {
    const remedy =
      out === undefined ? 'with --out it could be resumed' : 'the same command resumes';
    note(`interrupted after ${count(latest!.done)} of ${counted(latest!.total, 'run')}; ${remedy}`);
    process.exitCode = Exit.Unanswered;
  } else if (runs.length === 0) note('this shard has no instances');
}
