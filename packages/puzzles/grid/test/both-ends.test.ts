import { bidirectionalAStar, uniformCost } from '@statespace/core';
import { gridProblem, manhattan, octile } from '@statespace/grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('a search from both ends finds the least cost with each consistent heuristic', () => {
  const row = fc.string({ unit: fc.constantFrom(...'......#W'), minLength: 6, maxLength: 6 });
  const rows = fc.array(row, { minLength: 4, maxLength: 4 });
  const pairs = fc.constantFrom(
    [octile, 8] as const,
    [octile, 4] as const,
    [manhattan, 4] as const,
  );
  const property = fc.property(rows, pairs, (middle, [heuristic, ways]) => {
    const problem = gridProblem(['.S....', ...middle, '.....G'].join('/'), { ways });
    const plain = uniformCost(problem);
    expect(bidirectionalAStar(problem, { heuristic })).toMatchObject(
      plain.status === 'solved'
        ? { cost: plain.cost, guarantee: 'least-cost' }
        : { status: 'unsolvable' },
    );
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('the backward estimate is the distance from the start', () => {
  expect(manhattan.backward!([2, 1], gridProblem('S../..G', { ways: 4 }))).toBe(3);
});

test('Manhattan distance on an eight-way grid claims nothing', () => {
  const result = bidirectionalAStar(gridProblem('S../..G', { ways: 8 }), { heuristic: manhattan });
  expect(result).toMatchObject({ status: 'solved', guarantee: 'none' });
});
