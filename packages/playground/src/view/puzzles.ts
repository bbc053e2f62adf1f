import { InputError, type Puzzle, type PuzzleOptions, type SearchProblem } from '@statespace/core';
import { puzzle as eightPuzzle } from '@statespace/eight-puzzle';
import { puzzle as graph, romania, type GraphProblem } from '@statespace/graph';
import { puzzle as grid, type GridProblem } from '@statespace/grid';
import { puzzle as magicSquare } from '@statespace/magic-square';
import { puzzle as slidingPuzzle } from '@statespace/sliding-puzzle';
import type { Setup } from './setup.js';

export type PuzzleName =
  'eight-puzzle' | 'fifteen-puzzle' | 'magic-square' | 'graph' | 'grid' | 'own';

export type Problem = SearchProblem<unknown, unknown>;

/** What the page knows of a puzzle, beyond its definition. */
export interface Offer {
  readonly label: string;
  /** Decides how its instances are edited and its states drawn. */
  readonly kind: 'sliding' | 'magic' | 'graph' | 'grid' | 'own';
  readonly definition?: Puzzle<unknown, unknown>;
  readonly fixedOptions?: PuzzleOptions;
  /** Their labels, by name. */
  readonly heuristics: Readonly<Record<string, string>>;
  /** What the page starts with. */
  readonly first: { readonly instance: string; readonly heuristic: string };
  /** Whether an instance is small enough to be drawn whole. */
  fitsMap?(problem: Problem): boolean;
}

const between = (labels: Record<string, string>) => ({
  zero: 'None (h = 0)',
  ...labels,
  own: 'Your own',
});

const SLIDING = {
  misplaced: 'Misplaced tiles',
  manhattan: 'Manhattan',
  'linear-conflict': 'Linear conflict',
};

/** Each definition is given only the states and problems that it made itself. */
const untyped = (definition: object) => definition as Puzzle<unknown, unknown>;

export const PUZZLES: Readonly<Record<PuzzleName, Offer>> = {
  'eight-puzzle': {
    label: 'Eight-puzzle',
    kind: 'sliding',
    definition: untyped(eightPuzzle),
    heuristics: between({ ...SLIDING, pdb: 'Pattern database' }),
    first: { instance: '1 5 2 / 4 0 6 / 7 3 8', heuristic: 'manhattan' },
  },
  'fifteen-puzzle': {
    label: '15-puzzle',
    kind: 'sliding',
    definition: untyped(slidingPuzzle),
    fixedOptions: { size: '4x4' },
    heuristics: between({ ...SLIDING, 'pdb:5-5-5': 'Pattern database (5-5-5)' }),
    first: { instance: '1 6 2 4 / 9 5 3 8 / 13 0 7 11 / 10 15 14 12', heuristic: 'manhattan' },
  },
  'magic-square': {
    label: 'Magic square',
    kind: 'magic',
    definition: untyped(magicSquare),
    heuristics: between({ pattern: 'Pattern database' }),
    first: { instance: '2 6 8 4 5 7 3 1', heuristic: 'pattern' },
  },
  graph: {
    label: 'Graph',
    kind: 'graph',
    definition: untyped(graph),
    heuristics: between({ estimates: 'The graph’s estimates' }),
    first: { instance: romania, heuristic: 'estimates' },
    fitsMap: ({ graph }: GraphProblem) => graph.nodes.length <= 100 && graph.edges.length <= 250,
  },
  grid: {
    label: 'Grid',
    kind: 'grid',
    definition: untyped(grid),
    heuristics: between({ manhattan: 'Manhattan', octile: 'Octile' }),
    first: {
      instance: [
        '......................',
        '......................',
        '.........######.......',
        '..............#.......',
        '..............#.......',
        '..............#.......',
        '...S..........#....G..',
        '..............#.......',
        '..............#.......',
        '.......########.......',
        '......................',
        '......................',
      ].join('\n'),
      heuristic: 'octile',
    },
    fitsMap: ({ map }: GridProblem) => map.width * map.height <= 6400,
  },
  own: {
    label: 'Your own problem',
    kind: 'own',
    heuristics: between({}),
    first: { instance: '', heuristic: 'own' },
  },
};

type Posed = Pick<Setup, 'puzzle' | 'instance' | 'variations'>;

export const optionsOf = ({ puzzle, variations }: Omit<Posed, 'instance'>): PuzzleOptions => ({
  ...Object.fromEntries(Object.entries(variations).filter(([, value]) => value?.trim())),
  ...PUZZLES[puzzle].fixedOptions,
});

/** Reads the instance of a built-in puzzle with the puzzle's own reader. */
export function readInstance(posed: Posed): Problem {
  const [first, second] = PUZZLES[posed.puzzle].definition!.parse(posed.instance, optionsOf(posed));
  if (second) throw new InputError('there are several boards here; keep one');
  return first.problem;
}

/** The instance, or nothing while its text is at fault. The search reports why. */
export function instanceIfValid(posed: Posed): Problem | undefined {
  try {
    return readInstance(posed);
  } catch {
    return undefined;
  }
}

export const hasTiles = (puzzle: PuzzleName): boolean =>
  ['sliding', 'magic'].includes(PUZZLES[puzzle].kind);
