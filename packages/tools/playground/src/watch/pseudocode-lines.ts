import { isRanked, pseudocodeLines, RULE_TEXT, tiesText } from '@statespace/solver';
import { capitalised } from '@statespace/text';
import type { EngineNotes } from '../view/engine-notes.js';
import type { NarratedEvent } from '../worker/messages.js';

export interface Line {
  readonly indent: number;
  readonly text: string;
  /** Whether an event is this line being run. */
  runs(event: NarratedEvent): boolean;
}

const DROPPED = {
  none: undefined,
  parent: 'it is node’s parent',
  path: 'it is on node’s path',
  generated: 'reached before',
  expanded: 'expanded before',
  reopen: 'reached as cheaply',
};

/** An engine's pseudocode under the rules that it is following, and what the lines leave unsaid. */
export function pseudocodeOf(engine: EngineNotes): { lines: Line[]; notes: string[] } {
  const { pseudocode, duplicates, ties, hasOtherGoalTest, goalTest, moveOrder } = engine;
  if (engine.isBare) {
    return {
      lines: [],
      notes: ['This engine is a plain function, so only its calls can be seen.'],
    };
  }
  const sortsChildren = !isRanked(engine) && (ties === 'alphabetical' || ties === 'path');
  // The usual lines say these themselves.
  const rules = [
    isRanked(engine) && tiesText(engine, ties),
    RULE_TEXT.duplicates[duplicates],
    hasOtherGoalTest && RULE_TEXT.goalTest[goalTest],
  ];
  const notes = [
    moveOrder && `moves are tried in the order ${moveOrder}`,
    sortsChildren && `children are ${moveOrder ? 'otherwise ' : ''}tried alphabetically`,
    engine.prunesMoves && 'a move is not tried where other moves do the same for no more',
    ...(pseudocode ? rules : []),
  ];
  return {
    lines: parsed(pseudocode ?? usualFor(engine)),
    notes: notes.flatMap((note) => (note ? `${capitalised(note)}.` : [])),
  };
}

/** The form is that of an engine's description: what follows `#` are the events that light a line. */
function parsed(pseudocode: string): Line[] {
  return pseudocodeLines(pseudocode).map(({ text, events }) => ({
    indent: text.search(/\S/) / 2,
    text: text.trim(),
    runs: ({ type, id, parent, side }) =>
      events.includes(type === 'back' ? 'duplicate' : type) ||
      (type === 'start' &&
        parent === null &&
        !side &&
        events.includes(id === 0 ? 'first' : 'again')),
  }));
}

/** A line that the rules have no use for is left blank. */
function usualFor(engine: EngineNotes): string {
  const { layout, goalTest, duplicates, ties, f } = engine;
  const skip = DROPPED[duplicates] ? `skip it if ${DROPPED[duplicates]} # duplicate` : '';
  const early = goalTest === 'generate' ? 'if it is a goal: return it # goal' : '';
  const late = goalTest === 'expand' ? 'if node is a goal: return it # goal' : '';
  if (layout === 'passes') {
    return `
      bound ← f(start), f = ${f} # first
      repeat: visit(start), then
        bound ← lowest f cut off # again
      visit(node): # expand
        ${late}
        for each child of node:
          ${skip}
          ${early}
          if f > bound: cut it off # prune
          else: visit(child) # generate`;
  }
  if (layout === 'path') {
    return `
      visit(start) # start
      visit(node):
        ${late}
        perhaps give it up # prune
        for each child of node: # expand
          ${skip}
          list it, with f = ${f} # generate
          ${early}
        visit some of those listed`;
  }
  if (layout === 'queue' && engine.searchesBackward) {
    return `
      frontiers ← [start] and [goal] # start goal
      while neither is empty:
        side ← the smaller frontier
        for each node in its layer: # expand
          for each child of node:
            ${skip}
            add it to the next layer # generate
            if both sides have it: join # meet`;
  }
  const choice = { queue: 'the oldest', stack: 'the deepest', 'priority-queue': `lowest ${f}` };
  return `
    frontier ← [start] # start
    while frontier is not empty:
      node ← take ${choice[layout]} # expand
        ${isRanked(engine) ? tiesText(engine, ties) : ''}
      ${late}
      for each child of node:
        ${skip}
        ${isRanked(engine) ? 'put it in the frontier' : 'add it at the back'} # generate improve reopen
        ${early}`;
}
