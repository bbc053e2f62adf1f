import { engines } from '@statespace/core';
import { fileIn } from '@statespace/solver';
import { builtInDescription, parameterOf, type Description } from './engine-notes.js';
import { heuristicLabel } from './puzzles.js';
import {
  EDITED,
  FILE,
  OWN,
  type Contestant,
  type Posed,
  type ChosenRules,
  type RunSetup,
} from './setup.js';
import { userFiles } from './user-files.js';

/** How a search is drawn: on the puzzle's map, as a tree of states or of dots, or by its bounds. */
export const PICTURES = ['map', 'tree', 'outline', 'chart'] as const;
export type Picture = (typeof PICTURES)[number];

/** The costs with which a grid can be painted. */
export const BRUSHES = [1, 2, 3, 5, 9];

/** What the page shows, which is all that a link holds. */
export interface View extends Posed {
  readonly rules: ChosenRules;
  /** One to step through, or two to race. */
  readonly contestants: readonly Contestant[];
  readonly code: string;
  readonly picture: Picture;
  /** The cost that a drag on a grid paints. Without one, it draws walls. */
  readonly brush?: number;
  /** The number of expansions made. `Infinity` is the end. */
  readonly step: number;
  /** Only the picture and the step controls are shown. */
  readonly isEmbedded?: true;
  /** The reader is asked for each expansion before it is shown. */
  readonly isPredicting?: true;
}

/** What the code in the editor stands for. */
export type Role = 'problem' | 'heuristic' | 'engine';

/** An engine in a file is taken to use one, since only a worker may run the file to find out. */
export const usesHeuristic = ({ engine }: Contestant): boolean =>
  engines.get(engine)?.usesHeuristic ?? true;

function roleFor(puzzle: string, contestant: Contestant): Role | undefined {
  if (puzzle === OWN) return 'problem';
  if (contestant.engine === OWN) return 'engine';
  return usesHeuristic(contestant) && contestant.heuristic === OWN ? 'heuristic' : undefined;
}

export const roleOfCode = ({ puzzle, contestants }: View): Role | undefined =>
  contestants.map((contestant) => roleFor(puzzle, contestant)).find(Boolean);

/** A contestant's search, or nothing while it needs code that the reader has not run. */
export function setupOf(view: View, contestant: Contestant, code?: string): RunSetup | undefined {
  const { puzzle, instance, pick, variations, rules } = view;
  const needsCode = roleFor(puzzle, contestant) !== undefined;
  if (needsCode && code === undefined) return undefined;
  const puzzleFile = puzzle === OWN ? EDITED : puzzle === FILE ? userFiles.puzzle : undefined;
  const named = [puzzleFile, fileIn(contestant.engine), fileIn(contestant.heuristic)];
  const sources = Object.fromEntries([
    ...Object.entries(userFiles.sources).filter(([name]) => named.includes(name)),
    ...(needsCode ? [[EDITED, { code }]] : []),
  ]);
  return { ...contestant, puzzle, instance, pick, variations, rules, sources, puzzleFile };
}

export const engineLabel = (name: string): string =>
  builtInDescription(name)?.title ?? (name === OWN ? 'Your own' : name);

/** `description` is of an engine that is not built in, once a worker has loaded it. */
export function titleOf(puzzle: string, contestant: Contestant, description?: Description): string {
  const engine = builtInDescription(contestant.engine) ?? description;
  const parameter = parameterOf(contestant, engine);
  const label =
    (engine?.title ?? engineLabel(contestant.engine)) + (parameter ? ` (${parameter})` : '');
  if (engine?.usesHeuristic === false) return label;
  return `${label} · ${heuristicLabel(puzzle, contestant.heuristic)}`;
}

/** The gesture of an edit by keyboard. An unbroken run of them is one version. */
export const TYPING = Symbol('typing');
/** The gesture of typing or pasting over a whole text. It begins a new run of typing. */
export const RETYPING = Symbol('retyping');
/** The gesture of Undo and Redo, which make no new version. */
export const RECALLING = Symbol('recalling');

/** What a part of the page is given so that it can show the view and change it. */
export interface ViewProps {
  readonly view: View;
  /** Changes that share a `gesture` are undone together. */
  change(part: Partial<View>, gesture?: unknown): void;
}
