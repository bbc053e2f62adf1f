import { drawBoard, readBoards } from '@statespace/boards';
import { refuseUnknownOptions, shuffled, type Puzzle, type PuzzleOptions } from '@statespace/core';
import { flipBottomRow, IN_ORDER, type MagicBoard, type MagicMove } from './moves.js';
import { pattern } from './pattern.js';
import {
  canonical,
  clockwise,
  FORMAT,
  problemBetween,
  readStart,
  type MagicProblem,
} from './problem.js';

/** A search visits half the space on average, so one table overtakes it within a few targets. */
const WORTH_A_TABLE = 3;

function startFrom(options: PuzzleOptions): MagicBoard {
  refuseUnknownOptions(options, ['start']);
  return readStart(options.start === undefined ? IN_ORDER : String(options.start));
}

/** The magic square, as the tools see it. An instance is a target. */
export const puzzle: Puzzle<MagicBoard, MagicMove, MagicProblem> = {
  name: 'magic-square',
  description: 'reach a 2x4 target with the moves A, B and C',
  options: {
    start: {
      kind: 'text',
      orFile: true,
      description: 'the board to start from (default: 1 2 3 4 5 6 7 8)',
    },
  },
  heuristics: {
    pattern: {
      prepare(problem) {
        pattern(problem.start, problem);
        return pattern;
      },
    },
  },

  *parse(text, options, tell) {
    const start = startFrom(options);
    for (const board of readBoards(text, FORMAT, tell)) {
      yield { name: board.name, problem: problemBetween(start, clockwise(board)) };
    }
  },
  solved: (options) => problemBetween(startFrom(options), startFrom(options)),
  random: (random, options) => problemBetween(startFrom(options), shuffled(IN_ORDER, random)),
  draw: (board) => drawBoard(flipBottomRow(board), 4),
  picture: 'tiles',
  print: ({ goals }) => goals[0].join(' '),
  // Both give the alphabetically first of the shortest solutions, which is what judges ask for.
  recommend: (_, count) => ({ engine: count < WORTH_A_TABLE ? 'bfs' : 'table', heuristic: 'zero' }),
  canonical,
};
