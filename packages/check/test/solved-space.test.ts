import { check, checkOnSolvedSpace, checkAndSolveSpace } from '@statespace/check';
import { slidingPuzzle } from '@statespace/sliding-puzzle';
import { expect, test } from 'vitest';

const problem = slidingPuzzle('1 2 3 / 4 0 5', { cost: 'tile' });

test.each<[string, (board: readonly number[]) => number]>([
  ['sound', (board) => Number(board[5] !== 0)],
  ['too high', (board) => 9 * board.indexOf(1)],
  ['no number', (board) => (board[0] === 5 ? NaN : 0)],
  ['one that changes the state', (board) => ((board as number[]).reverse(), 0)],
])('on a solved space, a heuristic that is %s gets the report that check gives', (_, heuristic) => {
  const { space } = checkAndSolveSpace(problem, {});
  expect(checkOnSolvedSpace(problem, space!, { heuristic })).toEqual(check(problem, { heuristic }));
});

test('a sample solves no space', () => {
  expect(checkAndSolveSpace(problem, { maxNodes: 100 }).space).toBeUndefined();
});
