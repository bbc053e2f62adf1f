import type { SearchProblem } from '@statespace/core';
import { refusal } from '@statespace/text/advice';
import { tidyName, unknownNode, type Graph } from './graph.js';
import { readGraph, type GraphFormat } from './read-graph.js';

/** A route to find. A state is a node's name, and a move is the name of the node to go to. */
export interface GraphProblem extends SearchProblem<string, string> {
  /** The graph that is searched. */
  readonly graph: Graph;
  /** The nodes at which a route may end. */
  readonly goals: readonly string[];
  /** The graph's estimates, or none if they were written for other goals. */
  readonly estimates: ReadonlyMap<string, number>;
  /** The cost of the cheapest edge from one node to the other. */
  cost(from: string, to: string): number;
}

/** Where a route starts and ends, and how to read a graph that is given as text. */
export interface GraphOptions extends GraphFormat {
  /** Replaces the graph's own start. */
  readonly start?: string;
  /** Replaces the graph's own goals. Estimates that were written for other goals are dropped. */
  readonly goals?: readonly string[];
}

/**
 * The problem of finding a route through any text that `readGraph` takes, or a graph that it gave.
 * It throws an `InputError` for bad text or an unknown node.
 *
 * @example
 * ```ts
 * aStar(graphProblem(romania), { heuristic: estimates }); // Arad to Bucharest, at a cost of 418
 * ```
 */
export function graphProblem(source: string | Graph, options: GraphOptions = {}): GraphProblem {
  const graph = typeof source === 'string' ? readGraph(source, options) : source;
  const { leaving, entering } = linksOf(graph);
  const nodeFor = (role: string, typed: string | undefined): string => {
    if (typed === undefined) {
      throw refusal(`the graph has no ${role}; graph text names one with "${role}: NAME"`, {
        option: role,
        value: 'NAME',
      });
    }
    const name = leaving.has(typed) ? typed : tidyName(typed);
    if (!leaving.has(name)) throw unknownNode(name, graph.nodes, role);
    return name;
  };
  const start = nodeFor('start', options.start ?? graph.start);
  const [goal, ...otherGoals] = options.goals ?? graph.goals ?? [];
  const goals = new Set([goal, ...otherGoals].map((name) => nodeFor('goal', name)));
  return {
    graph,
    start,
    goals: [...goals],
    estimates: estimatesFor(graph, goals),
    isGoal: (node) => goals.has(node),
    moves: (node) => [...(leaving.get(node)?.keys() ?? [])],
    apply: (_node, to) => to,
    cost: (from, to) => leaving.get(from)?.get(to) ?? NaN,
    predecessors: (node) => (entering.get(node) ?? []).map((state) => ({ state, move: node })),
  };
}

/** A graph that names no goal does not say what its estimates are for, but they are 0 there. */
function estimatesFor({ estimates = new Map(), goals: own }: Graph, goals: Set<string>) {
  const fits = own
    ? new Set(own).size === goals.size && own.every((goal) => goals.has(goal))
    : [...goals].every((goal) => !estimates.get(goal));
  return fits ? estimates : new Map<string, number>();
}

interface Links {
  /** For each node, its neighbours in order, each with the cost of the cheapest edge to it. */
  readonly leaving: Map<string, Map<string, number>>;
  readonly entering: Map<string, string[]>;
}

/** Kept so that many routes through one graph cost one pass over its edges. */
const knownLinks = new WeakMap<Graph, Links>();

function linksOf(graph: Graph): Links {
  const known = knownLinks.get(graph);
  if (known) return known;
  const leaving = new Map(graph.nodes.map((node) => [node, new Map<string, number>()]));
  const entering = new Map(graph.nodes.map((node) => [node, new Array<string>()]));
  const link = (from: string, to: string, cost: number): void => {
    const [neighbours, sources] = [leaving.get(from), entering.get(to)];
    if (!neighbours || !sources) throw unknownNode(neighbours ? to : from, graph.nodes, 'edge');
    if (!neighbours.has(to)) sources.push(from);
    neighbours.set(to, Math.min(cost, neighbours.get(to) ?? Infinity));
  };
  for (const { from, to, cost, twoWay } of graph.edges) {
    link(from, to, cost);
    if (twoWay) link(to, from, cost);
  }
  knownLinks.set(graph, { leaving, entering });
  return { leaving, entering };
}
