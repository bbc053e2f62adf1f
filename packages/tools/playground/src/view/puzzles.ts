import type { PuzzleOption, PuzzleOptions } from '@statespace/core';
import { romania, type GraphProblem } from '@statespace/graph';
import type { GridProblem } from '@statespace/grid';
import type { AnyProblem, AnyPuzzle } from '@statespace/solver';
import BUILT_IN from 'virtual:puzzles';
import { capitalised } from '@statespace/text';
import { ANYTIME, FILE, OWN, type Posed } from './setup.js';

/** What the page knows of a puzzle, beyond its definition. */
export interface Offer {
  readonly label: string;
  /** Decides how its instances are edited. Any puzzle at all can be `typed`. */
  readonly kind: 'sliding' | 'magic' | 'graph' | 'grid' | 'typed';
  /** A puzzle that comes from the reader's code has none, since only a worker may run that. */
  readonly definition?: AnyPuzzle;
  readonly fixedOptions?: Readonly<Record<string, string>>;
  /** For a cube: how many stickers lie along an edge. */
  readonly cubeSide?: 2 | 3;
  /** Shuffle writes a scramble of this many moves, and not the pieces. */
  readonly scrambleLength?: number;
  /** What its moves do. */
  readonly moves?: string;
  /** What proves an instance unsolvable without a search. */
  readonly invariant?: string;
  /** Their labels, by name. Without these, heuristics go by the puzzle's own names. */
  readonly heuristics?: Readonly<Record<string, string>>;
  /** What the page starts with. The engine is A* unless one is named. */
  readonly first: {
    readonly instance: string;
    readonly heuristic: string;
    readonly engine?: string;
  };
  /** Whether an instance is small enough to be drawn whole. */
  fitsMap?(problem: AnyProblem): boolean;
}

/** The name of whichever heuristic a puzzle recommends, or else lists last. */
export const USUAL = 'usual';

const SLIDING_HEURISTICS = {
  misplaced: 'Misplaced tiles',
  manhattan: 'Manhattan',
  'linear-conflict': 'Linear conflict',
};

const SLIDING = {
  kind: 'sliding',
  moves: 'u, l, r and d move the blank up, left, right and down.',
  invariant:
    'Each move swaps two cells and takes the blank one square, so a board can be solved only if the swaps that would sort it and the blank’s distance from home are both even or both odd. This one has the wrong parity.',
} as const;

/** A puzzle whose instances are typed as text. Its description says what its moves do. */
function typed(name: string, label = name, instance = ''): Offer {
  const definition = BUILT_IN[name];
  const moves = definition.description && `${capitalised(definition.description)}.`;
  return { label, kind: 'typed', definition, moves, first: { instance, heuristic: USUAL } };
}

const OFFERS: Readonly<Record<string, Offer>> = {
  'eight-puzzle': {
    ...SLIDING,
    label: 'Eight-puzzle',
    definition: BUILT_IN['eight-puzzle'],
    heuristics: { ...SLIDING_HEURISTICS, pdb: 'Pattern database' },
    first: { instance: '1 5 2 / 4 0 6 / 7 3 8', heuristic: 'manhattan' },
  },
  'fifteen-puzzle': {
    ...SLIDING,
    label: '15-puzzle',
    definition: BUILT_IN['sliding-puzzle'],
    fixedOptions: { size: '4x4' },
    heuristics: { ...SLIDING_HEURISTICS, 'pdb:5-5-5': 'Pattern database (5-5-5)' },
    first: { instance: '1 6 2 4 / 9 5 3 8 / 13 0 7 11 / 10 15 14 12', heuristic: 'manhattan' },
  },
  'sliding-puzzle': {
    ...SLIDING,
    label: 'Sliding puzzle of any size',
    kind: 'typed',
    definition: BUILT_IN['sliding-puzzle'],
    heuristics: SLIDING_HEURISTICS,
    first: { instance: '4 1 3 / 2 0 5', heuristic: 'manhattan' },
  },
  'magic-square': {
    label: 'Magic square',
    kind: 'magic',
    moves: 'A swaps the rows, B shifts both right, and C turns the middle four clockwise.',
    definition: BUILT_IN['magic-square'],
    heuristics: { pattern: 'Pattern database' },
    // BFS finds the alphabetically first solution, which is the one that the judges ask for.
    first: { instance: '2 6 8 4 5 7 3 1', heuristic: 'pattern', engine: 'bfs' },
  },
  graph: {
    label: 'Graph',
    kind: 'graph',
    definition: BUILT_IN.graph,
    heuristics: { estimates: 'The graph’s estimates' },
    first: { instance: romania, heuristic: 'estimates' },
    fitsMap: ({ graph }: GraphProblem) => graph.nodes.length <= 100 && graph.edges.length <= 250,
  },
  grid: {
    label: 'Grid',
    kind: 'grid',
    definition: BUILT_IN.grid,
    heuristics: { manhattan: 'Manhattan', octile: 'Octile' },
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
      // It stays admissible when the reader turns diagonals on, or brings a Moving AI map.
      heuristic: 'octile',
    },
    fitsMap: ({ map }: GridProblem) => map.width * map.height <= 6400,
  },
  pancake: typed('pancake', 'Pancakes', '3 6 1 5 2 4'),
  'burnt-pancake': typed('burnt-pancake', 'Burnt pancakes', '3 1+1 4 2+1'),
  topspin: { ...typed('topspin', 'TopSpin', 'T1 T3 T8 T5'), scrambleLength: 5 },
  'pocket-cube': {
    ...typed('pocket-cube', 'Pocket cube', "R U F'"),
    cubeSide: 2,
    scrambleLength: 11,
  },
  'rubiks-cube': {
    ...typed('rubiks-cube', 'Rubik’s cube'),
    cubeSide: 3,
    scrambleLength: 25,
    first: { instance: "R U F' D2", heuristic: USUAL, engine: ANYTIME },
  },
};

/** A built-in puzzle needs no entry above to be on the page. */
export const PUZZLES: Readonly<Record<string, Offer>> = {
  ...OFFERS,
  ...Object.fromEntries(Object.keys(BUILT_IN).map((name) => [name, OFFERS[name] ?? typed(name)])),
  [FILE]: { label: 'The file', kind: 'typed', first: { instance: '', heuristic: USUAL } },
  [OWN]: { label: 'Your own problem', kind: 'typed', first: { instance: '', heuristic: OWN } },
};

export function heuristicLabel(puzzle: string, name: string): string {
  if (name === USUAL || (name === OWN && puzzle === OWN)) return 'The puzzle’s usual';
  if (name === OWN) return 'Your own';
  return name === 'zero' ? 'None (h = 0)' : (PUZZLES[puzzle].heuristics?.[name] ?? name);
}

/** The options of a puzzle that the reader may set. A file is dropped on the page instead, and `facelets` is only for `generate`. */
export const optionsOffered = (puzzle: string, { options = {} }: AnyPuzzle) =>
  Object.fromEntries<PuzzleOption>(
    Object.entries(options).filter(
      ([name, { kind }]) =>
        !(PUZZLES[puzzle].cubeSide && name === 'facelets') &&
        !PUZZLES[puzzle].fixedOptions?.[name] &&
        !(kind === 'file' && PUZZLES[puzzle].definition),
    ),
  );

export function optionsOf({ puzzle, variations }: Posed, { options }: AnyPuzzle): PuzzleOptions {
  const given = Object.entries(variations).filter(([, value]) => value?.trim());
  return {
    ...Object.fromEntries(
      given.map(([name, value]) => [name, options?.[name]?.kind === 'switch' || value]),
    ),
    ...PUZZLES[puzzle].fixedOptions,
  };
}

/** A built-in puzzle's instance, or nothing while its text is at fault. The search reports why. */
export function instanceIfValid(posed: Posed): AnyProblem | undefined {
  const { definition } = PUZZLES[posed.puzzle];
  try {
    const instances = definition?.parse(posed.instance, optionsOf(posed, definition));
    return instances && [...instances][(posed.pick ?? 1) - 1]?.problem;
  } catch {
    return undefined;
  }
}
