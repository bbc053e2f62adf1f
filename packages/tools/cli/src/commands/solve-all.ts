// The part of `solve` that counts and lists every least-cost solution.
import { aStar, engines, InputError, type Solutions } from '@statespace/core';
import { answerOf, asFlag, loadSolver, wasAborted } from '@statespace/node/tools';
import {
  forgetCalls,
  nameMoves,
  RULE_NAMES,
  withoutAlias,
  type AnyProblem,
  type ResultLine,
  type Solver,
} from '@statespace/solver';
import { count, counted } from '@statespace/text';
import type { Command } from 'commander';
import { wholeNumber } from '../flags/values.js';
import type { Subject } from '../flags/puzzle-command.js';
import { setupFrom, type SearchFlags } from '../flags/search-flags.js';
import { instancesOf } from '../input/instances.js';
import {
  answerData,
  answerText,
  field,
  instanceText,
  movesText,
  titleOf,
} from '../output/answer-text.js';
import { Exit } from '../output/failure.js';
import { harmless, print } from '../output/print.js';
import { reportingCache } from '../output/table-cache.js';
import { untilCtrlC } from '../output/until-ctrl-c.js';

export interface AllFlags extends SearchFlags {
  readonly all?: boolean;
  readonly list?: number;
  readonly json?: boolean;
  readonly steps?: boolean;
}

const LISTED = 100;

export function addAllFlags(command: Command): Command {
  return command
    .option('--all', 'count the least-cost solutions, and list them in move order')
    .option('--list <n>', `with --all, how many to list (default: ${LISTED})`, wholeNumber(0));
}

export async function solveAll(subject: Subject, flags: AllFlags): Promise<void> {
  const { engine = 'a-star' } = flags;
  const isAStar = engines.get(withoutAlias(engine)) === aStar;
  const unfit = isAStar ? RULE_NAMES.find((rule) => flags[rule] !== undefined) : 'engine';
  if (unfit) throw new InputError(`--all runs an A* of its own; leave out ${asFlag(unfit)}`);

  const { puzzle } = subject;
  const { instances, fault } = await instancesOf(subject);
  const setup = setupFrom(subject, { ...flags, engine });
  const solver = await loadSolver(setup, { cache: reportingCache() });
  for (const [place, instance] of instances.entries()) {
    const { problem } = instance;
    if (!flags.json) {
      await print(
        harmless(
          titleOf(instance, place, instances.length) +
            instanceText(puzzle, problem, subject.options),
        ),
      );
    }
    const { answer, solutions } = search(solver, problem, flags.steps === true && !flags.json);
    if (answer.line.status === 'stopped') process.exitCode = Exit.Unanswered;
    const listed = namedSolutions(solver, problem, solutions, flags.list ?? LISTED);
    if (flags.json) await printJson(answerData(answer, puzzle, instance), solutions, listed);
    else {
      await print(harmless(answerText(answer, puzzle, problem)));
      if (solutions) await printList(solutions, listed, problem);
    }
    if (wasAborted(answer)) return;
  }
  if (fault) throw fault;
}

/** The answer is the first of the solutions. */
function search(solver: Solver, problem: AnyProblem, drawsSteps: boolean) {
  const chosen = solver.choose(problem);
  // A count that rests on a heuristic known to overestimate would mean nothing.
  const warning = `the heuristic ${chosen.heuristic} overestimates here, so it was not used`;
  const plan = solver.prepare(
    problem,
    chosen.warning ? { ...chosen, heuristic: 'zero', warning } : chosen,
  );
  const result = untilCtrlC((signal) => plan.startAll!({ signal }));
  forgetCalls();

  const solutions = result.status === 'solved' ? result : undefined;
  const [first] = solutions?.paths() ?? [];
  const asOne =
    result.status === 'solved'
      ? ({ status: 'solved', ...first, guarantee: 'least-cost', stats: result.stats } as const)
      : result.status === 'stopped'
        ? { ...result, closest: { moves: [], states: [problem.start], cost: 0 } }
        : result;
  return { answer: answerOf(solver, problem, plan, asOne, drawsSteps), solutions };
}

function* namedSolutions(
  { puzzle, setup }: Solver,
  problem: AnyProblem,
  solutions: Solutions<unknown, unknown> | undefined,
  most: number,
): Generator<string[]> {
  for (const path of solutions?.paths() ?? []) {
    if (most-- === 0) return;
    yield nameMoves(puzzle, path, problem, setup.options);
  }
}

/** The line is written as its solutions are made, since there may be more than memory holds. */
async function printJson(
  head: ResultLine,
  solutions: Solutions<unknown, unknown> | undefined,
  listed: Iterable<string[]>,
): Promise<void> {
  if (head.status === 'stopped') return print(`${JSON.stringify(head)}\n`);
  const counts = {
    count: String(solutions?.count ?? 0),
    fewestMovesOnly: solutions?.fewestMovesOnly || undefined,
  };
  await print(`${JSON.stringify({ ...head, ...counts }).slice(0, -1)},"solutions":[`);
  let separator = '';
  for (const moves of listed) {
    await print(separator + JSON.stringify(moves));
    separator = ',';
  }
  await print(']}\n');
}

async function printList(
  solutions: Solutions<unknown, unknown>,
  listed: Iterable<string[]>,
  problem: AnyProblem,
): Promise<void> {
  const through = `${count(solutions.count)}, through ${counted(solutions.states().length, 'state')}`;
  const proviso = solutions.fewestMovesOnly
    ? '\nthose with the fewest moves: a cycle that costs nothing makes the rest endless'
    : '';
  await print(field('solutions', through + proviso));
  let printed = 0;
  for (const moves of listed) {
    await print(harmless(field(count(++printed).padStart(9), movesText(moves, problem))));
  }
  const rest = solutions.count - BigInt(printed);
  if (printed > 0 && rest > 0n) await print(field('', `and ${count(rest)} more; raise --list`));
}
