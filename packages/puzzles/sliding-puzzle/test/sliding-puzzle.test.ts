import {
  aStar,
  bidirectionalBfs,
  cantorUnrank,
  distanceTable,
  engines,
  explore,
  fastPathOf,
  idaStar,
  uniformCost,
} from '@statespace/core';
import { seededRandom } from '@statespace/core/internal';
import {
  linearConflict,
  manhattan,
  misplaced,
  puzzle,
  slidingPuzzle,
} from '@statespace/sliding-puzzle';
import { describe, expect, test } from 'vitest';
import {
  boardOf,
  scrambled,
  slidingDistances,
  slidingTileCosts,
  spaced,
  textOf,
} from '../../../test-support/board-oracle.js';
import { EASY_KORF } from '../../../test-support/korf.js';
import { solution, untimed } from '../../../test-support/paths.js';
import { expectCursorAgrees, afterRandomMoves } from './walks.js';

const HEURISTICS = Object.entries({ misplaced, manhattan, linearConflict });

describe.each(EASY_KORF)('Korf’s instance $id', ({ tiles, optimal, nodes }) => {
  const problem = slidingPuzzle(tiles, { goal: 'blank-first' });

  test('takes IDA* with Manhattan the published number of nodes', () => {
    const { cost, stats } = solution(problem, idaStar(problem, { heuristic: manhattan }));
    expect({ cost, nodes: stats.generated + 1 }).toEqual({ cost: optimal, nodes });
  });

  test('is solved in the published length by A* with linear conflict', () => {
    expect(solution(problem, aStar(problem, { heuristic: linearConflict })).cost).toBe(optimal);
  });
});

test('the 2x3 and 2x4 spaces have their published sizes and depths', () => {
  // OEIS A090034 and A090035.
  expect(explore(slidingPuzzle('1 2 3 / 4 5 0')).counts.join()).toBe(
    '1,2,3,5,6,7,10,12,12,16,23,25,28,39,44,40,29,21,18,12,6,1',
  );
  expect(explore(slidingPuzzle('1 2 3 4 / 5 6 7 0'))).toMatchObject({
    states: 20_160,
    maxDepth: 36,
  });
});

test('named goals are what they say', () => {
  const goalOf = (size: string, goal: string) => textOf(puzzle.solved!({ size, goal }).goals[0]);
  expect(goalOf('2x3', 'blank-last')).toBe('123450');
  expect(goalOf('2x3', 'blank-first')).toBe('012345');
  expect(goalOf('3x3', 'snail')).toBe('123804765');
  expect(goalOf('4x4', 'snail')).toBe('1234cde5b0f6a987');
  expect(goalOf('4x2', 'snail')).toBe('12037465');
});

test('parity heeds the blank’s row', () => {
  expect(aStar(slidingPuzzle('1 0 / 3 2'))).toMatchObject({ moves: ['d'] });
  expect(aStar(slidingPuzzle('1 0 / 2 3')).status).toBe('unsolvable');
});

describe.each([
  { rows: 2, columns: 2, goal: '2031' },
  { rows: 2, columns: 3, goal: '123450' },
  { rows: 3, columns: 2, goal: '530142' },
  { rows: 2, columns: 4, goal: '12340765' },
  { rows: 4, columns: 2, goal: '01234567' },
])('$rows x $columns with the goal $goal', ({ rows, columns, goal }) => {
  const options = { size: { rows, columns }, goal: boardOf(goal) };

  test('is solvable by parity exactly where a search finds it so', () => {
    const distances = slidingDistances(goal, columns);
    const { isSolvable } = slidingPuzzle(boardOf(goal), options);
    const boards = Array.from({ length: 2 * distances.size }, (_, rank) =>
      cantorUnrank(rank, goal.length),
    );
    expect(boards.filter((board) => isSolvable(board) !== distances.has(textOf(board)))).toEqual(
      [],
    );
  });

  test.each(['unit', 'tile'] as const)('has exact tables and searches with %s costs', (cost) => {
    const least = (cost === 'tile' ? slidingTileCosts : slidingDistances)(goal, columns);
    const solved = slidingPuzzle(boardOf(goal), { ...options, cost });
    const table = distanceTable(solved);
    const wrong = [...least].filter(([text, exact]) => {
      const board = boardOf(text);
      const overestimates = HEURISTICS.some(([, h]) => !(h(board, solved) <= exact));
      return overestimates || table.distance(board) !== exact;
    });
    expect(wrong).toEqual([]);
    for (const [text, exact] of spaced(least, 4)) {
      const problem = { ...solved, start: boardOf(text) };
      for (const engine of goal.length > 6 ? [aStar] : [aStar, idaStar, uniformCost]) {
        expect(solution(problem, engine(problem, { heuristic: linearConflict })).cost).toBe(exact);
      }
    }
  });
});

test('Manhattan weighs each tile by its number when moves do', () => {
  const problem = slidingPuzzle('0 1 2 / 4 5 3', { cost: 'tile' });
  expect(manhattan(problem.start, problem)).toBe(1 + 2 + 3);
});

// The sizes on each side of a change in how boards are ranked or packed, and the extremes.
describe.each(['2x2', '2x5', '4x3', '4x4', '2x9', '5x5', '10x2', '10x10'])('on %s', (size) => {
  test.each(HEURISTICS)('%s updated move by move equals its value from scratch', (_, heuristic) => {
    for (const cost of ['unit', 'tile']) {
      expectCursorAgrees(puzzle.solved!({ size, goal: 'snail', cost }), heuristic);
    }
  });

  test('every engine does the same work with the cursor as without', () => {
    const problem = afterRandomMoves(puzzle.solved!({ size }), 12);
    for (const [name, engine] of engines) {
      // Only the cursor lets the deepening searches and RBFS waive their path check.
      const duplicates = /ida|deepening|rbfs/.test(name) ? 'parent' : undefined;
      const options = { heuristic: linearConflict, maxNodes: 300, duplicates } as const;
      expect(untimed(engine(problem, options))).toEqual(
        untimed(engine({ ...problem, fastPath: undefined }, options)),
      );
    }
  });
});

test('searches on 5x5 agree with a plain BFS', () => {
  const goal = textOf(puzzle.solved!({ size: '5x5' }).start);
  const distances = slidingDistances(goal, 5, 11);
  const random = seededRandom(5);
  for (let count = 0; count < 10; count++) {
    const start = scrambled(goal, 5, 11, random);
    const problem = slidingPuzzle(boardOf(start));
    for (const engine of [bidirectionalBfs, aStar, idaStar]) {
      const { cost } = solution(problem, engine(problem, { heuristic: linearConflict }));
      expect(cost).toBe(distances.get(start));
    }
  }
});

test('a plain heuristic of the user’s runs over the cursor, and sees the problem', () => {
  const problem = slidingPuzzle('8 6 7 / 2 5 4 / 3 0 1');
  const mine: typeof manhattan = (board, given) => manhattan(board, given);
  expect([mine, manhattan].map((h) => fastPathOf(problem, h))).toEqual(['cursor', 'incremental']);
  for (const engine of [aStar, idaStar]) {
    expect(untimed(engine(problem, { heuristic: mine }))).toEqual(
      untimed(engine(problem, { heuristic: manhattan })),
    );
  }
});

test.each([undefined, () => true])('IDA* checks its path again once isSolvable is %o', (given) => {
  const problem = { ...slidingPuzzle('1 0 / 2 3'), isSolvable: given };
  expect(idaStar(problem, { maxNodes: 10_000 }).status).toBe('unsolvable');
});

test('a start that is no board of the problem’s size is an error, never an answer', () => {
  for (const start of ['1230', '113456780', '123456790', '1234567809']) {
    const problem = { ...slidingPuzzle('123456780'), start: boardOf(start) };
    expect(() => aStar(problem)).toThrow('is no 3x3 board');
  }
});

test('moves can be named by their tile', () => {
  const problem = slidingPuzzle('1 2 3 / 4 5 6 / 0 7 8');
  expect(puzzle.nameMove!('r', problem.start, problem, { moveNames: 'tile' })).toBe('7 left');
  expect(puzzle.nameMove!('u', problem.start, problem, { moveNames: 'tile' })).toBe('4 down');
});

test('only a hard board is recommended a database, and only a large batch a table', () => {
  const recommended = (board: string, count = 1) =>
    puzzle.recommend!(slidingPuzzle(board, { goal: 'blank-first' }), count);
  expect(recommended('1 2 3 7 4 5 6 0 8 9 10 11 12 13 14 15').heuristic).toBe('linear-conflict');
  expect(recommended('14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3').heuristic).toBe('pdb');
  expect([1, 10_000].map((count) => recommended('724506831', count).engine)).toEqual([
    'a-star',
    'table',
  ]);
});
