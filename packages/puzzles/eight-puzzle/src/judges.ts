import { readBoard } from '@statespace/boards';
import { distanceTable, InputError, type DistanceTable, type JudgeFormat } from '@statespace/core';
import type { SlidingBoard, SlidingMove } from '@statespace/sliding-puzzle';
import { eightPuzzle, SIZE } from './problem.js';

/** By the cell of the goal's blank. */
const tables: DistanceTable<SlidingBoard, SlidingMove>[] = [];

/**
 * The alphabetically first of the shortest solutions. Renaming the tiles so that the goal's are in
 * order changes no move, so nine tables serve every goal.
 */
function firstShortest(start: SlidingBoard, goal: SlidingBoard): string | undefined {
  const tiles = goal.filter((tile) => tile !== 0);
  const renamed = (board: SlidingBoard) => board.map((tile) => tiles.indexOf(tile) + 1);
  const table = (tables[goal.indexOf(0)] ??= distanceTable(
    eightPuzzle(renamed(goal), { goal: renamed(goal) }),
    { moveOrder: (a, b) => (a < b ? -1 : 1) },
  ));
  const result = table.solve(renamed(start));
  if (result.status === 'stopped') throw new Error(`The table stopped for ${result.reason}.`);
  return result.status === 'solved' ? result.moves.join('') : undefined;
}

function boardOf(tokens: readonly string[]): SlidingBoard {
  const tiles = tokens.map((token) => {
    if (/^[0-9xX]$/.test(token)) return Number(token) || 0;
    throw new InputError(`"${token}" is not a tile; write 1 to 8, or x for the blank`);
  });
  return readBoard(tiles, { blank: true, size: SIZE }).tiles;
}

const IN_ORDER = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const SNAIL = [1, 2, 3, 8, 0, 4, 7, 6, 5];

const MOVES_FOR_BOARD = {
  boardsPerCase: 1,
  tokensPerBoard: 9,
  read: boardOf,
  answer: ([start]: readonly SlidingBoard[]) =>
    `${firstShortest(start, IN_ORDER) ?? 'unsolvable'}\n`,
};

/** The online judges' formats for the eight-puzzle, by name. */
export const judges: Readonly<Record<string, JudgeFormat<SlidingBoard>>> = {
  'acwing-179': {
    description: 'eight-puzzle: one board of 9 tokens',
    cases: 'one',
    ...MOVES_FOR_BOARD,
  },
  'acwing-845': {
    description: 'eight-puzzle: one board of 9 tokens; the fewest moves, or -1',
    cases: 'one',
    ...MOVES_FOR_BOARD,
    answer: ([start]) => `${firstShortest(start, IN_ORDER)?.length ?? -1}\n`,
  },
  'hdu-1043': {
    description: 'eight-puzzle: boards of 9 tokens until the end of input',
    cases: 'until-end',
    ...MOVES_FOR_BOARD,
  },
  'hdu-3567': {
    description: 'eight-puzzle: a count, then that many pairs of start and goal',
    cases: 'counted',
    boardsPerCase: 2,
    tokensPerBoard: 1,
    read: ([token]) => boardOf([...token]),
    answer([start, goal], caseNumber) {
      const moves = firstShortest(start, goal);
      if (moves !== undefined) return `Case ${caseNumber}: ${moves.length}\n${moves}\n`;
      throw new InputError(`case ${caseNumber} has no solution, which this format cannot express`);
    },
  },
  'luogu-p1379': {
    description: 'eight-puzzle: one board of 9 digits; the fewest moves to 123804765',
    cases: 'one',
    boardsPerCase: 1,
    tokensPerBoard: 1,
    read: ([token]) => boardOf([...token]),
    answer([start]) {
      const moves = firstShortest(start, SNAIL);
      if (moves !== undefined) return `${moves.length}\n`;
      throw new InputError('the board has no solution, which this format cannot express');
    },
  },
  'poj-1077': {
    description: 'eight-puzzle: one board of 9 tokens',
    cases: 'one',
    ...MOVES_FOR_BOARD,
  },
  'uva-652': {
    description: 'eight-puzzle: a count, then that many boards; an empty line parts the answers',
    cases: 'counted',
    ...MOVES_FOR_BOARD,
    answer: (boards, caseNumber) => (caseNumber > 1 ? '\n' : '') + MOVES_FOR_BOARD.answer(boards),
  },
};
