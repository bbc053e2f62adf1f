// Marks programs in any language: an instance goes in on standard input, and moves come out.
import { verify } from '@statespace/check';
import { exceeds, InputError } from '@statespace/core';
import { commandFor, FILE, SupervisedChild, wordsOf, type ChildExit } from '@statespace/node/child';
import { namingOf } from '@statespace/solver';
import { cost, counted } from '@statespace/text';
import { breachIn, childLimitsOf, endedBy, type SubmissionLimits } from './limits.js';
import { failed, type Mark } from './mark.js';
import type { Exam, ExamQuestion } from './exam.js';

const UNSOLVABLE = /^(unsolvable|no solution)\.?$/i;

/** `inputs` has, for each question, the text that a program reads. */
export function programMarker(
  exam: Exam,
  inputs: readonly string[],
  limits: SubmissionLimits,
  run = FILE,
) {
  const words = wordsOf(run);

  async function answer(file: string, input: string, spentMs: number): Promise<ChildExit> {
    const command = commandFor(words, file);
    const child = new SupervisedChild(command, childLimitsOf(limits), { detached: true });
    // A program need not read its input.
    child.process.stdin?.on('error', () => {}).end(`${input}\n`);
    child.startClock(limits.timeoutMs - spentMs);
    return child.exit;
  }

  return async (file: string): Promise<Mark> => {
    const began = performance.now();
    let [right, firstFault]: [number, Mark?] = [0];
    for (const [at, question] of exam.questions.entries()) {
      let exit: ChildExit;
      try {
        exit = await answer(file, inputs[at], performance.now() - began);
      } catch (error) {
        const cause = (error as NodeJS.ErrnoException).code;
        if (words[0].includes(FILE))
          return failed('error', `it cannot be run by itself (${cause})`);
        throw new InputError(`--run: ${words[0]} cannot be started (${cause}); is it installed?`);
      }
      const breach = breachIn(exit, limits);
      const fault = breach ?? faultIn(exit, question, exam);
      if (fault === undefined) right++;
      else firstFault ??= { ...fault, reason: `${fault.reason}, on instance ${question.name}` };
      if (breach) break;
    }
    return { ok: true, ...firstFault, right };
  };
}

function faultIn(
  { status, stdout, stderr }: ChildExit,
  { problem, optimum }: ExamQuestion,
  { puzzle, options }: Exam,
): Mark | undefined {
  if (status !== 0) return failed('error', endedBy(status) + lastWordsIn(stderr));
  const best = `the least cost is ${cost(optimum)}`;
  if (UNSOLVABLE.test(stdout.trim())) {
    return optimum === Infinity ? undefined : failed('false-unsolvable', best);
  }
  const { nameMove } = namingOf(puzzle, problem, options);
  const replay = (notation: boolean) =>
    verify(problem, stdout, { nameMove, notation, maxNodes: 0 });
  // From a program, `[R, U]` is a list and `r` is R, where a cuber means a commutator and a wide turn.
  const plain = replay(false);
  const verdict = plain.illegal && problem.readMoves ? replay(true) : plain;
  if (verdict.illegal) {
    const { number, move, fault } = verdict.illegal;
    return failed('illegal-move', fault ?? `move ${number}, ${move.slice(0, 40)}, is not legal`);
  }
  if (verdict.status === 'unfinished') {
    const due = optimum === Infinity ? ', and the answer is "unsolvable"' : '';
    return failed(
      'unfinished',
      `it gave ${counted(verdict.moves.length, 'move')}, to no goal${due}`,
    );
  }
  if (!exceeds(verdict.cost, optimum)) return undefined;
  return failed('not-optimal', `its moves cost ${cost(verdict.cost)}, but ${best}`);
}

/** Languages differ in where a crash puts its cause, but most call it an error or an exception. */
function lastWordsIn(stderr: string): string {
  const lines = stderr.trim().split(/\s*\n\s*/);
  const line = lines.findLast((each) => /error|exception/i.test(each)) ?? lines.at(-1);
  return line ? ` (${line.slice(0, 200)})` : '';
}
