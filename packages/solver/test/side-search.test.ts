import { Solver } from '@statespace/solver';
import { expect, onTestFinished, test, vi } from 'vitest';

/** A ternary tree whose one goal lies nine first moves down, so a narrow beam walks straight to it. */
const tree = {
  start: 1,
  isGoal: (n) => n === 3 ** 9,
  moves: () => [0, 1, 2],
  apply: (n, digit) => 3 * n + digit,
};
const BEST = { moves: Array(9).fill(0), cost: 9 };
const LARGE = 2 ** 30;

function solverFor(setup = {}, host = {}, more = {}) {
  const puzzle = { name: 'tree', parse: () => [], ...more };
  const found = [];
  const solver = new Solver(
    { puzzle, isUsers: true },
    { puzzle: 'tree.ts', options: {}, ...setup },
    { searchesOnTheSide: true, onSolution: (one) => found.push(one), ...host },
  );
  return { solver, found };
}

test.each([
  ['memory', { maxStored: 500 }],
  ['nodes', { maxNodes: 100 }],
])('a search that stops for %s still gives a solution', (reason, limits) => {
  const { solver, found } = solverFor({ limits });
  const alone = solverFor({ limits, engine: 'bfs' }).solver.prepare(tree).run();
  expect(alone).not.toHaveProperty('best');

  const result = solver.prepare(tree).run();
  expect(result).toMatchObject({ status: 'stopped', reason, best: BEST });
  expect(result.stats.expanded).toBe(alone.stats.expanded);
  expect(result.lowerBound).toBeGreaterThanOrEqual(alone.lowerBound);
  expect(result.lowerBound).toBeLessThanOrEqual(9);
  expect(found).toMatchObject([{ path: BEST }]);
});

test('a turn in mid-search changes neither the moves nor the counts', () => {
  const limits = { maxStored: 50_000 };
  const { solver, found } = solverFor({ limits }, { poll: () => solver.beforeBuilding(LARGE) });
  const result = solver.prepare(tree).run();
  const alone = solverFor({ limits, engine: 'bfs' }).solver.prepare(tree).run();
  expect(found).toHaveLength(1);
  expect(result).toEqual({ ...alone, stats: { ...alone.stats, ms: result.stats.ms } });
});

test('an easy instance gets no turn', () => {
  const { solver, found } = solverFor();
  expect(solver.prepare({ ...tree, isGoal: (n) => n === 9 }).run().cost).toBe(2);
  expect(found).toEqual([]);
});

test('work that is broken off while a table is built has the solution found before', () => {
  const prepare = () => {
    solver.beforeBuilding(LARGE);
    throw new Error('broken off');
  };
  const { solver } = solverFor(
    { limits: { maxNodes: 100 } },
    {},
    { heuristics: { slow: { prepare } } },
  );
  expect(() => solver.prepare(tree)).toThrow('broken off');
  expect(solver.brokenOff(tree, 'aborted', 0)).toMatchObject({ reason: 'aborted', best: BEST });
  expect(solver.brokenOff({ ...tree }, 'aborted', 0)).not.toHaveProperty('best');
});

test('an engine that improves keeps its best when it is broken off', () => {
  const { solver, found } = solverFor({ engine: 'anytime' });
  const search = solver.prepare(tree).start();
  while (found.length === 0) search.step();
  expect(solver.brokenOff(tree, 'aborted', 0)).toMatchObject({ best: BEST });
});

test('a fault at a state that the exact search never meets is not its fault', () => {
  const moves = (n) => {
    if (n > 3 ** 7) throw new Error('too deep');
    return [0, 1, 2];
  };
  const { solver } = solverFor({}, { poll: () => solver.beforeBuilding(LARGE) });
  const result = solver.prepare({ ...tree, moves, isGoal: (n) => n === 3 ** 4 + 80 }).run();
  expect(result).toMatchObject({ status: 'solved', moves: [2, 2, 2, 2] });
});

test('a solution from the side refutes a heuristic that rules it out', () => {
  const prepare = () => {
    solver.beforeBuilding(LARGE);
    return (n) => (n === 1 ? 0 : Infinity);
  };
  const heuristics = { wrong: { prepare } };
  const { solver } = solverFor({ limits: { maxNodes: 100 } }, {}, { heuristics });
  expect(solver.prepare(tree).run()).toMatchObject({
    ...BEST,
    guarantee: 'none',
    warning: expect.stringContaining('overestimates'),
  });
});

test('the turn after a stop gets further than one that failed before it', () => {
  // On this clock an expansion takes 200 ms, so the nine that lead to the goal outlast a first turn.
  let ms = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => ms);
  onTestFinished(() => clock.mockRestore());
  const moves = () => ((ms += 200), [0, 1, 2]);
  const { solver } = solverFor({ limits: { maxStored: 50 } });
  expect(solver.prepare({ ...tree, moves }).run()).toMatchObject({ reason: 'memory', best: BEST });
});
