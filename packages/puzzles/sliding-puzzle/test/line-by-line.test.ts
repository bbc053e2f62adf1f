import { anytime } from '@statespace/core';
import { seededRandom } from '@statespace/core/internal';
import { expect, test } from 'vitest';
import { expectWalk, stopped } from '../../../test-support/paths.js';
import { manhattan, puzzle, slidingPuzzle } from '../src/index.js';

test.each([
  ['10x10', 'blank-last'],
  ['7x7', 'blank-first'],
  ['4x10', 'blank-first'],
  ['10x4', 'blank-last'],
  ['7x7', 'snail'],
  ['8x6', 'snail'],
])('anytime answers a random %s board with the goal %s, with no heuristic', (size, goal) => {
  const random = seededRandom(1);
  for (let count = 0; count < 3; count++) {
    const problem = puzzle.random(random, { size, goal });
    const signal = { aborted: false };
    const onSolution = () => (signal.aborted = true);
    const { best } = stopped(anytime(problem, { signal, onSolution, maxNodes: 50_000 }));
    expectWalk(problem, best);
    expect(best.states.at(-1)).toEqual(problem.goals[0]);
  }
});

test('the first solution of a large board is soon improved', () => {
  const problem = puzzle.random(seededRandom(1), { size: '9x9' });
  const costs = [];
  const onSolution = ({ cost }) => costs.push(cost);
  const { best, lowerBound } = stopped(anytime(problem, { onSolution, maxNodes: 200_000 }));
  expectWalk(problem, best);
  expect(best.cost).toBeLessThan(costs[0]);
  expect(lowerBound).toBe(manhattan(problem.start, problem));
});

test('a large board that is nearly solved still gets the least cost', () => {
  const solved = puzzle.solved({ size: '8x8' });
  const start = [...'uullu'].reduce(solved.apply, solved.start);
  expect(anytime(slidingPuzzle(start))).toMatchObject({ cost: 5, guarantee: 'least-cost' });
});
