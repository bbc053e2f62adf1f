import { aStar, bfs, bidirectionalAStar, distanceTable } from '@statespace/core';
import { manhattan, slidingPuzzle } from '@statespace/sliding-puzzle';
import { expect, test } from 'vitest';

const HARDEST = slidingPuzzle('867/254/301');

test('a search of millions of states, which reads memory ahead, finds the published optimum', () => {
  // Korf's second instance.
  const problem = slidingPuzzle('13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6', { goal: 'blank-first' });
  const result = aStar(problem, { heuristic: manhattan });
  expect(result).toMatchObject({ status: 'solved', cost: 55 });
  expect(result.stats.stored).toBeGreaterThan(2 ** 22);
});

test('searches that reuse arrays leave a paused search and a table alone', () => {
  const paused = aStar.start(HARDEST, { heuristic: manhattan });
  for (let step = 0; step < 500; step++) paused.step();
  const waiting = paused.frontier();
  const table = distanceTable(slidingPuzzle('123/450'));

  for (const board of ['647/850/321', '123/456/708']) bfs(slidingPuzzle(board));

  expect(paused.frontier()).toEqual(waiting);
  expect(paused.run()).toMatchObject({ cost: 31 });
  expect(table.distance([4, 1, 2, 5, 0, 3])).toBe(5);
});

test('a heuristic may run searches of its own', () => {
  const heuristic = (start: readonly number[]) => {
    const result = aStar({ ...HARDEST, start }, { heuristic: manhattan });
    return result.status === 'solved' ? result.cost : Infinity;
  };
  expect(aStar(HARDEST, { heuristic })).toMatchObject({ cost: 31, stats: { expanded: 31 } });
});

// The counts are those of the code of BAE*'s authors.
test.each([
  [9, '3 14 9 11 5 4 8 2 13 12 6 7 10 1 15 0', 178_596],
  [19, '7 11 8 3 14 0 6 15 1 4 13 9 5 12 2 10', 45_432],
])('bidirectional A* on Korf %d expands at most 1.5 times the published', (_, board, published) => {
  const problem = slidingPuzzle(board, { goal: 'blank-first' });
  const result = bidirectionalAStar(problem, { heuristic: manhattan });
  expect(result).toMatchObject({ cost: 46, guarantee: 'least-cost' });
  expect(result.stats.expanded).toBeLessThanOrEqual(1.5 * published);
});
