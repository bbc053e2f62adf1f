import type { SearchProblem, SearchResult } from '@statespace/core';
import { expect } from 'vitest';
import { bellmanFord, type Graph } from '../../test-support/graph-oracle.js';
import { solution } from '../../test-support/paths.js';

/** Holds a finished search of the graph to Bellman-Ford, as far as its own guarantee goes. */
export function expectPromiseKept<S, M>(
  graph: Graph,
  problem: SearchProblem<S, M>,
  result: SearchResult<S, M>,
): void {
  const least = bellmanFord(graph, 'cost')[graph.start];
  if (least === Infinity) return expect(result.status).toBe('unsolvable');
  const { guarantee, cost, moves } = solution(problem, result);
  if (guarantee === 'least-cost') expect(cost).toBeCloseTo(least, 9);
  if (guarantee === 'fewest-moves') {
    expect(moves.length).toBe(bellmanFord(graph, 'moves')[graph.start]);
  }
}
