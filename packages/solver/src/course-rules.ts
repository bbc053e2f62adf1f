// An engine's rules as a lecturer states them, for the quiz, the marking of an order and the page.
import type { EngineDescription, Rules } from '@statespace/core/engine';

export const RULE_TEXT: { [Rule in keyof Rules]: Record<Rules[Rule], string> } = {
  ties: {
    'high-g': 'ties go to the highest g, then to the newest',
    fifo: 'ties go to the state that has waited longest',
    lifo: 'ties go to the newest state',
    alphabetical: 'ties go to the first state in alphabetical order',
    path: 'ties go to the first whole path in alphabetical order',
  },
  goalTest: {
    generate: 'the goal is tested for when a state is generated',
    expand: 'the goal is tested for when a state is taken to be expanded',
  },
  duplicates: {
    none: 'no child is dropped as a duplicate',
    parent: 'a child is dropped if it is the state just left',
    path: 'a child is dropped if it is already on its own path',
    generated: 'a child is dropped if it was generated before',
    expanded: 'no state is expanded twice',
    reopen:
      'a repeated state is dropped, unless its new route is cheaper: then it waits anew, even if it was expanded',
  },
};

export const RULE_NAMES = Object.keys(RULE_TEXT) as (keyof Rules)[];

/** Where f is g, equal f leaves no higher g to prefer. */
export const tiesText = ({ f }: Pick<EngineDescription, 'f'>, ties: Rules['ties']): string =>
  RULE_TEXT.ties[f === 'g' && ties === 'high-g' ? 'lifo' : ties];

/** Whether it orders its frontier by f, and so has ties to break. */
export const isRanked = ({ layout }: Pick<EngineDescription, 'layout'>): boolean =>
  layout === 'priority-queue' || layout === 'stack';

/** What an engine's guarantee asks of the heuristic. */
export const demandOf = ({ needsConsistency }: { readonly needsConsistency?: boolean }): string =>
  needsConsistency ? 'is consistent' : 'never overestimates';

/** The lines of a description's pseudocode, each with the types of event that follow its `#`. */
export function pseudocodeLines(pseudocode: string) {
  const rows = pseudocode.split('\n').filter((row) => row.trim());
  const margin = Math.min(...rows.map((row) => row.search(/\S/)));
  return rows.map((row) => {
    const [text, events = ''] = row.slice(margin).split(/\s+#/);
    return { text, events: events.trim().split(/\s+/) };
  });
}
