import {
  asFlag,
  solveBatch,
  wasAborted,
  type Answered,
  type NumberedInstance,
} from '@statespace/node/tools';
import { count } from '@statespace/text';
import { advised } from '@statespace/text/advice';
import type { Command } from 'commander';
import { puzzleCommand, subjectOf, type Subject } from '../flags/puzzle-command.js';
import {
  addEngineFlags,
  addLimitFlags,
  addRuleFlags,
  jobsOption,
  setupFrom,
} from '../flags/search-flags.js';
import { streamOf } from '../input/instances.js';
import { answerData, answerText, field, instanceText, noticeText } from '../output/answer-text.js';
import { Exit } from '../output/failure.js';
import { countsText } from '../output/counts-text.js';
import { harmless, note, print } from '../output/print.js';
import { isQuiet, showStatus } from '../output/status-line.js';
import { reportingCache } from '../output/table-cache.js';
import { addAllFlags, solveAll, type AllFlags } from './solve-all.js';

interface Flags extends AllFlags {
  readonly jobs: number;
}

const HELP = `
If you name no engine and the proof takes long, a good solution is printed first.
--engine anytime spends all the time, up to --timeout, on better solutions.`;

export function addSolve(program: Command): void {
  const command = puzzleCommand(program, 'solve').description('find the moves that solve a puzzle');
  addAllFlags(addRuleFlags(addLimitFlags(addEngineFlags(command))))
    .option('--steps', 'draw the state after each move')
    .option('--json', 'print a line of JSON for each instance')
    .addOption(jobsOption('the most threads for a batch, or for one long IDA*'))
    .addHelpText('after', HELP)
    .action(async () => solve(await subjectOf(command), command.opts()));
}

async function solve(subject: Subject, flags: Flags): Promise<void> {
  if (flags.all || flags.list !== undefined) return solveAll(subject, flags);
  const { puzzle } = subject;
  const { instances, count: total, text, fault } = await streamOf(subject, { saysHow: true });
  const isAlone = total === 1;
  let answered = 0;
  let interruptedAt: number | undefined;

  const heading = ({ name, problem }: NumberedInstance) =>
    (isAlone && (name === '1' || subject.only) ? '' : field('instance', name)) +
    instanceText(puzzle, problem, subject.options);

  function textOf([instance, answer]: Answered): string {
    answered++;
    if (wasAborted(answer)) interruptedAt ??= answered;
    if (answer.line.status === 'stopped') process.exitCode = Exit.Unanswered;
    if (flags.json) return `${JSON.stringify(answerData(answer, puzzle, instance))}\n`;
    const before = isAlone ? '' : (answered > 1 ? '\n' : '') + heading(instance);
    return harmless(before + answerText(answer, puzzle, instance.problem));
  }

  const tally = () => `${count(answered)} of ${count(total)} done`;
  const groups = await solveBatch({
    setup: setupFrom(subject, flags),
    instances,
    count: total,
    text,
    jobs: flags.jobs,
    drawsSteps: flags.steps === true && !flags.json,
    cacheWith: reportingCache,
    onSolution: isQuiet
      ? undefined
      : ({ name, problem }, found) =>
          note((isAlone ? '' : `instance ${name}: `) + noticeText(found, problem)),
    onProgress: (stats) => showStatus(() => (isAlone ? '' : `${tally()}; `) + countsText(stats)),
    onAdvice: (remedy) => note(advised('this search is large', [remedy], asFlag)),
  });
  // A lone board is shown before its search, which may be long.
  if (isAlone && !flags.json) await print(harmless([...instances].map(heading).join('')));
  for await (const group of groups) {
    await print(group.map(textOf).join(''));
    if (answered < total && !interruptedAt) showStatus(tally);
  }
  if (interruptedAt) {
    if (!isAlone) note(`interrupted at instance ${count(interruptedAt)} of ${count(total)}`);
  } else if (fault) throw fault;
}
