import {
  distanceTable,
  optimalSolutions,
  type SearchProblem,
  type SolutionsResult,
} from '@statespace/core';
import { describe, expect, test } from 'vitest';
import {
  bellmanFord,
  cursorProblemOf,
  forAll,
  graphCases,
  graphOf,
  problemOf,
  type Graph,
} from '../../test-support/graph-oracle.js';

function solved<S, M>(result: SolutionsResult<S, M>) {
  if (result.status !== 'solved') throw new Error(`it ended ${result.status}`);
  return { ...result, lists: () => [...result.paths()].map(({ moves }) => moves) };
}

/** Tries every path that repeats no node, in move order. Costs are whole numbers of sevenths. */
function bruteForce({ edges, start, goals }: Graph) {
  const sevenths = (move: number) => Math.round(7 * edges[move].cost);
  const all: { moves: number[]; nodes: string[]; cost: number }[] = [];
  const walk = (moves: number[], nodes: string[], cost: number) => {
    if (goals.includes(nodes.at(-1)!)) return void all.push({ moves, nodes, cost });
    edges.forEach(({ from, to }, move) => {
      if (from !== nodes.at(-1) || nodes.includes(to)) return;
      walk([...moves, move], [...nodes, to], cost + sevenths(move));
    });
  };
  walk([], [start], 0);
  const least = Math.min(...all.map(({ cost }) => cost));
  const best = all.filter(({ cost }) => cost === least);

  const onFreeCycle = (node: string) => {
    const reached = new Set([node]);
    const free = edges.filter(({ from, cost }) => cost === 0 && !goals.includes(from));
    for (const at of reached) for (const { from, to } of free) if (from === at) reached.add(to);
    return free.some(({ from, to }) => to === node && reached.has(from));
  };
  const isEndless = best.some(({ nodes }) => nodes.some(onFreeCycle));
  const fewest = Math.min(...best.map(({ moves }) => moves.length));
  return { isEndless, best: best.filter(({ moves }) => !isEndless || moves.length === fewest) };
}

test('the count, the paths and the states are those of brute force, under any admissible heuristic', () => {
  const seen = { several: 0, endless: 0, unsolvable: 0 };
  forAll(graphCases(), 700, ({ graph, estimates }) => {
    const { best, isEndless } = bruteForce(graph);
    seen.several += Number(best.length > 1);
    seen.endless += Number(isEndless);
    seen.unsolvable += Number(best.length === 0);
    for (const problem of [problemOf(graph), cursorProblemOf(graph)]) {
      const result = optimalSolutions(problem, { heuristic: (node) => estimates[node] });
      expect(result.status).toBe(best.length > 0 ? 'solved' : 'unsolvable');
      if (best.length === 0) continue;
      const all = solved(result);
      expect([all.count, all.fewestMovesOnly, all.lists(), all.states().sort()]).toEqual([
        BigInt(best.length),
        isEndless,
        best.map(({ moves }) => moves),
        [...new Set(best.flatMap(({ nodes }) => nodes))].sort(),
      ]);
    }
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

type Cell = readonly [number, number];
const open = (side: number): SearchProblem<Cell, 'x' | 'y'> => ({
  start: [0, 0],
  isGoal: ([x, y]) => x === side && y === side,
  moves: ([x, y]) => (['x', 'y'] as const).filter((move) => (move === 'x' ? x : y) < side),
  apply: ([x, y], move) => (move === 'x' ? [x + 1, y] : [x, y + 1]),
});

test('an open 30x30 grid has 58 choose 29, of which only those asked for are made', () => {
  const all = solved(optimalSolutions(open(29), { moveOrder: ['y', 'x'] }));
  expect(all.count).toBe(30_067_266_499_541_040n);
  const [first] = all.paths();
  expect(first.moves.join('')).toBe('y'.repeat(29) + 'x'.repeat(29));
});

test('mirror images that a key merges count apart, and its states once', () => {
  const key = ([x, y]: Cell) => `${Math.min(x, y)} ${Math.max(x, y)}`;
  const all = solved(optimalSolutions({ ...open(2), key }));
  expect(all.lists().map((moves) => moves.join(''))).toEqual(
    'xxyy xyxy xyyx yxxy yxyx yyxx'.split(' '),
  );
  expect([all.count, all.states().length]).toEqual([6n, 6]);
});

test.each([
  ['S>A:0.1 A>G:0.2 S>G:0.3', 2n],
  ['S>A:1 A>G:1000000000000000 S>G:1000000000000000', 1n],
  ['S>G:1 S>G:1.0000000001', 1n],
])('costs tie only by rounding: %s', (text, count) => {
  expect(solved(optimalSolutions(problemOf(graphOf(text)))).count).toBe(count);
});

test('a path may be far longer than the call stack', () => {
  const line = {
    start: 0,
    isGoal: (n: number) => n === 30_000,
    moves: () => 'ab',
    apply: (n: number) => n + 1,
  };
  expect(solved(optimalSolutions(line)).count).toBe(2n ** 30_000n);
});

test('the heuristic spares it the rest of an endless space', () => {
  const line = {
    start: 0,
    isGoal: (n: number) => n === 9,
    moves: () => [1, -1],
    apply: (n: number, step: number) => n + step,
  };
  expect(optimalSolutions(line, { heuristic: (n) => Math.abs(9 - n) }).stats.stored).toBe(11);
});

test('any limit gives a bound, never a partial count', () => {
  const { expanded } = optimalSolutions(open(3)).stats;
  for (let maxNodes = 0; maxNodes < expanded; maxNodes++) {
    const result = optimalSolutions(open(3), { maxNodes });
    expect(result).toMatchObject({ status: 'stopped', reason: 'nodes' });
    expect((result as { lowerBound: number }).lowerBound).toBeLessThanOrEqual(6);
  }
});

test('an overflow, and a heuristic that is caught overestimating, are errors', () => {
  expect(() => optimalSolutions(problemOf(graphOf('S>A:1e308 A>G:1e308')))).toThrow('overflows');
  expect(() => optimalSolutions(open(2), { heuristic: ([x]) => (x === 1 ? 9 : 0) })).toThrow(
    'The heuristic overestimates',
  );
});

describe('iterating a distance table', () => {
  test('gives every state that leads to a goal, the farthest first', () => {
    forAll(graphCases(['unit', 'often zero', 'large']), 200, ({ graph }) => {
      const finite = Object.entries(bellmanFord(graph, 'cost')).filter(
        ([, cost]) => cost < Infinity,
      );
      for (const problem of [problemOf(graph), cursorProblemOf(graph)]) {
        const entries = [...distanceTable(problem)];
        expect(entries.map(({ state, cost }) => [state, cost]).sort()).toEqual(finite.sort());
        const costs = entries.map(({ cost }) => cost);
        expect(costs).toEqual(costs.toSorted((a, b) => b - a));
      }
    });
  });

  test('gives, of a problem with only isGoal, those that the start reaches', () => {
    const problem = { ...problemOf(graphOf('S>A S>D A>B B>A S>G A>S X>B')), goals: undefined };
    expect([...distanceTable(problem)].map(({ state, cost }) => state + cost)).toEqual([
      'B3',
      'A2',
      'S1',
      'G0',
    ]);
  });

  test('gives, after a limit, no cost that might yet fall', () => {
    const table = distanceTable(problemOf(graphOf('S>G:9 S>A:1 A>G:1')), { maxNodes: 1 });
    expect([...table]).toEqual([{ state: 'G', cost: 0 }]);
  });
});
