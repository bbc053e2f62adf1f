import { check } from '@statespace/check';
import {
  aStar,
  bidirectionalBfs,
  distanceTable,
  fastPathOf,
  type SearchResult,
} from '@statespace/core';
import { gridProblem, manhattan, octile, readMap, readScenario } from '@statespace/grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dataTest, readData } from '../../../test-support/reference-data.js';

const costOf = (result: SearchResult<unknown, unknown>) =>
  result.status === 'solved' ? result.cost : Infinity;

for (const [mapFile, scenarioFile] of [
  ['arena.map', 'arena.map.scen'],
  ['maze-32-32-2.map', 'maze-32-32-2-even-1.scen'],
]) {
  dataTest(`every path of ${scenarioFile} has its published length`, () => {
    const map = readMap(readData(`grids/${mapFile}`));
    const text = readData(`grids/${scenarioFile}`);
    const queries = [...readScenario(text, map)];
    expect(queries).toHaveLength(text.trim().split('\n').length - 1);
    for (const query of queries) {
      const result = aStar(gridProblem(map, query), { heuristic: octile });
      expect(Math.abs(costOf(result) - query.length!)).toBeLessThan(1e-3);
      expect(result.stats.reopened).toBe(0);
    }
  });
}

/** Relaxes every step until nothing changes, by the rules as the Moving AI format words them. */
function slowCost(rows: string[], ways: number, start: number[], goal: number[], diagonal: number) {
  const enters = (from: string, to = '@') =>
    '.G'.includes(to) || (to === 'S' && from !== 'W') || (to === 'W' && from === 'W');
  const best = rows.map((row) => [...row].map(() => Infinity));
  best[start[1]][start[0]] = 0;
  for (let changed = true; changed;) {
    changed = false;
    rows.forEach((row, y) =>
      [...row].forEach((here, x) => {
        for (const toY of [y - 1, y, y + 1]) {
          for (const toX of [x - 1, x, x + 1]) {
            const isDiagonal = toX !== x && toY !== y;
            if (!enters(here, rows[toY]?.[toX])) continue;
            const sidesFree = enters(here, rows[y][toX]) && enters(here, rows[toY][x]);
            if (isDiagonal && (ways === 4 || !sidesFree)) continue;
            const cost = best[y][x] + (isDiagonal ? diagonal : 1);
            if (cost < best[toY][toX] - 1e-9) [best[toY][toX], changed] = [cost, true];
          }
        }
      }),
    );
  }
  return best[goal[1]][goal[0]];
}

const instances = fc
  .tuple(
    fc.integer({ min: 1, max: 7 }),
    fc.integer({ min: 1, max: 7 }),
    fc.constantFrom('....@', '...GS@OT', '..SWWW@'),
  )
  .chain(([width, height, letters]) => {
    const cell = fc.tuple(fc.nat(width - 1), fc.nat(height - 1));
    const unit = fc.constantFrom(...letters);
    const row = fc.string({ unit, minLength: width, maxLength: width });
    const rows = fc.array(row, { minLength: height, maxLength: height });
    return fc.record({ rows, start: cell, goal: cell, ways: fc.constantFrom(4, 8) });
  })
  .filter(({ rows, start, goal }) => [start, goal].every(([x, y]) => !'@OT'.includes(rows[y][x])));

test('engines agree with a plain relaxation, on every terrain, forwards and backwards', () => {
  const property = fc.property(instances, ({ rows, start, goal, ways }) => {
    const problem = gridProblem(rows, { start, goal, ways });
    const cheapest = slowCost(rows, ways, start, goal, Math.SQRT2);
    const heuristic = ways === 4 ? manhattan : octile;
    expect(costOf(aStar(problem, { heuristic }))).toBeCloseTo(cheapest, 8);
    expect(costOf(aStar({ ...problem, fastPath: undefined }))).toBeCloseTo(cheapest, 8);
    expect(distanceTable(problem).distance(start)).toBeCloseTo(cheapest, 8);
    const met = bidirectionalBfs(problem);
    const moves = met.status === 'solved' ? met.moves.length : Infinity;
    expect(moves).toBe(slowCost(rows, ways, start, goal, 1));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('the cursor, the predecessors and the heuristics pass the checks', () => {
  const property = fc.property(instances, ({ rows, ...options }) => {
    const heuristics = options.ways === 4 ? { octile, manhattan } : { octile };
    expect(check(gridProblem(rows, options), { heuristics }).findings).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test('check finds that Manhattan distance overestimates with eight-way moves', () => {
  const { findings } = check(gridProblem('S./.G', { ways: 8 }), { heuristic: manhattan });
  expect(findings.map(({ kind }) => kind)).toContain('inadmissible');
});

test('a diagonal never cuts a corner', () => {
  expect(aStar(gridProblem('S#/.G', { ways: 8 }))).toMatchObject({
    moves: ['down', 'right'],
    cost: 2,
  });
  expect(aStar(gridProblem('S#/#G', { ways: 8 })).status).toBe('unsolvable');
});

test('on an open map A* expands only its path', () => {
  const open = (side: number) => Array.from({ length: side }, () => '.'.repeat(side));
  const four = gridProblem(open(10), { start: [0, 0], goal: [9, 9], ways: 4 });
  expect(aStar(four, { heuristic: manhattan }).stats.expanded).toBe(18);
  const eight = gridProblem(open(300), { start: [0, 0], goal: [299, 170], ways: 8 });
  expect(aStar(eight, { heuristic: octile }).stats.expanded).toBe(299);
});

test("both heuristics are on the fast path, and a user's own is still called", () => {
  const problem = gridProblem('S../..G');
  expect([octile, manhattan, () => 0].map((heuristic) => fastPathOf(problem, heuristic))).toEqual([
    'incremental',
    'incremental',
    'cursor',
  ]);
  expect(aStar(problem, { heuristic: ([x]) => (x === 1 ? Infinity : 0) }).status).toBe(
    'unsolvable',
  );
});

test('a spread copy is solved as written', () => {
  const problem = gridProblem('S...G');
  const goals = [[2, 0] as const];
  const nearer = { ...problem, goals, isGoal: ([x]: readonly number[]) => x === 2 };
  expect(costOf(aStar(nearer, { heuristic: octile }))).toBe(2);
  expect(costOf(aStar({ ...problem, start: [3, 0] as const }, { heuristic: octile }))).toBe(1);
  expect(costOf(aStar({ ...problem, cost: () => 5 }, { heuristic: octile }))).toBe(20);
});
