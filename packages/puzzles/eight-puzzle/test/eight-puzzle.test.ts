import {
  aStar,
  bfs,
  bidirectionalBfs,
  cantorUnrank,
  dfs,
  distanceTable,
  engines,
  explore,
  idaStar,
} from '@statespace/core';
import {
  eightPuzzle,
  eightPuzzleTable,
  linearConflict,
  manhattan,
  misplaced,
} from '@statespace/eight-puzzle';
import { additivePdb } from '@statespace/sliding-puzzle';
import { describe, expect, test } from 'vitest';
import {
  boardOf,
  histogram,
  slides,
  slidingDistances,
  spaced,
  textOf,
} from '../../../test-support/board-oracle.js';
import { solution } from '../../../test-support/paths.js';

/** OEIS A089473, A089483 and A089474: the boards at each depth, by where the blank starts. */
// prettier-ignore
const DEPTH_COUNTS = {
  '123456780': [1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638,
    9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2],
  '123456708': [1, 3, 5, 10, 14, 28, 42, 80, 108, 202, 278, 524, 726, 1348, 1804, 3283, 4193, 7322,
    8596, 13930, 14713, 21721, 19827, 25132, 18197, 18978, 9929, 7359, 2081, 878, 126, 2],
  '123405678': [1, 4, 8, 8, 16, 32, 60, 72, 136, 200, 376, 512, 964, 1296, 2368, 3084, 5482, 6736,
    11132, 12208, 18612, 18444, 24968, 19632, 22289, 13600, 11842, 4340, 2398, 472, 148],
};

const distances = slidingDistances('123456780', 3);
const boards = [...distances].map(([text, distance]) => ({ text, board: boardOf(text), distance }));
const solved = eightPuzzle('123456780');
const table = eightPuzzleTable();
const HEURISTICS = Object.entries({ misplaced, manhattan, linearConflict, pdb: additivePdb() });

const firstBestSlide = (text: string) =>
  slides(text, 3).find(({ next }) => distances.get(next)! < distances.get(text)!);

test('the oracle agrees with the published depth counts', () => {
  expect(histogram(distances.values())).toEqual(DEPTH_COUNTS['123456780']);
});

test.each(Object.entries(DEPTH_COUNTS))('exploring from %s gives them too', (board, counts) => {
  expect(explore(eightPuzzle(board))).toMatchObject({ states: 181_440, counts });
});

test('the table has the distance and the first best move of all 181,440 boards', () => {
  const wrong = boards.filter(
    ({ text, board, distance }) =>
      table.distance(board) !== distance || table.bestMove(board) !== firstBestSlide(text)?.move,
  );
  expect(wrong).toEqual([]);
  expect(table.size).toBe(181_440);
});

test('parity and the table tell which of all 362,880 boards are solvable', () => {
  const wrong: number[][] = [];
  for (let rank = 0; rank < 362_880; rank++) {
    const board = cantorUnrank(rank, 9);
    const solvable = distances.has(board.join(''));
    if (solved.isSolvable(board) !== solvable || table.distance(board) < Infinity !== solvable) {
      wrong.push(board);
    }
  }
  expect(wrong).toEqual([]);
});

test('the table gives no distance to what is not a board', () => {
  expect(table.distance([1, 2, 3, 4, 5, 6, 7, 8, 8])).toBe(Infinity);
  expect(() => table.distance([1, 2, 3, 4, 5, 6, 7, 8])).toThrow('is no 3x3 board');
  expect(() => table.solve([1, 2, 3, 4, 5, 6, 7, 8, 16])).toThrow('List each of 0 to 8 once');
});

test.each(HEURISTICS)('%s is admissible on every board, and 0 at the goal alone', (_, h) => {
  const wrong = boards.filter(({ board, distance }) => {
    const estimate = h(board, solved);
    return !(estimate <= distance && estimate >= Math.min(distance, 1));
  });
  expect(wrong).toEqual([]);
});

test('the heuristics have their known values', () => {
  expect(misplaced(boardOf('123456708'), solved)).toBe(1);
  expect(distances.get('780654123')).toBe(26);
  expect(linearConflict(boardOf('780654123'), solved)).toBe(24);
  // Russell and Norvig's example.
  const textbook = eightPuzzle('724506831', { goal: 'blank-first' });
  expect([misplaced, manhattan].map((h) => h(textbook.start, textbook))).toEqual([8, 18]);
  expect(bfs(textbook)).toMatchObject({ cost: 26 });
});

describe('on boards up to the hardest', () => {
  test.each(HEURISTICS.slice(1))('A* and IDA* with %s find the fewest moves', (_, heuristic) => {
    for (const { board, distance } of spaced(boards, 100)) {
      const problem = eightPuzzle(board);
      for (const engine of [aStar, idaStar]) {
        expect(solution(problem, engine(problem, { heuristic })).cost).toBe(distance);
      }
    }
  });

  test('bidirectional BFS finds the fewest moves', () => {
    for (const { board, distance } of spaced(boards, 100)) {
      const problem = eightPuzzle(board);
      expect(solution(problem, bidirectionalBfs(problem)).cost).toBe(distance);
    }
  });

  test('BFS and the table find the first of the shortest paths', () => {
    for (const { text, board } of spaced(boards, 8)) {
      const moves: string[] = [];
      for (let step = firstBestSlide(text); step; step = firstBestSlide(step.next)) {
        moves.push(step.move);
      }
      expect(bfs(eightPuzzle(board))).toMatchObject({ moves });
      expect(table.solve(board)).toMatchObject({ moves });
    }
  });
});

test.each([...engines])('%s answers an unsolvable board without searching', (_, engine) => {
  const result = engine(eightPuzzle('213456780'));
  expect(result).toMatchObject({ status: 'unsolvable', stats: { expanded: 0 } });
});

test('one table serves every board with its goal and cost, however the goal is spelt', () => {
  expect(table.serves(eightPuzzle('867254301', { goal: '1 2 3 / 4 5 6 / 7 8 x' }))).toBe(true);
  expect(table.serves(eightPuzzle('867254301', { goal: 'snail' }))).toBe(false);
  expect(table.serves(eightPuzzle('867254301', { cost: 'tile' }))).toBe(false);
});

describe('a spread board', () => {
  test.each([...engines].filter(([name]) => name !== 'dfs'))(
    'costs what it says in %s',
    (_, run) => {
      expect(
        run({ ...eightPuzzle('123456708'), cost: () => 5 }, { heuristic: manhattan }),
      ).toMatchObject({
        cost: 5,
      });
    },
  );

  test('is not called unsolvable by the parity of a goal that it no longer has', () => {
    const isGoal = (board: readonly number[]) => textOf(board) === '213456708';
    const problem = { ...eightPuzzle('213456780'), isGoal };
    for (const engine of [bfs, bidirectionalBfs, aStar, idaStar]) {
      expect(engine(problem)).toMatchObject({ moves: ['l'] });
    }
    expect(distanceTable(problem, { maxNodes: 10 }).solve(problem.start).status).toBe('stopped');
  });
});

test('a course’s published figures: BFS expands 10 states and DFS 181,437', () => {
  const problem = eightPuzzle('1,2,5,3,4,0,6,7,8', { goal: 'blank-first' });
  const rules = {
    moveOrder: ['u', 'd', 'l', 'r'],
    goalTest: 'expand',
    duplicates: 'generated',
  } as const;
  const moves = ['u', 'l', 'l'];
  expect(bfs(problem, rules)).toMatchObject({ moves, stats: { expanded: 10 } });
  expect(dfs(problem, rules)).toMatchObject({ moves, stats: { expanded: 181_437 } });
});
