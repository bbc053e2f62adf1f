import { aStar, bfs, bidirectionalBfs, distanceTable, idaStar } from '@statespace/core';
import { graphProblem, puzzle, readGraph, type Graph } from '@statespace/graph';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf } from '../../../test-support/refusal.js';

const SIGNS = [...'-><:;,"#=() \t\n\r.|/，：→é北015Ah', 'start', 'goal:', 'from', 'to', 'version '];
const signs = (maxLength: number) =>
  fc.array(fc.constantFrom(...SIGNS), { maxLength, size: 'max' }).map((parts) => parts.join(''));

const name = signs(4)
  .map((text) => text.replace(/\s+/g, ' ').trim())
  .filter(Boolean);

const graphs = (cost: fc.Arbitrary<number>): fc.Arbitrary<Graph> =>
  fc.uniqueArray(name, { minLength: 1, maxLength: 6 }).chain((nodes) => {
    const node = fc.constantFrom(...nodes);
    return fc.record({
      nodes: fc.constant(nodes),
      edges: fc.array(fc.record({ from: node, to: node, cost, twoWay: fc.boolean() })),
      start: node,
      goals: fc.uniqueArray(node, { minLength: 1 }),
      estimates: fc
        .array(fc.tuple(node, fc.oneof(cost, fc.constant(Infinity))))
        .map((pairs) => new Map(pairs)),
    });
  });

const anyCost = fc.double({ min: 0, noNaN: true, noDefaultInfinity: true });

test('printing and then parsing gives the same instance', () => {
  const property = fc.property(graphs(anyCost), (graph) => {
    const text = puzzle.print!(graphProblem(graph));
    const [{ problem }] = puzzle.parse(text, { exactNames: true });
    expect(text).not.toContain('\n');
    expect({ ...problem.graph, nodes: problem.graph.nodes.toSorted() }).toEqual({
      ...graph,
      nodes: graph.nodes.toSorted(),
    });
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a CSV with a header gives back its edges, whatever their names', () => {
  const delimiters = fc.constantFrom(',', ';', '\t');
  const property = fc.property(graphs(fc.nat()), delimiters, ({ edges }, delimiter) => {
    fc.pre(edges.length > 0);
    const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
    const rows = edges.map(({ from, to, cost }) => [quoted(from), quoted(to), cost]);
    const text = [['from', 'to', 'cost'], ...rows].map((row) => row.join(delimiter)).join('\r\n');
    expect(readGraph(text, { exactNames: true }).edges).toEqual(
      edges.map((edge) => ({ ...edge, twoWay: false })),
    );
  });
  fc.assert(property, { seed: 2, numRuns: 400 });
});

test('any text gives an instance or an input error', () => {
  const sound = fc.constantFrom('S>A:5\nA - G: 2\nh(A) = 1', 'from,to,cost\nS,A,5\n"A",G,2.5');
  const damaged = fc
    .tuple(sound, fc.nat(30), fc.nat(3), signs(3))
    .map(([text, at, cut, more]) => text.slice(0, at) + more + text.slice(at + cut));
  const outcomes = new Set<boolean>();
  const property = fc.property(fc.oneof(signs(25), fc.string({ unit: 'binary' }), damaged), (t) => {
    const refusal = refusalOf(() => puzzle.parse(t, { start: 'S', goal: 'G' }));
    expect(refusal?.[0] ?? '').not.toMatch(/\p{Cc}|undefined/u);
    outcomes.add(refusal === undefined);
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
  expect(outcomes.size).toBe(2);
});

function bellmanFord({ nodes, edges, start, goals }: Graph, costOf: (cost: number) => number) {
  const best = new Map(nodes.map((node) => [node, node === start ? 0 : Infinity]));
  const relax = (from: string, to: string, cost: number) =>
    best.set(to, Math.min(best.get(to)!, best.get(from)! + costOf(cost)));
  for (let round = 0; round < nodes.length; round++) {
    for (const { from, to, cost, twoWay } of edges) {
      relax(from, to, cost);
      if (twoWay) relax(to, from, cost);
    }
  }
  return Math.min(...goals!.map((goal) => best.get(goal)!));
}

test('engines agree with Bellman-Ford, through loops, parallel edges and free edges', () => {
  const property = fc.property(graphs(fc.nat(9)), (graph) => {
    const problem = graphProblem(graph);
    const cheapest = bellmanFord(graph, (cost) => cost);
    const shortest = bellmanFord(graph, () => 1);
    for (const result of [aStar(problem), idaStar(problem)]) {
      expect(result.status === 'solved' ? result.cost : Infinity).toBe(cheapest);
    }
    for (const result of [bfs(problem), bidirectionalBfs(problem)]) {
      expect(result.status === 'solved' ? result.moves.length : Infinity).toBe(shortest);
    }
    expect(distanceTable(problem).distance(problem.start)).toBe(cheapest);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
