import { verify, type Verdict } from '@statespace/check';
import { InputError } from '@statespace/core';
import {
  drawState,
  forgetCalls,
  nameMoves,
  namingOf,
  watched,
  type AnyProblem,
  type AnyResult,
  type Solver,
} from '@statespace/solver';
import { interruptibly, loadSolver } from '@statespace/node/tools';
import { cost } from '@statespace/text';
import type { Command } from 'commander';
import { puzzleCommand, subjectOf, type Subject } from '../flags/puzzle-command.js';
import {
  addEngineFlags,
  addLimitFlags,
  addRuleFlags,
  setupFrom,
  type SearchFlags,
} from '../flags/search-flags.js';
import { soleInstanceOf } from '../input/instances.js';
import { readText, STANDARD_INPUT } from '../input/read-text.js';
import { costText, field, instanceText, movesText, STOPPED_BY } from '../output/answer-text.js';
import { Exit } from '../output/failure.js';
import { countsText } from '../output/counts-text.js';
import { harmless, print } from '../output/print.js';
import { showStatus } from '../output/status-line.js';
import { reportingCache } from '../output/table-cache.js';
import { verifyOrder } from './verify-order.js';

type AnyVerdict = Verdict<unknown, unknown>;

interface Flags extends SearchFlags {
  readonly moves?: string;
  readonly movesFile?: string;
  readonly order?: string;
  readonly json?: boolean;
}

const MOST_LEGAL_SHOWN = 20;

export function addVerify(program: Command): void {
  const command = puzzleCommand(program, 'verify')
    .description('measure moves from anywhere against the optimum, or mark an order of expansion')
    .option('--moves <moves>', 'as in uldr, "A B C", or a JSON or Python list')
    .option('--moves-file <path>', 'read the moves from a file; - is standard input')
    .option(
      '--order <states>',
      'the states that --engine expands, as in "S A B"; the goal is optional',
    );
  addRuleFlags(addLimitFlags(addEngineFlags(command)))
    .option('--json', 'print a line of JSON')
    .action(async () => {
      const [subject, flags] = [await subjectOf(command), command.opts<Flags>()];
      if (flags.order === undefined) return verifyMoves(subject, flags);
      if ((flags.moves ?? flags.movesFile) !== undefined) {
        throw new InputError('give moves or an --order, not both');
      }
      return verifyOrder(subject, flags.order, flags);
    });
}

async function movesFrom({ moves, movesFile }: Flags, { instance, file, only }: Subject) {
  if ((moves === undefined) === (movesFile === undefined)) {
    throw new InputError('give the moves once: with --moves, as in --moves uldr, or --moves-file');
  }
  const readsInstance = !only && instance === undefined && file === STANDARD_INPUT;
  if (movesFile === STANDARD_INPUT && readsInstance) {
    throw new InputError('standard input can bring the moves or the instance, but not both');
  }
  return moves ?? readText(movesFile!);
}

/** Moves such as "7 left" show by themselves that they name the tile, and not the blank. */
function namingAs(moves: string, subject: Subject): Subject {
  const { puzzle, options, isUsers } = subject;
  const namesTiles =
    !isUsers && puzzle.options?.moveNames && /\d (up|down|left|right)/i.test(moves);
  return namesTiles ? { ...subject, options: { moveNames: 'tile', ...options } } : subject;
}

async function verifyMoves(given: Subject, flags: Flags): Promise<void> {
  const moves = await movesFrom(flags, given);
  const subject = namingAs(moves, given);
  const { puzzle, options, isUsers } = subject;
  const { problem } = await soleInstanceOf(subject);
  const solver = await loadSolver(setupFrom(subject, flags), {
    cache: reportingCache(),
    poll: (work) => showStatus(() => `finding the optimum: ${countsText(work.stats)}`),
  });
  const { nameMove } = namingOf(puzzle, problem, options);
  const say = (text: string) => (flags.json ? undefined : print(harmless(text)));

  // The replay is shown first, since the optimum may be far out of reach.
  let verdict = verify(isUsers ? watched(problem) : problem, moves, { nameMove, maxNodes: 0 });
  forgetCalls();
  if (verdict.illegal?.fault) throw new InputError(`the moves: ${verdict.illegal.fault}`);
  await say(instanceText(puzzle, problem, options) + replayText(verdict, subject, problem));
  let search: AnyResult | undefined;
  if (verdict.status === 'solved') {
    const engine = () => (search = searchUntilCtrlC(solver, problem));
    verdict = verify(problem, verdict.moves, { nameMove, engine });
    await say(optimumText(verdict, search));
  }
  if (verdict.status !== 'solved' || search?.status === 'stopped')
    process.exitCode = Exit.Unanswered;
  if (!flags.json) return;
  const { states, ...line } = verdict;
  const lowerBound = search?.status === 'stopped' ? search.lowerBound : undefined;
  const named = nameMoves(puzzle, verdict, problem, options);
  await print(`${JSON.stringify({ ...line, moves: named, lowerBound })}\n`);
}

function searchUntilCtrlC(solver: Solver, problem: AnyProblem): AnyResult {
  const plan = solver.prepare(problem);
  let result: AnyResult | undefined;
  interruptibly(() => (result = plan.run()), { onCtrlC: true });
  return result ?? solver.brokenOff(problem, 'aborted', 0);
}

function replayText(
  verdict: AnyVerdict,
  { puzzle, options }: Subject,
  problem: AnyProblem,
): string {
  const { status, illegal, moves, states } = verdict;
  const names = nameMoves(puzzle, verdict, problem, options);
  const made =
    moves.length === 0 ? '' : field(illegal ? 'legal' : 'moves', movesText(names, problem));
  if (status === 'solved') {
    return made + field('result', 'solved') + field('cost', costText(verdict.cost, moves));
  }
  const reached = made + field('reached', drawState(puzzle, states.at(-1), problem, options));
  if (illegal) {
    const { number, move, legal } = illegal;
    const more = legal.length > MOST_LEGAL_SHOWN ? ', …' : '';
    const choices = `the legal moves are ${legal.slice(0, MOST_LEGAL_SHOWN).join(', ')}${more}`;
    const why = legal.length > 0 ? choices : 'no move is';
    return reached + field('result', `move ${number}, ${move}, is not legal there; ${why}`);
  }
  const passed = states.findIndex((state) => problem.isGoal(state));
  const hint = passed > 0 ? `; they leave a goal after move ${passed}` : '';
  return reached + field('result', `not solved: the moves are legal, but that is no goal${hint}`);
}

function optimumText(verdict: AnyVerdict, search: AnyResult | undefined): string {
  const { optimum, excess } = verdict;
  if (optimum !== undefined) {
    const gap = excess ? `these moves cost ${cost(excess)} more` : 'these moves are optimal';
    return field('optimum', `${cost(optimum)}: ${gap}`);
  }
  if (search?.status === 'stopped') {
    const bound = search.lowerBound > 0 ? `at least ${cost(search.lowerBound)}` : 'unknown';
    return field('optimum', `${bound}: the search stopped ${STOPPED_BY[search.reason]}`);
  }
  const isBeaten = search?.status !== 'solved' || search.cost > verdict.cost;
  const why = isBeaten
    ? 'the search found nothing as good as these moves; if it should have, run statespace check'
    : `the search found a path that costs ${cost(search.cost)}, but does not guarantee the least cost`;
  return field('optimum', `unknown: ${why}`);
}
