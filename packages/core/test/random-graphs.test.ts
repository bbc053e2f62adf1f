import {
  aStar,
  bfs,
  bidirectionalBfs,
  distanceTable,
  explore,
  iterativeDeepening,
  weightedAStar,
  withCursor,
  type SearchProblem,
} from '@statespace/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bellmanFord,
  cursorProblemOf,
  firstBestPath,
  forAll,
  graphCases,
  graphOf,
  heuristicOf,
  nodesOf,
  problemOf,
  type Graph,
} from '../../test-support/graph-oracle.js';
import { expectWalk, solution, untimed } from '../../test-support/paths.js';
import { expectPromiseKept } from './promises.js';
import { completeEngines } from '../../test-support/engines.js';

/** Two copies of the graph under one key. Odd moves cross over, and the copies number moves apart. */
function mirrored(graph: Graph): SearchProblem<{ node: string; sign: number }, number> {
  const plain = problemOf(graph);
  const edgeOf = (move: number) => Math.abs(move) - 1;
  const crossing = (edge: number) => (edge % 2 === 1 ? -1 : 1);
  return {
    start: { node: graph.start, sign: 1 },
    goals: graph.goals.map((node) => ({ node, sign: -1 })),
    key: ({ node }) => node,
    isGoal: ({ node }) => plain.isGoal(node),
    moves: ({ node, sign }) => [...plain.moves(node)].map((edge) => sign * (edge + 1)),
    apply: ({ node, sign }, move) => ({
      node: plain.apply(node, edgeOf(move)),
      sign: sign * crossing(edgeOf(move)),
    }),
    predecessors: ({ node, sign }) =>
      [...plain.predecessors!(node)].map(({ state, move }) => ({
        state: { node: state, sign: sign * crossing(move) },
        move: sign * crossing(move) * (move + 1),
      })),
    cost: plain.cost && (({ node }, move) => plain.cost!(node, edgeOf(move))),
  };
}

const twoWay = (graph: Graph): Graph => ({
  ...graph,
  edges: graph.edges.flatMap((edge) => [edge, { ...edge, from: edge.to, to: edge.from }]),
});

test('the random graphs include every hard kind', () => {
  const seen = { unsolvable: 0, long: 0, reopening: 0, 'cheapest is not shortest': 0 };
  forAll(graphCases(), 500, ({ graph, estimates }) => {
    const result = aStar(problemOf(graph), { heuristic: (node) => estimates[node] });
    const moves = bellmanFord(graph, 'moves')[graph.start];
    if (result.status !== 'solved') return seen.unsolvable++;
    if (moves >= 4) seen.long++;
    if (result.stats.reopened > 0) seen.reopening++;
    if (result.moves.length > moves) seen['cheapest is not shortest']++;
    return undefined;
  });
  expect(Object.entries(seen).filter(([, count]) => count < 3)).toEqual([]);
});

describe.each(completeEngines)('%s', (_, engine) => {
  test('keeps its guarantee, and does the same work with a cursor as without', () => {
    forAll(graphCases(), 500, ({ graph, estimates }) => {
      const options = { heuristic: heuristicOf({ graph, estimates }) };
      const problem = problemOf(graph);
      const result = engine(problem, options);
      expectPromiseKept(graph, problem, result);
      const isVoid = engine.description!.needsConsistency && !options.heuristic.isConsistent();
      if (result.status === 'solved') {
        expect(result.guarantee).toBe(isVoid ? 'none' : engine.guarantee);
      }
      for (const ranked of [false, true]) {
        expect(untimed(engine(cursorProblemOf(graph, ranked), options))).toEqual(untimed(result));
      }
    });
  });

  test('gives a path that replays when the key merges mirror images', () => {
    forAll(graphCases(), 200, ({ graph, estimates }) => {
      const problem = mirrored(graph);
      const { isConsistent } = heuristicOf({ graph, estimates });
      const heuristic = Object.assign(({ node }) => estimates[node], { isConsistent });
      expectPromiseKept(graph, problem, engine(problem, { heuristic }));
    });
  });

  test('keeps its guarantee on a reversible problem', () => {
    forAll(graphCases(), 100, (given) => {
      const graph = twoWay({ ...given.graph, edges: given.graph.edges.slice(-12) });
      const problem = { ...problemOf(graph), predecessors: undefined, reversible: true };
      expectPromiseKept(graph, problem, engine(problem));
    });
  });

  test('stops with a true lower bound and a real closest path, wherever a limit falls', () => {
    forAll(graphCases(), 100, ({ graph, estimates }) => {
      const problem = problemOf(graph);
      const heuristic = heuristicOf({ graph, estimates });
      const least = bellmanFord(graph, 'cost')[graph.start];
      for (const limit of [1, 2, 3, 5]) {
        for (const limits of [{ maxNodes: limit - 1 }, { maxStored: limit }]) {
          const result = engine(problem, { heuristic, ...limits });
          expect(result.stats.expanded).toBeLessThanOrEqual(limits.maxNodes ?? Infinity);
          expect(result.stats.stored).toBeLessThanOrEqual(limits.maxStored ?? Infinity);
          if (result.status !== 'stopped') {
            expectPromiseKept(graph, problem, result);
            continue;
          }
          expect(result.reason).toBe('maxNodes' in limits ? 'nodes' : 'memory');
          expect(result.lowerBound).toBeLessThanOrEqual(least + 1e-9);
          expectWalk(problem, result.closest);
        }
      }
    });
  });
});

test.each(Object.entries({ bfs, iterativeDeepening }))(
  '%s gives the first of the shortest paths in move order',
  (_, engine) => {
    forAll(graphCases(), 300, ({ graph }) => {
      const result = engine(problemOf(graph));
      const moves = result.status === 'solved' ? result.moves : undefined;
      expect(moves).toEqual(firstBestPath(graph, 'moves'));
    });
  },
);

test.each([1, 1.5, 4])('weighted A* costs at most %d times the least', (weight) => {
  forAll(graphCases(), 300, ({ graph, estimates }) => {
    const least = bellmanFord(graph, 'cost')[graph.start];
    if (least === Infinity) return;
    const problem = problemOf(graph);
    const result = weightedAStar(problem, { weight, heuristic: (node) => estimates[node] });
    expect(solution(problem, result).cost).toBeLessThanOrEqual(weight * least + 1e-9);
    expect(result).toMatchObject({ guarantee: weight === 1 ? 'least-cost' : 'none' });
  });
});

// Only with wide layers can two frontiers touch by a path that is one move too long.
test('bidirectional BFS finds the fewest moves between many nodes of larger graphs', () => {
  const node = fc.noBias(fc.nat(29)).map(String);
  const edge = fc.record({ from: node, to: node, cost: fc.constant(1) });
  forAll(fc.array(edge, { minLength: 70, maxLength: 70 }), 100, (edges) => {
    const graph = { edges, start: '0', goals: ['0'], weighted: false };
    const nodes = nodesOf(graph);
    const found = nodes.map((start) => {
      const result = bidirectionalBfs(problemOf({ ...graph, start }));
      return [start, result.status === 'solved' ? result.moves.length : Infinity];
    });
    expect(Object.fromEntries(found)).toEqual(bellmanFord(graph, 'moves'));
  });
});

describe('a distance table', () => {
  test('prefers fewer moves at equal cost, though the longer way is found first', () => {
    const table = distanceTable(problemOf(graphOf('S>A:2 A>B:0 B>G:0 S>C:1 C>G:1')));
    expect(table.solve('S')).toMatchObject({ states: ['S', 'C', 'G'] });
  });

  test('holds the least cost of every node, with or without a cursor', () => {
    forAll(graphCases(), 300, ({ graph }) => {
      const least = bellmanFord(graph, 'cost');
      for (const problem of [problemOf(graph), cursorProblemOf(graph)]) {
        const table = distanceTable(problem);
        for (const start of nodesOf(graph)) {
          expect(table.distance(start)).toBe(least[start]);
          expectPromiseKept({ ...graph, start }, { ...problem, start }, table.solve(start));
        }
      }
    });
  });

  test('answers with the least cost, then the fewest moves, then the first in move order', () => {
    forAll(graphCases(['unit', 'positive', 'often zero']), 500, ({ graph }) => {
      const best = firstBestPath(graph, 'cost');
      const problem = problemOf(graph);
      const forwardOnly = { ...problem, goals: undefined, predecessors: undefined };
      for (const table of [distanceTable(problem), distanceTable(forwardOnly)]) {
        const result = table.solve(graph.start);
        expect(result.status === 'solved' ? result.moves : undefined).toEqual(best);
        expect(table.bestMove(graph.start)).toBe(best?.[0]);
      }
    });
  });

  test('gives a path that replays when the key merges mirror images', () => {
    forAll(graphCases(), 200, ({ graph }) => {
      for (const problem of [mirrored(graph), { ...mirrored(graph), goals: undefined }]) {
        expectPromiseKept(graph, problem, distanceTable(problem).solve(problem.start));
      }
    });
  });

  test('is never wrong about what it knows when a limit stopped it', () => {
    forAll(graphCases(), 200, ({ graph }) => {
      const least = bellmanFord(graph, 'cost');
      const problem = problemOf(graph);
      for (const limits of [{ maxNodes: 1 }, { maxNodes: 3 }, { maxStored: 2 }, { maxStored: 4 }]) {
        const table = distanceTable(problem, limits);
        for (const start of nodesOf(graph)) {
          const result = table.solve(start);
          expect(table.knows(start)).toBe(result.status !== 'stopped');
          if (result.status === 'stopped') expect(result.lowerBound <= least[start]).toBe(true);
          else expectPromiseKept({ ...graph, start }, { ...problem, start }, result);
        }
      }
    });
  });
});

test('explore counts the nodes at each number of moves from the start', () => {
  forAll(graphCases(), 200, ({ graph }) => {
    const edges = graph.edges.map((edge) => ({ ...edge, from: edge.to, to: edge.from }));
    const depths = Object.values(bellmanFord({ ...graph, edges, goals: [graph.start] }, 'moves'));
    const reached = depths.filter(Number.isFinite);
    const maxDepth = Math.max(...reached);
    const counts = Array.from(
      { length: maxDepth + 1 },
      (_, depth) => reached.filter((other) => other === depth).length,
    );
    const plain = explore(problemOf(graph));
    expect(plain).toMatchObject({ states: reached.length, maxDepth, counts });
    for (const ranked of [false, true]) {
      expect(untimed(explore(cursorProblemOf(graph, ranked)))).toEqual(untimed(plain));
    }
  });
});

test('explore refuses a rank that is out of range', () => {
  const problem = cursorProblemOf(graphOf('S>A:1 A>G:1'), true);
  const cursor = { ...problem.fastPath!.open(undefined)!, ranks: 2 };
  expect(() => explore(withCursor(problem, () => cursor))).toThrow('gave a rank of 2');
});
