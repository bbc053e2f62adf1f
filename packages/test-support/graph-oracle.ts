// Small graphs as search problems, and their right answers by methods that share nothing with the engines.
import { NO_MOVE, withCursor, type SearchProblem } from '@statespace/core';
import fc from 'fast-check';

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly cost: number;
}

export interface Graph {
  readonly edges: readonly Edge[];
  readonly start: string;
  readonly goals: readonly string[];
  /** Whether the problem has `cost`. If not, every edge costs 1. */
  readonly weighted: boolean;
}

/** Reads `S>A:5` as a one-way edge of cost 5 and `S-a` as a two-way edge of cost 1. */
export function graphOf(text: string, goals = ['G']): Graph {
  const edges = text.split(' ').flatMap((word) => {
    const [, from, kind, to, price = '1'] = /^(\w+)([>-])(\w+)(?::(.+))?$/.exec(word)!;
    const edge = { from, to, cost: Number(price) };
    return kind === '>' ? [edge] : [edge, { ...edge, from: to, to: from }];
  });
  return { edges, start: 'S', goals, weighted: text.includes(':') };
}

/** A move is an edge's place in the list, so parallel edges are different moves. */
export function problemOf({ edges, start, goals, weighted }: Graph): SearchProblem<string, number> {
  const edgesAt = (end: 'from' | 'to', node: string) =>
    [...edges.keys()].filter((move) => edges[move][end] === node);
  return {
    start,
    goals,
    isGoal: (node) => goals.includes(node),
    moves: (node) => edgesAt('from', node),
    apply: (_, move) => edges[move].to,
    predecessors: (node) => edgesAt('to', node).map((move) => ({ state: edges[move].from, move })),
    ...(weighted && { cost: (_: string, move: number) => edges[move].cost }),
  };
}

export const nodesOf = ({ edges, start, goals }: Graph): string[] => [
  ...new Set([start, ...goals, ...edges.flatMap(({ from, to }) => [from, to])]),
];

/** The same problem with a cursor that has only the required members, and ranks if asked. */
export function cursorProblemOf(graph: Graph, ranked = false): SearchProblem<string, number> {
  const { edges, goals } = graph;
  const names = nodesOf(graph);
  const open = (tail: 'from' | 'to', head: 'from' | 'to') => {
    let here = graph.start;
    const next = (after: number) => {
      const move = edges.findIndex((edge, place) => place > after && edge[tail] === here);
      return move < 0 ? NO_MOVE : move;
    };
    return {
      words: 1,
      load: (node: string) => void (here = node),
      state: () => here,
      isGoal: () => goals.includes(here),
      first: () => next(-1),
      next,
      label: (move: number) => move,
      cost: (move: number) => edges[move].cost,
      apply: (move: number) => void (here = edges[move][head]),
      undo: (move: number) => void (here = edges[move][tail]),
      pack: (packed: Int32Array) => void (packed[0] = names.indexOf(here)),
      unpack: (packed: Int32Array) => void (here = names[packed[0]]),
      ...(ranked && { ranks: names.length, rank: (packed: Int32Array) => packed[0] }),
    };
  };
  return withCursor(problemOf(graph), () => ({
    ...open('from', 'to'),
    reversed: () => open('to', 'from'),
  }));
}

/** Bellman-Ford: by node, the least cost, or the fewest moves, to a goal. */
export function bellmanFord(graph: Graph, measure: 'cost' | 'moves'): Record<string, number> {
  const nodes = nodesOf(graph);
  const distance = Object.fromEntries(
    nodes.map((node) => [node, graph.goals.includes(node) ? 0 : Infinity]),
  );
  for (let round = 0; round < nodes.length; round++) {
    for (const { from, to, cost } of graph.edges) {
      distance[from] = Math.min(distance[from], distance[to] + (measure === 'cost' ? cost : 1));
    }
  }
  return distance;
}

/** Of the paths with the least cost, or of all, the shortest, and of those the first in move order. */
export function firstBestPath(graph: Graph, measure: 'cost' | 'moves'): number[] | undefined {
  const distance = bellmanFord(graph, measure);
  const { edges, goals, start } = graph;
  if (distance[start] === Infinity) return undefined;
  const staysBest = ({ from, to, cost }: Edge) =>
    distance[to] + (measure === 'cost' ? cost : 1) === distance[from];
  for (let walks = [{ end: start, moves: [] as number[] }]; ;) {
    const arrived = walks.find(({ end }) => goals.includes(end));
    if (arrived) return arrived.moves;
    walks = walks.flatMap(({ end, moves }) =>
      edges.flatMap((edge, move) =>
        edge.from === end && staysBest(edge) ? [{ end: edge.to, moves: [...moves, move] }] : [],
      ),
    );
  }
}

const COSTS = {
  unit: fc.constant(1),
  positive: fc.integer({ min: 1, max: 9 }),
  'often zero': fc.constantFrom(0, 0, 1, 2),
  // Some beyond what buckets hold, so that the frontier changes its form in the middle of a search.
  large: fc.constantFrom(1, 2, 400, 700, 5000),
  real: fc.integer({ min: 0, max: 300 }).map((sevenths) => sevenths / 7),
};

export type CostKind = keyof typeof COSTS;

/** A graph, and an admissible heuristic for it that is seldom consistent and knows some dead ends. */
export interface GraphCase {
  readonly graph: Graph;
  readonly estimates: Record<string, number>;
}

/** Directed graphs with loops, parallel edges and up to three goals. Many have no solution. */
export function graphCases(kinds = Object.keys(COSTS) as CostKind[]): fc.Arbitrary<GraphCase> {
  return fc
    .tuple(fc.integer({ min: 2, max: 9 }), fc.constantFrom(...kinds))
    .chain(([size, kind]) => {
      const node = fc.noBias(fc.nat(size - 1)).map((number) => `n${number}`);
      const edge = fc.record({ from: node, to: node, cost: COSTS[kind] });
      // Edges to the next node make long paths common, where random edges alone would make them rare.
      const link = fc.tuple(fc.noBias(fc.nat(size - 2)), COSTS[kind]);
      return fc
        .record({
          edges: fc.array(edge, { minLength: size - 2, maxLength: 2 * size, size: 'max' }),
          links: fc.array(link, { minLength: size - 2, maxLength: 2 * size, size: 'max' }),
          otherGoals: fc.oneof(fc.constant([]), fc.constant([]), fc.array(node, { maxLength: 2 })),
          shares: fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 9, maxLength: 9 }),
        })
        .map(({ edges, links, otherGoals, shares }) => {
          const graph = {
            edges: [
              ...edges,
              ...links.map(([n, cost]) => ({ from: `n${n}`, to: `n${n + 1}`, cost })),
            ],
            start: 'n0',
            goals: [`n${size - 1}`, ...otherGoals],
            weighted: kind !== 'unit',
          };
          const estimates = Object.entries(bellmanFord(graph, 'cost')).map(
            ([name, exact], place) => {
              const h = shares[place] === 0 ? 0 : shares[place] * exact;
              return [name, kind === 'real' ? h : Math.floor(h)];
            },
          );
          return { graph, estimates: Object.fromEntries(estimates) };
        });
    });
}

/** The estimates as a heuristic, which owns up if some edge shows them to be inconsistent. */
export function heuristicOf({ graph, estimates }: GraphCase) {
  const isConsistent = () =>
    graph.edges.every(({ from, to, cost }) => estimates[from] <= cost + estimates[to]);
  return Object.assign((node: string) => estimates[node], { isConsistent });
}

/** Checks a property on the same cases in every run. */
export function forAll<T>(cases: fc.Arbitrary<T>, runs: number, check: (value: T) => void): void {
  fc.assert(
    fc.property(cases, (value) => void check(value)),
    { seed: 1996, numRuns: runs },
  );
}
