import { readBoard } from '@statespace/boards';
import { distanceTable, InputError, type DistanceTable, type JudgeFormat } from '@statespace/core';
import { IN_ORDER, type MagicBoard, type MagicMove } from './moves.js';
import { canonical, FORMAT } from './problem.js';

let table: DistanceTable<MagicBoard, MagicMove> | undefined;

/** The alphabetically first of the shortest solutions. */
function firstShortest(start: MagicBoard, target: MagicBoard): string {
  const problem = canonical({ start, goals: [target] });
  const result = (table ??= distanceTable(problem)).solve(problem.start);
  if (result.status !== 'solved') throw new Error('The table did not fit in memory.');
  return result.moves.join('');
}

function boardOf(tokens: readonly string[]): MagicBoard {
  const stray = tokens.find((token) => !/^\d+$/.test(token));
  if (stray !== undefined) throw new InputError(`"${stray}" is not a tile; write 1 to 8`);
  return readBoard(tokens.map(Number), FORMAT).tiles;
}

const ONE_TARGET = { cases: 'one', boardsPerCase: 1, tokensPerBoard: 8, read: boardOf } as const;

/** The online judges' formats for the magic square, by name. */
export const judges: Readonly<Record<string, JudgeFormat<MagicBoard>>> = {
  'acwing-1107': {
    description: 'magic square: one target of 8 integers',
    ...ONE_TARGET,
    answer([target]) {
      const moves = firstShortest(IN_ORDER, target);
      return moves === '' ? '0\n' : `${moves.length}\n${moves}\n`;
    },
  },
  'usaco-msquare': {
    description: 'magic square: one target of 8 integers; the line of moves is always there',
    ...ONE_TARGET,
    answer([target]) {
      // The statement breaks a line after 60 moves, but no target needs more than 22.
      const moves = firstShortest(IN_ORDER, target);
      return `${moves.length}\n${moves}\n`;
    },
  },
  'hdu-1430': {
    description: 'magic square: pairs of start and target until the end of input',
    cases: 'until-end',
    boardsPerCase: 2,
    tokensPerBoard: 1,
    read: ([token]) => boardOf([...token]),
    answer: ([start, target]) => `${firstShortest(start, target)}\n`,
  },
};
