// All that a student must be told to arrive at the key.
import { isRanked, pseudocodeLines, RULE_TEXT, tiesText } from '@statespace/solver';
import { capitalised } from '@statespace/text';
import { markup, type Markup } from '@statespace/text/html';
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

const sentences = (clauses: readonly string[]) =>
  clauses.map((text) => `${capitalised(text)}.`).join(' ');

function rulesFor({ description, rules }: Method): string[] {
  return [
    ...(isRanked(description) ? [tiesText(description, rules.ties)] : []),
    ...(description.searchesBackward ? [] : [RULE_TEXT.goalTest[rules.goalTest]]),
    RULE_TEXT.duplicates[rules.duplicates],
  ];
}

function procedureOf({ description }: Method): Markup | string {
  const { layout, f, pseudocode, searchesBackward } = description;
  if (pseudocode) {
    return markup`<pre>${pseudocodeLines(pseudocode).map(({ text }) => markup`${text}\n`)}</pre>`;
  }
  if (searchesBackward) {
    return (
      'Search from S and back from G, a whole layer at a time on the side with the smaller frontier ' +
      '(from S if they are equal). Stop on generating a state that the other side has reached.'
    );
  }
  return {
    queue: 'Take states first in, first out.',
    'priority-queue': `Take the state with the lowest ${f}.`,
    stack: 'Take the deepest state.',
    path: 'Go depth first.',
    passes:
      `Go depth first, and cut off any state whose ${f} is above the bound. The first bound is ` +
      'that of S, and each later pass takes the least that was cut off.',
  }[layout];
}
