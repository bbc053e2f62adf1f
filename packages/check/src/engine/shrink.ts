import { admissible, nodesOf, type TestGraph } from './test-graph.js';

/** Orders graphs by their nodes and edges, and then by the numbers written on them. */
export function sizeOf(graph: TestGraph): number {
  const numbers = [
    ...graph.edges.map(({ cost }) => (cost === 0 ? 1 : cost === 1 ? 0 : cost < 1 ? 9 : cost)),
    ...Object.values(graph.estimates).map((h) => Math.min(h, 99)),
  ];
  // The graph puzzle keeps one edge for each pair, so a graph with two would not show the fault there.
  const pairs = new Set(graph.edges.map(({ from, to }) => `${from} ${to}`)).size;
  const doubled = graph.edges.length - pairs;
  const parts = nodesOf(graph).length + pairs + 100 * doubled + graph.goals.length;
  return 10_000 * parts + numbers.reduce((sum, n) => sum + (Number.isInteger(n) ? n : n + 9), 0);
}

/** Simplifies a graph step by step, for as long as the engine still fails on it. */
export function shrink(graph: TestGraph, fails: (graph: TestGraph) => boolean): TestGraph {
  // After a step that works, go on from there: starting over would retry the steps that just failed.
  for (let next = 0, misses = 0, options = simplifications(graph); misses < options.length;) {
    const simpler = admissible(options[next % options.length]);
    if (sizeOf(simpler) < sizeOf(graph) && fails(simpler)) {
      graph = simpler;
      options = simplifications(graph);
      misses = 0;
    } else {
      next = (next + 1) % options.length;
      misses++;
    }
  }
  return graph;
}

function simplifications(graph: TestGraph): TestGraph[] {
  const { goals, edges, estimates } = graph;
  const lower = (value: number) => [...new Set([1, Math.ceil(value / 2), Math.ceil(value) - 1])];
  const others = nodesOf(graph).filter((node) => node !== graph.start && !goals.includes(node));
  return [
    ...others.map((node) => ({
      ...graph,
      edges: edges.filter(({ from, to }) => from !== node && to !== node),
    })),
    ...edges.map((_, i) => ({ ...graph, edges: edges.toSpliced(i, 1) })),
    ...edges.flatMap(({ from, to }, i) => [
      ...(others.includes(to) ? [merged(graph, i, to, from)] : []),
      ...(others.includes(from) ? [merged(graph, i, from, to)] : []),
    ]),
    ...(goals.length > 1 ? goals.map((_, i) => ({ ...graph, goals: goals.toSpliced(i, 1) })) : []),
    { ...graph, estimates: {} },
    { ...graph, edges: edges.map((edge) => ({ ...edge, cost: 1 })) },
    { ...graph, edges: edges.map((edge) => ({ ...edge, cost: Math.ceil(edge.cost) })) },
    ...edges.flatMap((edge, i) =>
      lower(edge.cost)
        .filter((cost) => cost >= 0)
        .map((cost) => ({ ...graph, edges: edges.with(i, { ...edge, cost }) })),
    ),
    ...Object.entries(estimates).flatMap(([node, h]) =>
      [0, ...lower(h)].map((less) => ({ ...graph, estimates: { ...estimates, [node]: less } })),
    ),
  ];
}

/** Takes out an edge and makes its two ends one node. */
function merged(graph: TestGraph, edge: number, gone: string, kept: string): TestGraph {
  const rename = (node: string) => (node === gone ? kept : node);
  const edges = graph.edges.toSpliced(edge, 1);
  return { ...graph, edges: edges.map((e) => ({ ...e, from: rename(e.from), to: rename(e.to) })) };
}
