import { InputError } from '@statespace/core';
import type { Rules } from '@statespace/core/engine';
import { asFlag, loadSolver } from '@statespace/node/tools';
import { splitParameter } from '@statespace/solver';
import { label, notesOf, ruleClauses } from '@statespace/teach';
import { markOrder, type OrderVerdict } from '@statespace/teach/marking';
import type { Subject } from '../flags/puzzle-command.js';
import { setupFrom, type SearchFlags } from '../flags/search-flags.js';
import { soleInstanceOf } from '../input/instances.js';
import { choiceText, field } from '../output/answer-text.js';
import { Exit } from '../output/failure.js';
import { harmless, print } from '../output/print.js';
import { reportingCache } from '../output/table-cache.js';

const LONGEST_ORDER = 10_000;
const MOST_CONVENTIONS_SHOWN = 3;

export async function verifyOrder(
  subject: Subject,
  order: string,
  flags: SearchFlags & { readonly json?: boolean },
): Promise<void> {
  if (flags.engine === undefined) throw new InputError('say whose order it is, as in --engine bfs');
  if ((flags.maxNodes ?? flags.maxStored ?? flags.timeout) !== undefined) {
    throw new InputError('the search goes only as far as the order does, so leave out the limits');
  }
  if (order.length > LONGEST_ORDER) {
    throw new InputError(
      'that order is over 10,000 characters; compare it with trace --format order',
    );
  }
  const { problem } = await soleInstanceOf(subject);
  const solver = await loadSolver(setupFrom(subject, flags), { cache: reportingCache() });
  const plan = solver.prepare(problem);
  if (!plan.start) throw new InputError(`${plan.engine} looks answers up, in no order to mark`);
  const { description } = solver.engineOf(plan);
  const verdict = markOrder(plan, order, {
    nameOf: (state) => label({ puzzle: subject.puzzle, options: subject.options, problem }, state),
    engine: notesOf(description, flags, splitParameter(plan.engine).parameter),
  });
  if (verdict.status === 'wrong') process.exitCode = Exit.Unanswered;
  await print(
    flags.json
      ? `${JSON.stringify(verdict)}\n`
      : harmless(field('engine', choiceText(plan)) + verdictText(verdict)),
  );
}

function verdictText(verdict: OrderVerdict): string {
  const { status, step, expected, got, reason, rightUnder = [], isOrderGenerated } = verdict;
  if (status === 'correct') return field('result', 'correct');
  const conventions = rightUnder.slice(0, MOST_CONVENTIONS_SHOWN).map(conventionText);
  return (
    field(
      'result',
      `wrong at step ${step}: expected ${expected ?? 'the end'}, got ${got ?? 'the end'}`,
    ) +
    field('why', reason!) +
    (conventions.length > 0 ? field('right if', conventions.join('\nor ')) : '') +
    (isOrderGenerated && conventions.length === 0
      ? field('note', 'this is the order in which states are generated')
      : '')
  );
}

function conventionText(change: Partial<Rules>): string {
  const changed = Object.entries(change) as [keyof Rules, string][];
  return `${ruleClauses(change).join(', and ')} (${changed.map((each) => asFlag(...each)).join(' ')})`;
}
