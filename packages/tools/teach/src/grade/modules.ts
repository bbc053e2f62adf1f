// Marks heuristics and engines, each in a Node process of its own.
import { checkAndSolveSpace } from '@statespace/check';
import { InputError } from '@statespace/core';
import { plainCopy } from '@statespace/core/internal';
import { SupervisedChild } from '@statespace/node/child';
import { isFileName, isForeign } from '@statespace/solver';
import type { Assignment, MarkerReport } from './assignment.js';
import { breachIn, childLimitsOf, endedBy, type SubmissionLimits } from './limits.js';
import { failed, type Mark } from './mark.js';
import type { Exam } from './exam.js';

const MARKER = new URL('marker-main.js', import.meta.url);
/** Instances of one large puzzle mostly share their states, so one of them is enough. */
const ENOUGH_STATES = 100_000;

export function moduleMarker(
  exam: Exam,
  limits: SubmissionLimits,
  { role, guarantee }: Pick<Assignment, 'role' | 'guarantee'>,
  onProgress: (statesChecked: number) => void,
) {
  const { source, options } = exam;
  const questions = exam.questions.map(({ number, optimum }) => ({ number, optimum }));
  const checks = role === 'heuristic' ? checksFor(exam, onProgress) : [];
  const shared = { role, source, options, text: exam.text, questions, checks, guarantee };

  return async (file: string): Promise<Mark> => {
    if (role === 'engine' && !isFileName(file))
      return failed('error', 'it is not a .ts, .js or .mjs file');
    if (!isFileName(file) && !isForeign(file)) {
      return failed(
        'error',
        'it is not a .ts, .js, .mjs or .py file; for another language, give --run',
      );
    }
    const { timeoutMs, maxMemoryMb } = limits;
    const child = SupervisedChild.ofScript(
      MARKER,
      [`--max-old-space-size=${maxMemoryMb}`],
      childLimitsOf(limits),
      { stdio: ['ignore', 'pipe', 'pipe', 'ipc'], serialization: 'advanced', detached: true },
    );
    let latest: MarkerReport | undefined;
    child.process.on('message', (report: MarkerReport) => {
      // The time that Node and the puzzle take to load is not the submission's.
      if (latest === undefined) child.startClock(timeoutMs);
      latest = report;
      if (report.stage === undefined) child.kill();
    });
    // If it cannot be sent, the process is dying, and its exit says why.
    child.process.send({ ...shared, file } satisfies Assignment, () => {});
    const exit = await child.exit;
    const breach = breachIn(exit, limits);
    if (latest && latest.stage === undefined && !breach) return latest.mark;
    const death = breach ?? failed('exit', endedBy(exit.status));
    const when = latest?.stage ? `, while ${latest.stage}` : '';
    return { ...latest?.mark, ...death, reason: death.reason + when };
  };
}

/** Checks the puzzle once, so that no student is blamed for its faults or waits for it again. */
function checksFor(
  { questions }: Exam,
  onProgress: (states: number) => void,
): Assignment['checks'] {
  const checks = [];
  let states = 0;
  for (const { number, name, problem, optimum } of questions) {
    if (optimum === Infinity || states >= ENOUGH_STATES) continue;
    const { report, space } = checkAndSolveSpace(plainCopy(problem), { onProgress });
    if (!report.ok) {
      throw new InputError(`the puzzle has faults on instance ${name}; run statespace check on it`);
    }
    checks.push({ number, space });
    states += report.states;
  }
  if (checks.length > 0) return checks;
  throw new InputError('only a solvable instance can show an overestimate; give one');
}
