import { Graph, layout } from '@dagrejs/dagre';
import type { GraphProblem } from '@statespace/graph';
import { distanceTable } from '@statespace/core';
import type { GraphDrawing } from './messages.js';
import type { Subject } from './subject.js';

const PLACE_HEIGHT = 44;
const widthOf = (name: string) => Math.max(64, 20 + 8.5 * Math.min(24, name.length));

/** Lays a graph out in columns, from the start on the left. */
export function layOutGraph({ problem, heuristic }: Subject): GraphDrawing {
  const { graph, start, isGoal } = problem as GraphProblem;
  // Names are the reader's, so the library sees only numbers.
  const idOf = (name: string) => String(graph.nodes.indexOf(name));
  const hops = distanceTable<string, string>({
    start,
    goals: [start],
    isGoal: (name) => name === start,
    reversible: true,
    moves: (name) =>
      graph.edges.flatMap(({ from, to }) => (from === name ? [to] : to === name ? [from] : [])),
    apply: (_name, next) => next,
  });

  const sketch = new Graph({ multigraph: true });
  sketch.setGraph({
    rankdir: 'LR',
    nodesep: 22,
    edgesep: 14,
    ranksep: 14,
    marginx: 14,
    marginy: 24,
  });
  for (const name of graph.nodes) {
    sketch.setNode(idOf(name), { width: widthOf(name), height: PLACE_HEIGHT });
  }
  const edges = graph.edges.map(({ from, to }, index) => {
    const isTurned = hops.distance(from) > hops.distance(to);
    const [v, w] = (isTurned ? [to, from] : [from, to]).map(idOf);
    sketch.setEdge(v, w, { width: 26, height: 18, labelpos: 'c' }, String(index));
    return { v, w, name: String(index), isTurned };
  });
  layout(sketch);

  const { width = 0, height = 0 } = sketch.graph();
  return {
    width,
    height,
    places: graph.nodes.map((name) => {
      const { x, y, width } = sketch.node(idOf(name));
      return { name, x, y, width, h: heuristic?.(name, problem), isGoal: isGoal(name) };
    }),
    roads: graph.edges.map(({ from, to, cost, twoWay }, index) => {
      const { points, x, y } = sketch.edge(edges[index]);
      if (edges[index].isTurned) points.reverse();
      return { from, to, cost, twoWay, points, label: { x, y } };
    }),
  };
}
