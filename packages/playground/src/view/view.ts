import { engines } from '@statespace/core';
import { figure } from '../figures.js';
import { ENGINES, type EngineNotes } from './engines.js';
import { PUZZLES, type PuzzleName } from './puzzles.js';
import { OWN, type Contestant, type Rules, type Setup, type Variations } from './setup.js';

/** How a search is drawn: on the puzzle's map, as a tree of states, or as a tree of dots. */
export const PICTURES = ['map', 'tree', 'outline'] as const;
export type Picture = (typeof PICTURES)[number];

/** What the page shows, which is all that a link holds. */
export interface View {
  readonly puzzle: PuzzleName;
  readonly instance: string;
  readonly variations: Variations;
  readonly rules: Rules;
  /** One to step through, or two to race. */
  readonly contestants: readonly Contestant[];
  readonly code: string;
  readonly picture: Picture;
  /** The number of expansions made. `Infinity` is the end. */
  readonly step: number;
}

export const usesHeuristic = ({ engine }: Contestant): boolean =>
  engines.get(engine)!.usesHeuristic;

export const needsCode = (puzzle: PuzzleName, contestant: Contestant): boolean =>
  puzzle === OWN || (usesHeuristic(contestant) && contestant.heuristic === OWN);

export const showsCode = ({ puzzle, contestants }: View): boolean =>
  contestants.some((contestant) => needsCode(puzzle, contestant));

/** A contestant's search, or nothing while it needs code that the reader has not run. */
export function setupOf(view: View, contestant: Contestant, code?: string): Setup | undefined {
  const { puzzle, instance, variations, rules } = view;
  const setup = { ...contestant, puzzle, instance, variations, rules };
  if (!needsCode(puzzle, contestant)) return setup;
  return code === undefined ? undefined : { ...setup, code };
}

/** An engine as it behaves under a course's rules. */
export function notesOf({ engine, rules, weight }: Setup): EngineNotes {
  const usual: EngineNotes = ENGINES[engine];
  const { ties = usual.ties, goalTest = usual.goalTest, duplicates = usual.duplicates } = rules;
  const neverReopens = duplicates === 'reopen' && usual.family !== 'best-first';
  return {
    ...usual,
    f: engine === 'weighted-a-star' ? `g + ${figure(weight)} × h` : usual.f,
    ties,
    goalTest,
    duplicates: neverReopens ? 'generated' : duplicates,
  };
}

export function titleOf(puzzle: PuzzleName, contestant: Contestant): string {
  const { engine, heuristic, weight } = contestant;
  const label =
    ENGINES[engine].label + (engine === 'weighted-a-star' ? ` (${figure(weight)})` : '');
  return usesHeuristic(contestant) ? `${label} · ${PUZZLES[puzzle].heuristics[heuristic]}` : label;
}

/** What a part of the page is given so that it can show the view and change it. */
export interface ViewProps {
  readonly view: View;
  change(part: Partial<View>): void;
}
