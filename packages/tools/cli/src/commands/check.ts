import { check, type CheckReport, type Finding } from '@statespace/check';
import { InputError, type Heuristic, type TableCache } from '@statespace/core';
import { drawState, namingOf, type AnyProblem } from '@statespace/solver';
import { count } from '@statespace/text';
import { interruptibly, isExplained, loadHeuristic } from '@statespace/node/tools';
import { InvalidArgumentError, type Command } from 'commander';
import { names, seconds, wholeNumber } from '../flags/values.js';
import { puzzleCommand, subjectOf, type Subject } from '../flags/puzzle-command.js';
import { runOption, withRun } from '../flags/run-flag.js';
import { limitsFrom } from '../flags/search-flags.js';
import { instancesOf } from '../input/instances.js';
import { titleOf } from '../output/answer-text.js';
import { reportJson, reportText } from '../output/check-text.js';
import { Exit } from '../output/failure.js';
import { harmless, note, print } from '../output/print.js';
import { showStatus } from '../output/status-line.js';
import { reportingCache } from '../output/table-cache.js';
import { checkEngineFile, type EngineCheckFlags } from './check-engine.js';

interface CheckFlags extends EngineCheckFlags {
  readonly heuristic?: string[];
  readonly run?: string;
  readonly engine?: string;
  readonly maxNodes?: number;
  readonly tolerance?: number;
}

const SMALL_TABLE_BYTES = 8 * 2 ** 20;

export function addCheck(program: Command): void {
  const command = puzzleCommand(program, 'check', { puzzleIsOptional: true });
  command
    .description('look for faults in a puzzle and its heuristics, or in an engine')
    .option(
      '--heuristic <names>',
      "names, or .ts, .js or .py files, between commas; default: all the puzzle's",
      names,
    )
    .addOption(runOption())
    .option('--max-nodes <n>', 'sample a space with more states (default: 400,000)', wholeNumber(1))
    .option('--tolerance <t>', 'the difference to put down to rounding (default: 1e-9)', tolerance)
    .option('--engine <file>', 'check this engine instead of a puzzle')
    .option(
      '--count <n>',
      'how many random graphs to try it on (default: 500)',
      wholeNumber(0, 1e6),
    )
    .option(
      '--timeout <seconds>',
      'settle for a sample by then; for an engine, the time a graph',
      seconds,
    )
    .option('--seed <n>', 'picks the sample, or the random graphs', wholeNumber(0, 2 ** 32 - 1))
    .option('--json', 'print a line of JSON for each instance')
    .action(async () => {
      const flags = command.opts<CheckFlags>();
      if (flags.engine === undefined) {
        if (command.args.length === 0) {
          throw new InputError('name a puzzle (statespace list shows them), or give --engine FILE');
        }
        if (flags.count !== undefined) throw new InputError('--count goes with --engine');
        return checkPuzzle(await subjectOf(command), flags);
      }
      const { engine, count, seed, timeout, json, ...others } = flags;
      if (command.args.length === 0 && Object.keys(others).length === 0) {
        return checkEngineFile(engine, flags);
      }
      throw new InputError(
        'an engine is checked on graphs of its own, so give --engine with no puzzle, ' +
          'and with no flags but --count, --seed, --timeout and --json',
      );
    });
}

function tolerance(text: string): number {
  if (text.trim() !== '' && Number(text) >= 0 && Number(text) < Infinity) return Number(text);
  throw new InvalidArgumentError('Give a number, 0 or more, as in 1e-6.');
}

async function checkPuzzle(subject: Subject, flags: CheckFlags): Promise<void> {
  const { instances, fault } = await instancesOf(subject, { orSolved: true });
  for (const [place, { name, problem }] of instances.entries()) {
    const heuristics = await heuristicsFor(subject, problem, flags);
    const report = checkInTime(subject, problem, heuristics, flags);
    if (!report?.ok) process.exitCode = Exit.Unanswered;
    if (report === undefined) {
      note(
        'the check was stopped well past --timeout; a function of the puzzle, or a heuristic, may never return',
      );
      return;
    }
    if (subject.strayHeuristic)
      report.findings.push(nearMiss(subject, problem, subject.strayHeuristic));
    const title = titleOf({ name }, place, instances.length);
    await print(
      flags.json ? reportJson(report, { instance: name }) : harmless(title + reportText(report)),
    );
  }
  if (fault) throw fault;
}

function nearMiss(
  { puzzle, options }: Subject,
  problem: AnyProblem,
  message: string,
): Finding<unknown> {
  const state = problem.start;
  const drawing = drawState(puzzle, state, problem, options);
  return { kind: 'near-miss', severity: 'warning', count: 1, state, message, drawing };
}

function checkInTime(
  { puzzle, options }: Subject,
  problem: AnyProblem,
  heuristics: Record<string, Heuristic<unknown>>,
  { maxNodes, timeout, tolerance, seed }: CheckFlags,
): CheckReport<unknown> | undefined {
  const timeoutMs = timeout === undefined ? undefined : timeout * 1000;
  let report: CheckReport<unknown> | undefined;
  const work = () => {
    report = check(problem, {
      heuristics,
      maxNodes,
      timeoutMs,
      tolerance,
      seed,
      ...namingOf(puzzle, problem, options),
      onProgress: (states) => showStatus(() => `${count(states)} states checked`),
    });
  };
  // After the time limit stops the exploring, the states found so far must still be checked.
  if (timeoutMs === undefined) work();
  else interruptibly(work, { afterMs: 3 * timeoutMs + 3000 });
  return report;
}

/** Those that were named, or else each of the puzzle's own that is meant for this instance. */
async function heuristicsFor(
  { puzzle }: Subject,
  problem: AnyProblem,
  { heuristic, run, timeout }: CheckFlags,
) {
  const named = withRun(heuristic ?? [], run);
  const list = heuristic && named;
  const offered = Object.keys(puzzle.heuristics ?? {});
  const sound = offered.filter((name) => puzzle.warnOfHeuristic?.(name, problem) === undefined);
  // With no other to choose, a heuristic that is known to overestimate is the fault to show.
  const isMeant = (name: string) => sound.length === 0 || sound.includes(name);
  const heuristics: Record<string, Heuristic<unknown>> = Object.create(null);
  for (const name of list ?? offered) {
    if (list === undefined && !isMeant(name)) {
      note(`${name} is left out, as it is not meant for this instance; name it to check it`);
      continue;
    }
    const make = await loadHeuristic(puzzle, name, limitsFrom({ timeout }));
    const cache = list === undefined ? smallTablesOnly(name) : reportingCache();
    try {
      heuristics[name] = make(problem, cache) ?? (() => 0);
    } catch (error) {
      if (list !== undefined || !isExplained(error) || error.name !== 'InputError') throw error;
      note(`${name} is left out: ${error.message}`);
    }
  }
  return heuristics;
}

/** A check that names no heuristic should not begin with a long wait for a table. */
function smallTablesOnly(heuristic: string): TableCache {
  const cache = reportingCache();
  return (request, fill) => {
    if (request.bytes <= SMALL_TABLE_BYTES) return cache(request, fill);
    const size = Math.ceil(request.bytes / 2 ** 20);
    throw new InputError(`it needs a table of ${size} MiB; --heuristic ${heuristic} checks it`);
  };
}
