// Small graphs with estimates, at random. Which of them are worth setting is decided elsewhere.
import { aStar, distanceTable, shuffled } from '@statespace/core';
import { estimates, graphProblem, type Graph, type GraphEdge } from '@statespace/graph';

export interface Shape {
  readonly nodes: number;
  readonly undirected?: boolean;
  readonly estimates: 'consistent' | 'inconsistent' | 'overestimating';
}

const INNER_NAMES = [...'ABCDEFHJKL'];
/** An edge joins nodes at most this far apart in a hidden row, so that few edges cross. */
const SPAN = 3;
const EDGES_A_NODE = 1.5;
/** The range of an estimate, as shares of the true distance. */
const SHARES = { consistent: [0.5, 1], inconsistent: [0.1, 1.1], overestimating: [0.6, 1.5] };

/** A graph in which S reaches every node and every node G, or nothing if its estimates would not make A* show their flaw. */
export function randomGraph(shape: Shape, random: () => number): Graph | undefined {
  const inner = INNER_NAMES.slice(0, shape.nodes - 2);
  const edges = edgesAlong(['S', ...shuffled(inner, random), 'G'], shape, random);
  const bare = { nodes: ['S', ...inner, 'G'], edges, start: 'S', goals: ['G'] };
  const table = distanceTable(graphProblem(bare));
  const [least, most] = SHARES[shape.estimates];
  const h = new Map(
    bare.nodes.map((node) => {
      const share = least + (most - least) * random();
      const allowed = shape.estimates === 'overestimating' ? share : Math.min(1, share);
      return [node, Math.round(allowed * table.distance(node))];
    }),
  );
  const graph = { ...bare, estimates: h };
  if (shape.estimates === 'consistent') {
    for (let fall; (fall = steepFallIn(graph));) h.set(fall.from, h.get(fall.to)! + fall.cost);
    return graph;
  }
  // A flaw that A* does not stumble on teaches nothing.
  const result = aStar(graphProblem(graph), { heuristic: estimates });
  const isMisled = result.status === 'solved' && result.cost > table.distance('S');
  return (shape.estimates === 'inconsistent' ? result.stats.reopened > 0 : isMisled)
    ? graph
    : undefined;
}

/** An edge along which the estimate falls by more than the cost, if there is one. */
export function steepFallIn({ edges, estimates: h }: Graph): GraphEdge | undefined {
  return edges
    .flatMap((edge) => (edge.twoWay ? [edge, { ...edge, from: edge.to, to: edge.from }] : edge))
    .find(({ from, to, cost }) => h!.get(from)! > cost + h!.get(to)!);
}

/** They are sorted, so that each node's neighbours come in alphabetical order. */
function edgesAlong(row: string[], { undirected = false }: Shape, random: () => number) {
  const below = (limit: number) => Math.floor(random() * limit);
  const last = row.length - 1;
  const edges = new Map<string, GraphEdge>();
  const link = (near: number, far: number) => {
    const ends = [row[Math.max(0, near)], row[Math.min(last, far)]];
    const [from, to] = undirected ? ends.sort() : ends;
    edges.set(from + to, { from, to, cost: 1 + below(9), twoWay: undirected });
  };
  const hop = () => 1 + below(SPAN);
  // The first two hang from the start, so that the first step is a choice.
  for (let at = 1; at <= last; at++) link(at <= 2 ? 0 : at - hop(), at);
  for (const [at, node] of row.slice(0, -1).entries()) {
    if (![...edges.values()].some(({ from }) => from === node)) link(at, at + hop());
  }
  while (edges.size < EDGES_A_NODE * row.length) {
    const at = below(last);
    link(at, at + hop());
  }
  return [...edges.keys()].sort().map((ends) => edges.get(ends)!);
}
