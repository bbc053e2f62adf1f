import { NodeQueue, No, sameValue } from '@statespace/core/internal';
import type { StateGraph } from './state-graph.js';
import { watch } from './subject.js';

const MOST_MOVES_SHOWN = 40;

/** By node, the best way to a goal that the graph holds, and 1 if no better one can lie outside. */
export interface Routes {
  readonly cost: Float64Array;
  readonly firstEdge: Int32Array;
  readonly isExact: Uint8Array;
}

/** `rim` bounds the region around the goals in which every way in is known. */
export function routesIn<S, M>(graph: StateGraph<S, M>, rim?: readonly number[]): Routes {
  const { cost, firstEdge } = costsTo(graph, (node) => graph.isGoal[node]);
  // Any path that the graph lacks must leave it, which costs this much at least.
  const escape = costsTo(graph, (node) => !graph.isExpanded(node)).cost;
  const radius = rim?.reduce((least, node) => Math.min(least, cost[node]), Infinity) ?? 0;
  const isExact = Uint8Array.from(cost, (own, node) =>
    Number(own <= Math.max(radius, escape[node])),
  );
  return { cost, firstEdge, isExact };
}

/**
 * The least cost to a goal within the graph. Each is the cost of a real path, so an estimate above it
 * is wrong for certain, even where a sample has missed a cheaper path.
 */
export class GoalDistances<S, M> {
  readonly cost: Float64Array;

  constructor(
    private readonly graph: StateGraph<S, M>,
    readonly routes: Routes,
  ) {
    this.cost = routes.cost;
  }

  isExact(node: number): boolean {
    return this.routes.isExact[node] === 1;
  }

  /** Names the moves of that path from a state of the node. Under a key they depend on the state. */
  route(node: number, state: S): string {
    const { graph } = this;
    const { firstEdge } = this.routes;
    const { subject } = graph;
    const names: string[] = [];
    for (; !graph.isGoal[node]; node = graph.to[firstEdge[node]]) {
      const next = graph.to[firstEdge[node]];
      const wanted = subject.identity(next, graph.state(next));
      const step = subject
        .steps(watch(node, state))
        .filter(({ identity }) => sameValue(identity, wanted))
        .sort((a, b) => a.cost - b.cost)[0];
      if (step === undefined || names.length === MOST_MOVES_SHOWN)
        return [...names, '…'].join(', ');
      names.push(subject.nameMove(step.move, state));
      state = step.child;
    }
    return names.join(', ');
  }
}

/** Dijkstra's algorithm, backwards from the targets. */
function costsTo<S, M>(graph: StateGraph<S, M>, isTarget: (node: number) => boolean) {
  const cost = new Float64Array(graph.size).fill(Infinity);
  const firstEdge = new Int32Array(graph.size);
  const queue = new NodeQueue('high-g');
  for (let node = 0; node < graph.size; node++) {
    if (isTarget(node)) queue.push(node, (cost[node] = 0), 0, 0);
  }
  for (let node = queue.peek(); node !== No.Node; node = queue.peek()) {
    queue.pop();
    if (queue.g > cost[node]) continue;
    for (const edge of graph.edgesIn(node)) {
      const from = graph.from[edge];
      const through = cost[node] + graph.cost[edge];
      if (!(through < cost[from])) continue;
      firstEdge[from] = edge;
      queue.push(from, (cost[from] = through), through, 0);
    }
  }
  return { cost, firstEdge };
}
