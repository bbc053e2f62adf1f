import { drawBoard, readBoard, readBoards } from '@statespace/boards';
import {
  refuseUnknownOptions,
  shuffled,
  uncachedTables,
  type Puzzle,
  type PuzzleOptions,
  type TableCache,
} from '@statespace/core';
import { advised, badOption, refusal } from '@statespace/text/advice';
import { NAMED_GOALS } from './goals.js';
import { linearConflict, manhattan, misplaced } from './heuristics.js';
import type { SlidingHeuristic } from './incremental.js';
import { layoutFor, type SlidingBoard, type SlidingMove } from './layout.js';
import { additivePdb } from './pdb/additive-pdb.js';
import { problemFrom, solvedProblem, type SlidingOptions, type SlidingProblem } from './problem.js';
import { recommend, strongerHeuristic } from './recommend.js';

/** The tile goes the opposite way from the blank. */
const TILE_GOES = { u: 'down', l: 'right', r: 'left', d: 'up' };

/** Sliding puzzles of every size, as the tools see them. */
export const slidingPuzzles: Puzzle<SlidingBoard, SlidingMove, SlidingProblem> = {
  name: 'sliding-puzzle',
  description: 'slide tiles into order, on any board from 2x2 to 10x10',
  options: {
    size: {
      sweepable: true,
      kind: 'text',
      description: 'rows x columns, as in 3x4, where the board does not show it',
    },
    goal: {
      kind: 'text',
      orFile: true,
      description: 'blank-last (the default), blank-first, snail, a board, or a file of one',
    },
    cost: {
      kind: 'text',
      description: "unit (the default), or tile: a move costs its tile's number",
    },
    moveNames: {
      kind: 'text',
      description: 'blank (the default: u l r d, where the blank goes), or tile ("7 left")',
    },
  },
  heuristics: {
    misplaced,
    manhattan,
    'linear-conflict': linearConflict,
    pdb: {
      prepare(problem, { parameter, cache = uncachedTables } = {}) {
        const heuristic = sharedPdb(parameter, cache);
        heuristic(problem.start, problem);
        return heuristic;
      },
    },
  },

  *parse(text, options, tell) {
    const settings = settingsFrom(options);
    for (const board of readBoards(text, { blank: true, size: settings.size }, tell)) {
      yield { name: board.name, problem: problemFrom(board, settings) };
    }
  },

  solved(options) {
    const settings = settingsFrom(options);
    const { goal, size } = settings;
    if (size) return solvedProblem(size, settings);
    if (typeof goal === 'string' && /\d/.test(goal)) {
      return solvedProblem(readBoard(goal, { blank: true }), settings);
    }
    throw refusal('there is no board', {
      option: 'size',
      value: '3x3',
      note: 'or another size, or give a board',
    });
  },

  random(random, options) {
    const solved = slidingPuzzles.solved!(options);
    for (;;) {
      const start = shuffled(solved.start, random);
      if (solved.isSolvable(start)) return { ...solved, start };
    }
  },

  draw: (board, { columns }) => drawBoard(board, columns),
  picture: 'tiles',

  nameMove(move, board, { rows, columns, goals }, { moveNames }) {
    if (moveNames !== 'tile') return move;
    return `${layoutFor(rows, columns, goals[0]).tileCost(board, move)} ${TILE_GOES[move]}`;
  },

  print({ start, rows, columns }) {
    const row = (index: number) => start.slice(index * columns, (index + 1) * columns).join(' ');
    return Array.from({ length: rows }, (_, index) => row(index)).join(' / ');
  },

  recommend,
  strongerHeuristic,

  explainUnsolvable(problem, wording) {
    const others = NAMED_GOALS.filter((goal) =>
      solvedProblem(problem, { goal }).isSolvable(problem.start),
    );
    if (others.length === 0) return undefined;
    const remedies = others.map((value) => ({ option: 'goal', value }));
    return advised('this board can reach another goal', remedies, wording);
  },
};

function settingsFrom(options: PuzzleOptions): SlidingOptions {
  refuseUnknownOptions(options, Object.keys(slidingPuzzles.options!));
  const { size, goal, cost, moveNames = 'blank' } = options;
  if (moveNames !== 'blank' && moveNames !== 'tile') {
    throw badOption('moveNames', `write blank or tile, not "${moveNames}"`);
  }
  const sides = size === undefined ? undefined : /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(String(size));
  if (sides === null) throw badOption('size', `write rows x columns, as in 3x4, not "${size}"`);
  return {
    size: sides && { rows: Number(sides[1]), columns: Number(sides[2] ?? sides[1]) },
    goal: goal === undefined ? undefined : String(goal),
    cost: cost as SlidingOptions['cost'],
  };
}

const pdbs = new WeakMap<TableCache, Map<string | undefined, SlidingHeuristic>>();

/** One heuristic for each partition, so that instances share its tables. */
function sharedPdb(partition: string | undefined, cache: TableCache): SlidingHeuristic {
  const byPartition = pdbs.get(cache) ?? new Map<string | undefined, SlidingHeuristic>();
  const heuristic = byPartition.get(partition) ?? additivePdb({ partition, cache });
  pdbs.set(cache, byPartition.set(partition, heuristic));
  return heuristic;
}
