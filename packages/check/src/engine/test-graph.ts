import type { SearchProblem } from '@statespace/core';

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly cost: number;
}

/** A small problem for an engine, as data that can be shrunk and printed. Estimates default to 0. */
export interface TestGraph {
  readonly start: string;
  readonly goals: readonly string[];
  readonly edges: readonly Edge[];
  readonly estimates: Readonly<Record<string, number>>;
}

/** Reads edges such as `S>A:5` (one way, at cost 5) and `S-a` (both ways, at cost 1). */
export function graphOf(text: string, rest: Partial<TestGraph> = {}): TestGraph {
  const edges = text.split(' ').flatMap((word) => {
    const [, from, link, to, cost = 1] = /^(\w+)([>-])(\w+)(?::(.+))?$/.exec(word)!;
    const edge = { from, to, cost: Number(cost) };
    return link === '>' ? [edge] : [edge, { ...edge, from: to, to: from }];
  });
  return { start: 'S', goals: ['G'], edges, estimates: {}, ...rest };
}

export function nodesOf({ start, goals, edges }: TestGraph): string[] {
  return [...new Set([start, ...edges.flatMap(({ from, to }) => [from, to]), ...goals])];
}

/** The lines of the text that the `graph` puzzle reads. */
export function linesOf(graph: TestGraph): string[] {
  const nodes = nodesOf(graph);
  const linked = new Set(graph.edges.flatMap(({ from, to }) => [from, to]));
  const unlinked = nodes.filter((node) => !linked.has(node));
  return [
    `start: ${graph.start}`,
    `goal: ${graph.goals.join(', ')}`,
    ...graph.edges.map(({ from, to, cost }) => `${from} -> ${to}: ${cost}`),
    ...(unlinked.length > 0 ? [`nodes: ${unlinked.join(', ')}`] : []),
    ...nodes.filter((n) => graph.estimates[n] > 0).map((n) => `h(${n}) = ${graph.estimates[n]}`),
  ];
}

/**
 * The distance to a goal from each node that has one, by Bellman and Ford's method, which shares
 * nothing with the engines. Going through the edges last first settles a chain in one round.
 */
export function distancesIn({ goals, edges }: TestGraph, measure: 'cost' | 'moves') {
  const distances = new Map(goals.map((goal) => [goal, 0]));
  for (let changed = true; changed;) {
    changed = false;
    for (const { from, to, cost } of edges.toReversed()) {
      const through = (distances.get(to) ?? Infinity) + (measure === 'cost' ? cost : 1);
      if (!(through < (distances.get(from) ?? Infinity))) continue;
      distances.set(from, through);
      changed = true;
    }
  }
  return distances;
}

/** The graph with each overestimate lowered to the true distance. */
export function admissible(graph: TestGraph): TestGraph {
  const distances = distancesIn(graph, 'cost');
  const estimates = nodesOf(graph)
    .map(
      (node) =>
        [node, Math.min(graph.estimates[node] ?? 0, distances.get(node) ?? Infinity)] as const,
    )
    .filter(([, h]) => h > 0);
  return { ...graph, estimates: Object.fromEntries(estimates) };
}

/** How an engine sees a node: by its name, as a number from 0, or as a new array each time. */
export type Encoding = 'names' | 'numbers' | 'arrays';

/** A graph as an engine gets it, and the way back from its moves to the graph's edges. */
export interface Posed {
  readonly problem: SearchProblem<unknown, unknown>;
  heuristic(state: unknown): number;
  nodeOf(state: unknown): string | undefined;
  edgeOf(from: string, move: unknown): Edge | undefined;
}

/** `onExpand` is called whenever the engine lists the ways out of a state, or into one. */
export function pose(
  graph: TestGraph,
  encoding: Encoding,
  onExpand: (node: string) => void,
): Posed {
  const nodes = nodesOf(graph);
  const numbers = new Map(nodes.map((node, number) => [node, number]));
  const stateOf = (node: string) =>
    encoding === 'names' ? node : encoding === 'numbers' ? numbers.get(node) : [node];
  const nodeOf = (state: unknown): string | undefined => {
    const node = encoding === 'numbers' ? nodes[state as number] : String(state);
    return numbers.has(node) ? node : undefined;
  };
  const moveOf = (edge: Edge, number: number) =>
    encoding === 'numbers' ? number : `${edge.from}>${edge.to}`;

  const leaving = new Map(nodes.map((node) => [node, new Map<unknown, Edge>()]));
  const entering = new Map(nodes.map((node) => [node, new Map<unknown, Edge>()]));
  graph.edges.forEach((edge, number) => {
    const name = moveOf(edge, number);
    const move = leaving.get(edge.from)!.has(name) ? `${name}#${number + 1}` : name;
    leaving.get(edge.from)!.set(move, edge);
    entering.get(edge.to)!.set(move, edge);
  });
  const known = (state: unknown): string => {
    const node = nodeOf(state);
    if (node === undefined) throw new Error(`${JSON.stringify(state)} is not a state of the graph`);
    return node;
  };
  const legal = (state: unknown, move: unknown): Edge => {
    const edge = leaving.get(known(state))!.get(move);
    if (edge === undefined) throw new Error(`${String(move)} is not a move from ${known(state)}`);
    return edge;
  };

  const problem: SearchProblem<unknown, unknown> = {
    start: stateOf(graph.start),
    goals: Object.freeze(graph.goals.map(stateOf)),
    isGoal: (state) => graph.goals.includes(known(state)),
    moves(state) {
      onExpand(known(state));
      return [...leaving.get(known(state))!.keys()];
    },
    apply: (state, move) => stateOf(legal(state, move).to),
    predecessors(state) {
      onExpand(known(state));
      return [...entering.get(known(state))!].map(([move, e]) => ({
        state: stateOf(e.from),
        move,
      }));
    },
    ...(graph.edges.some(({ cost }) => cost !== 1) && { cost: (s, move) => legal(s, move).cost }),
    ...(graph.edges.every(({ from, to, cost }) =>
      [...leaving.get(to)!.values()].some((back) => back.to === from && back.cost === cost),
    ) && { reversible: true }),
  };
  return {
    problem: Object.freeze(problem),
    heuristic: (state) => graph.estimates[known(state)] ?? 0,
    nodeOf,
    edgeOf: (from, move) => leaving.get(from)!.get(move),
  };
}
