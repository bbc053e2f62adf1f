// All that a student must be told to arrive at the key.
import { capitalised } from '@statespace/text';
import { markup, type Markup } from '@statespace/text/html';
import { layoutOf } from '../layouts.js';
import { pseudocodeOf } from '../pseudocode.js';
import { ruleClauses, tiesText } from '../wording.js';
import type { Method } from './exercises.js';
import type { Quiz } from './sheet.js';

export function rulesText({ methods, moveOrder }: Quiz): Markup {
  const rules = methods.map(rulesFor);
  const shared = rules[0].filter((rule) => rules.every((own) => own.includes(rule)));
  const first = moveOrder ? `in the order ${moveOrder}, and any others ` : '';
  const general =
    `To expand a state is to generate its children, ${first}in alphabetical order. ` +
    `The cost of the path so far is g. ${sentences(shared)}`;
  const each = methods.map((method, at) => {
    const own = rules[at].filter((rule) => !shared.includes(rule));
    return markup`<dt>${method.title}</dt><dd>${procedureOf(method)} ${sentences(own)}</dd>`;
  });
  return markup`<dl><dt>Every search</dt><dd>${general}</dd>${each}</dl>`;
}

const LETTERS_IN_A_LINE = 92;

/** About how many lines the rules take in print, with half a line between two searches. */
export function linesOfRules(quiz: Quiz): number {
  const entries = rulesText(quiz).source.split('<dd>').slice(1);
  const lines = entries.flatMap((entry) => entry.split('</dd>')[0].split(/\n|<\/pre>/));
  const wrapped = lines.map(({ length }) => Math.ceil(length / LETTERS_IN_A_LINE));
  return wrapped.reduce((sum, more) => sum + more, entries.length / 2);
}

const sentences = (clauses: readonly string[]) =>
  clauses.map((text) => `${capitalised(text)}.`).join(' ');

function rulesFor({ engine }: Method): string[] {
  const { ranksBy, searchesBackward, goalTest, duplicates } = engine;
  return [
    ...(ranksBy ? [tiesText(engine)] : []),
    ...ruleClauses({ goalTest: searchesBackward ? undefined : goalTest, duplicates }),
  ];
}

function procedureOf({ engine }: Method): Markup | string {
  if (!engine.pseudocode) return layoutOf(engine).procedure.replace('{f}', () => engine.f);
  const lines = pseudocodeOf(engine).lines.map(({ indent, text }) => ' '.repeat(2 * indent) + text);
  return markup`<pre>${lines.join('\n')}</pre>`;
}
