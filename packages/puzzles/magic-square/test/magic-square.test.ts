import {
  aStar,
  bfs,
  bidirectionalBfs,
  distanceTable,
  engines,
  explore,
  fastPathOf,
  idaStar,
  type SearchResult,
} from '@statespace/core';
import { magicSquare, pattern, puzzle } from '@statespace/magic-square';
import { expect, test } from 'vitest';
import {
  boardOf,
  histogram,
  magicSolutions,
  spaced,
  textOf,
} from '../../../test-support/board-oracle.js';
import { solution, untimed } from '../../../test-support/paths.js';

const solutions = magicSolutions();
const IN_ORDER = boardOf('12345678');
const spelt = (result: SearchResult<unknown, string>) =>
  result.status === 'solved' ? result.moves.join('') : result.status;

test('all 40,320 boards are reachable, the farthest in 22 moves', () => {
  const counts = histogram([...solutions.values()].map((moves) => moves.length));
  expect(explore(magicSquare(IN_ORDER))).toMatchObject({ states: 40_320, maxDepth: 22, counts });
});

test('one table gives the alphabetically first shortest moves to every target', () => {
  const base = magicSquare(IN_ORDER);
  const table = distanceTable(puzzle.canonical!(base));
  const wrong = [...solutions].filter(([target, moves]) => {
    const problem = puzzle.canonical!({ ...base, goals: [boardOf(target)] });
    return !table.serves(problem) || spelt(table.solve(problem.start)) !== moves;
  });
  expect(wrong).toEqual([]);
});

test('the pattern heuristic is admissible and consistent on every board', () => {
  const problem = magicSquare(IN_ORDER);
  const wrong = [...solutions].filter(([target, moves]) => {
    const { start } = puzzle.canonical!({ ...problem, goals: [boardOf(target)] });
    const h = pattern(start, problem);
    const drops = [...problem.moves(start)].map(
      (m) => h - pattern(problem.apply(start, m), problem),
    );
    return !(h <= moves.length) || Math.max(...drops) > 1;
  });
  expect(wrong).toEqual([]);
});

test.each(['12345678', '58273614'])(
  'from %s every optimal engine is right at every depth',
  (from) => {
    for (const [target, moves] of spaced(magicSolutions(from), 25)) {
      const problem = magicSquare(boardOf(target), { start: boardOf(from) });
      expect(spelt(bfs(problem))).toBe(moves);
      for (const engine of [bidirectionalBfs, aStar, idaStar]) {
        expect(solution(problem, engine(problem, { heuristic: pattern })).cost).toBe(moves.length);
      }
    }
  },
);

test.each([...engines])('%s does the same work with the cursor as without', (_, engine) => {
  const problem = magicSquare('2 6 8 4 5 7 3 1');
  const options = { heuristic: pattern, maxNodes: 3000 };
  expect(fastPathOf(problem)).toBe('cursor');
  expect(untimed(engine(problem, options))).toEqual(
    untimed(engine({ ...problem, fastPath: undefined }, options)),
  );
});

test.each([
  ['4 8 1 3 6 2 7 5', 'BC'],
  ['2 3 4 1 8 5 6 7', 'BBB'],
])('a backward search to %s turns its one-way moves round', (target, moves) => {
  for (const problem of [magicSquare(target), { ...magicSquare(target), fastPath: undefined }]) {
    expect(spelt(bidirectionalBfs(problem))).toBe(moves);
    expect(spelt(distanceTable(problem).solve(problem.start))).toBe(moves);
  }
});

test('a board on two rows is read as drawn, and on one line clockwise', () => {
  expect(textOf(magicSquare('1 2 3 4\n8 7 6 5').goals[0])).toBe('12345678');
  expect(spelt(bfs(magicSquare('8 7 6 5 4 3 2 1')))).toBe('A');
});

test('a bad start is told from a bad target', () => {
  expect(() => magicSquare(IN_ORDER, { start: [1, 2, 3, 4, 5, 6, 7, 7] })).toThrow(
    /in the start, tile 7 appears twice, 8 is missing/,
  );
});

test('the backward estimate is 0 at the start, and no move raises it by more than 1', () => {
  const problem = { ...magicSquare('4 3 1 2 5 6 7 8'), start: [2, 6, 8, 4, 5, 7, 3, 1] };
  const back = (board: readonly number[]) => pattern.backward!(board, problem);
  expect(back(problem.start)).toBe(0);
  const boards = new Map([[problem.start.join(), problem.start as readonly number[]]]);
  let [steepest, highest] = [0, 0];
  for (const board of boards.values()) {
    for (const move of problem.moves(board)) {
      const child = problem.apply(board, move);
      boards.set(child.join(), child);
      steepest = Math.max(steepest, back(child) - back(board));
      highest = Math.max(highest, back(child));
    }
  }
  expect([boards.size, steepest]).toEqual([40_320, 1]);
  expect(highest).toBeGreaterThan(10);
});
