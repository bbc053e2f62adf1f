// Fits an engine's pseudocode to the rules in force. `EngineDescription.pseudocode` explains the marks.
import { capitalised } from '@statespace/text';
import type { EngineNotes } from './engine-notes.js';
import { layoutOf } from './layouts.js';
import type { NarratedKind } from './narration.js';
import { DUPLICATES, ruleClauses, tiesText } from './wording.js';

export interface PseudocodeLine {
  readonly indent: number;
  readonly text: string;
  /** The words after its `#` that say which events light it. */
  readonly tags: readonly string[];
}

/** The lines, and as `notes` the rules in force that the lines do not state. */
export function pseudocodeOf(engine: EngineNotes): { lines: PseudocodeLine[]; notes: string[] } {
  const { isBare, ranksBy, ties, goalTest, duplicates, moveOrder, usualRules } = engine;
  if (isBare) {
    return {
      lines: [],
      notes: ['This engine is a plain function, so only its calls can be seen.'],
    };
  }
  const source = engine.pseudocode ?? layoutOf(engine).pseudocode;
  const sortsChildren = !ranksBy && (ties === 'alphabetical' || ties === 'path');
  const statesGoalTest = source.includes('goalTest=') || goalTest === usualRules.goalTest;
  const notes = [
    moveOrder && `moves are tried in the order ${moveOrder}`,
    sortsChildren && `children are ${moveOrder ? 'otherwise ' : ''}tried alphabetically`,
    engine.prunesMoves && 'a move is not tried where other moves do the same for no more',
    ranksBy && !source.includes('{ties}') && tiesText(engine),
    ...ruleClauses({
      duplicates: source.includes('{duplicate}') ? undefined : duplicates,
      goalTest: statesGoalTest ? undefined : goalTest,
    }),
  ];
  return {
    lines: linesOf(source, engine),
    notes: notes.flatMap((note) => (note ? `${capitalised(note)}.` : [])),
  };
}

function linesOf(source: string, engine: EngineNotes): PseudocodeLine[] {
  const { f, ranksBy, ties, goalTest, duplicates, parameter, setting } = engine;
  const fillings = Object.entries({
    '{f}': f,
    '{ties}': ranksBy && tiesText(engine),
    '{duplicate}': DUPLICATES[duplicates].test,
  });
  const inForce = { ties, goalTest, duplicates, ...(parameter && { [parameter.option]: setting }) };
  const conditions = Object.entries(inForce).map((pair) => pair.join('='));
  const rows = source.split('\n').filter((row) => row.trim());
  const margin = Math.min(...rows.map((row) => row.search(/\S/)));
  return rows.flatMap((row) => {
    const [code, marks = ''] = row.slice(margin).split(/\s+#/);
    const tags = marks.trim().split(/\s+/);
    if (tags.some((tag) => tag.includes('=') && !conditions.includes(tag))) return [];
    if (fillings.some(([mark, words]) => !words && code.includes(mark))) return [];
    const text = fillings.reduce(
      (line, [mark, words]) => line.replaceAll(mark, () => words!),
      code,
    );
    return { indent: text.search(/\S/) / 2, text: text.trim(), tags };
  });
}

/** The tags that an event lights besides its type. */
const FURTHER_TAGS: Partial<Record<NarratedKind['fate'], string>> = {
  start: 'first',
  restart: 'again',
  back: 'duplicate',
};

export function isRunBy({ tags }: PseudocodeLine, { type, fate }: NarratedKind): boolean {
  // Returning a goal does not find it a second time.
  if (fate === 'return') return tags.includes(fate);
  return tags.includes(type) || tags.includes(FURTHER_TAGS[fate] ?? type);
}

export function timesRun(line: PseudocodeLine, events: readonly NarratedKind[]): number {
  // Both sides of a search report its start and their meeting, each of which happens once.
  const isEcho = ({ type, side }: NarratedKind) =>
    side === 'backward' && (type === 'start' || type === 'meet');
  return events.filter((event) => isRunBy(line, event) && !isEcho(event)).length;
}
