import { describe, expect, test } from 'vitest';
import {
  aStar,
  bfs,
  dfbnb,
  greedy,
  idaStar,
  optimalSolutions,
  rbfs,
  weightedAStar,
} from 'statespace';

const hundred = {
  start: 1,
  isGoal: (n) => n === 100,
  moves: (n) => (n < 100 ? ['double', 'add'] : []),
  apply: (n, move) => (move === 'double' ? 2 * n : n + 1),
};
const tooHigh = (n) => Math.abs(100 - n);
const sound = (n) => (n === 100 ? 0 : 1);

/** A single path with these costs, whose states are the places along it. */
const chain = (costs) => ({
  start: 0,
  isGoal: (at) => at === costs.length,
  moves: (at) => (at < costs.length ? ['on'] : []),
  apply: (at) => at + 1,
  cost: (at) => costs[at],
});

describe('a path that disproves its heuristic', () => {
  test.each(Object.entries({ aStar, idaStar, rbfs, dfbnb, weightedAStar }))(
    'leaves %s with no promise and a warning',
    (_, engine) => {
      const search = engine.start(hundred, { heuristic: tooHigh });
      const result = search.run();
      expect(result).toMatchObject({ status: 'solved', guarantee: 'none' });
      expect(result.warning).toContain('overestimates: it gives 99 for state 1,');
      expect(result.costFactor).toBeUndefined();
      expect(search.lowerBound).toBe(0);
    },
  );

  test('takes the lower bound from a search that stopped in sight of the goal', () => {
    const detour = {
      start: 'S',
      isGoal: (state) => state === 'G',
      moves: (state) => (state === 'S' ? ['G', 'A'] : []),
      apply: (_, move) => move,
      cost: (_, move) => (move === 'G' ? 5 : 1),
    };
    const heuristic = (state) => ({ S: 50, A: 1, G: 0 })[state];
    const result = aStar(detour, { heuristic, maxNodes: 1 });
    expect(result).toMatchObject({ status: 'stopped', lowerBound: 0 });
    expect(result.warning).toContain('gives 50');
  });

  test('may do so in its middle, at its goal, or by a tiny amount', () => {
    const under = (costs, estimates) =>
      aStar(chain(costs), { heuristic: (at) => estimates[at] }).guarantee;
    expect(under([5, 1], [6, 1, 0])).toBe('least-cost');
    expect(under([5, 1], [0, 2, 0])).toBe('none');
    expect(under([5, 1], [0, 0, 1])).toBe('none');
    expect(under([1e-12], [2e-12, 0])).toBe('none');
    expect(under([1e12], [1e12 + 1, 0])).toBe('none');
  });
});

test('rounding disproves nothing', () => {
  const heuristic = (at) => (at === 0 ? 0.1 + 0.2 + 0.3 : 0);
  const result = aStar(chain([0.1, 0.2, 0.3]), { heuristic });
  expect(result.guarantee).toBe('least-cost');
  expect(result).not.toHaveProperty('warning');
});

test('an engine that stakes nothing on the heuristic has no warning', () => {
  expect(greedy(hundred, { heuristic: tooHigh })).not.toHaveProperty('warning');
  expect(bfs(hundred, { heuristic: tooHigh }).guarantee).toBe('fewest-moves');
});

test('weighted A* gives its factor only where that holds', () => {
  const under = (options) => weightedAStar(hundred, { heuristic: sound, weight: 1.5, ...options });
  expect(under({})).toMatchObject({ guarantee: 'none', costFactor: 1.5 });
  for (const options of [
    { weight: 1 },
    { overestimates: true },
    { goalTest: 'generate' },
    { duplicates: 'generated' },
  ]) {
    expect(under(options)).not.toHaveProperty('costFactor');
  }
});

test.each(Object.entries({ aStar, idaStar, rbfs, dfbnb, optimalSolutions }))(
  '%s says that an async heuristic returned a Promise',
  (_, engine) => {
    expect(() => engine(hundred, { heuristic: async () => 0 })).toThrow(
      /returned a Promise.*remove "async"/,
    );
  },
);
