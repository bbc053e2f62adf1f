// Compares the order of expansion that a student wrote with the engine's own.
import { readerOf } from '@statespace/check';
import type { Rules } from '@statespace/core/engine';
import { RULE_CHOICES, RULE_NAMES, type PreparedSearch } from '@statespace/solver';
import type { StepEvent } from '../steps.js';
import { workingOf, type Working } from '../working.js';
import { whyNot, type Context } from './why-not.js';

export interface OrderVerdict {
  readonly status: 'correct' | 'wrong';
  /** The first wrong step, counted from 1. */
  readonly step: number | null;
  /** `null` where the search is over. */
  readonly expected: string | null;
  /** `null` where the written order ends. */
  readonly got: string | null;
  readonly reason?: string;
  /** The smallest changes to the rules under which it is right. */
  readonly rightUnder?: Partial<Rules>[];
  /** It lists the states as they are generated. */
  readonly isOrderGenerated?: true;
}

export function markOrder(plan: PreparedSearch, text: string, context: Context): OrderVerdict {
  const { nameOf, engine } = context;
  // Each state takes at least one character, so the text cannot list more expansions than this.
  const maxNodes = text.length + 1;
  const working = workingOf(plan, engine, { maxNodes });
  const written = statesIn(text, working.events, nameOf);
  const place = firstWrong(working, written, nameOf);
  if (place === undefined) return { status: 'correct', step: null, expected: null, got: null };

  const isRightUnder = (rules: Partial<Rules>) => {
    const other = workingOf(plan, engine, { maxNodes, rules });
    return firstWrong(other, statesIn(text, other.events, nameOf), nameOf) === undefined;
  };
  const generated = working.events.filter(({ type }) => type === 'start' || type === 'generate');
  const isOrderGenerated =
    generated.length === written.length &&
    generated.every(({ state }, at) => nameOf(state) === written[at]);
  return {
    status: 'wrong',
    step: place + 1,
    expected: place < working.order.length ? nameOf(working.order[place].state) : null,
    got: written[place] ?? null,
    reason: whyNot(working, place, written[place], context),
    rightUnder: smallestChanges(context, isRightUnder),
    ...(isOrderGenerated && { isOrderGenerated }),
  };
}

function firstWrong({ order }: Working, written: readonly string[], nameOf: Context['nameOf']) {
  for (let place = 0; place < Math.max(order.length, written.length); place++) {
    const due: StepEvent | undefined = order[place];
    if (place === written.length && due?.type === 'goal') return undefined;
    if (due === undefined || nameOf(due.state) !== written[place]) return place;
  }
  return undefined;
}

/** The names in the text, up to the first that is no state of this search, which is left as typed. */
function statesIn(text: string, events: readonly StepEvent[], nameOf: Context['nameOf']): string[] {
  const states = new Map(events.map(({ state }) => [nameOf(state), state]));
  const spellings = [...states].flatMap(([name, state]) =>
    spellingsOf(name, state).map((spelling) => ({ name: spelling, move: state })),
  );
  const isUsed = (mark: string) => spellings.some(({ name }) => name.includes(mark));
  const spaced = text.replace(/->|[-–—>]/g, (mark) => (isUsed(mark) ? mark : ' '));
  const reader = readerOf(spaced, '');
  const written: string[] = [];
  for (let next = reader.next(spellings); next !== undefined; next = reader.next(spellings)) {
    if (typeof next === 'string') return [...written, next];
    written.push(nameOf(next.move));
  }
  return written;
}

/** A board may be written as a trace shows it, or as it is typed: with 0 for the blank. */
function spellingsOf(name: string, state: unknown): string[] {
  if (!Array.isArray(state) || !/^[\d./]+$/.test(name)) return [name];
  return ['.', '0', 'x', '_']
    .map((blank) => name.replace('.', blank))
    .flatMap((board) => [board, board.replaceAll('/', '')]);
}

/** Changes of one rule that pass the test; failing those, changes of two. */
function smallestChanges({ engine }: Context, test: (rules: Partial<Rules>) => boolean) {
  if (engine.isBare) return [];
  const changes = RULE_NAMES.map((rule) =>
    (engine.allows?.[rule] ?? RULE_CHOICES[rule])
      .filter((value) => value !== engine[rule])
      .map((value): Partial<Rules> => ({ [rule]: value })),
  );
  const single = changes.flat().filter(test);
  if (single.length > 0) return single;
  return changes
    .flatMap((ofRule, at) =>
      ofRule.flatMap((one) =>
        changes
          .slice(at + 1)
          .flat()
          .map((other) => ({ ...one, ...other })),
      ),
    )
    .filter(test);
}
