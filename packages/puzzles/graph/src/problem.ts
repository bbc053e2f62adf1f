import { InputError, refuseUnknownOptions, type SearchProblem } from '@statespace/core';
import { refusal } from '@statespace/text/advice';
import { madeTwoWay, tidyName, unknownNode, type Graph } from './graph.js';
import { readEstimates } from './read-estimates.js';
import { FORMAT_OPTIONS, readGraph, type GraphFormat } from './read-graph.js';

/** A route to find. A state is a node's name, and a move is the name of the node to go to. */
export interface GraphProblem extends SearchProblem<string, string> {
  /** The graph that is searched. */
  readonly graph: Graph;
  /** The nodes at which a route may end. */
  readonly goals: readonly string[];
  /** The estimates that were given, or else the graph's own, unless those are for other goals. */
  readonly estimates: ReadonlyMap<string, number>;
  /** The cost of the cheapest edge from one node to the other. */
  cost(from: string, to: string): number;
}

/** Where a route starts and ends, and how to read a graph that is given as text. */
export interface GraphOptions extends GraphFormat {
  /** Replaces the graph's own start. */
  readonly start?: string;
  /** Short for `goals` with one node. */
  readonly goal?: string;
  /** Replaces the graph's own goals. Estimates that were written for other goals are dropped. */
  readonly goals?: readonly string[];
  /**
   * Replaces the graph's own estimates: by name, or as text with a name and a number to a line or a
   * dictionary. A name that the graph lacks is an error, and a node that is left out gets 0.
   */
  readonly estimates?: string | ReadonlyMap<string, number> | Readonly<Record<string, number>>;
}

/**
 * The problem of finding a route through any text that `readGraph` takes, or a graph that it gave.
 * It throws an `InputError` for bad text, an unknown node or an unknown option.
 *
 * @example
 * ```ts
 * aStar(graphProblem(romania), { heuristic: estimates }); // Arad to Bucharest, at a cost of 418
 * ```
 */
export function graphProblem(source: string | Graph, options: GraphOptions = {}): GraphProblem {
  refuseUnknownOptions(options, ['start', 'goal', 'goals', 'estimates', ...FORMAT_OPTIONS]);
  const { start: givenStart, goal: givenGoal, goals: givenGoals, estimates, ...format } = options;
  if (givenGoal !== undefined && givenGoals !== undefined) {
    throw new InputError('give either goal or goals, not both');
  }
  const graph = graphFrom(source, format);
  const { leaving, entering } = linksOf(graph);
  const nodeFor = (role: string, typed: string | undefined): string => {
    if (typed === undefined) {
      throw refusal(`the graph has no ${role}; graph text names one with "${role}: NAME"`, {
        option: role,
        value: 'NAME',
      });
    }
    const name = leaving.has(typed) ? typed : tidyName(String(typed));
    if (!leaving.has(name)) throw unknownNode(name, graph.nodes, role);
    return name;
  };
  const start = nodeFor('start', givenStart ?? graph.start);
  const [goal, ...otherGoals] = [givenGoal ?? givenGoals ?? graph.goals ?? []].flat();
  const goals = new Set([goal, ...otherGoals].map((name) => nodeFor('goal', name)));
  return {
    graph,
    start,
    goals: [...goals],
    estimates:
      estimates === undefined
        ? estimatesFor(graph, goals)
        : readEstimates(estimates, graph.nodes, format.decimal),
    isGoal: (node) => goals.has(node),
    moves(node) {
      const neighbours = leaving.get(node);
      // A start that was put in afterwards, as by `{ ...problem, start }`, has not been checked.
      if (!neighbours) throw unknownNode(String(node), graph.nodes, 'start');
      return [...neighbours.keys()];
    },
    apply: (_node, to) => to,
    cost: (from, to) => leaving.get(from)?.get(to) ?? NaN,
    predecessors: (node) => (entering.get(node) ?? []).map((state) => ({ state, move: node })),
  };
}

function graphFrom(source: string | Graph, format: GraphFormat): Graph {
  if (typeof source === 'string') return readGraph(source, format);
  return format.undirected ? { ...source, edges: madeTwoWay(source.edges) } : source;
}

/**
 * The graph's estimates, if they are for these goals. A graph that names no goal does not say what
 * they are for, but they are 0 there. Nor are they for its own goals if they are 0 only elsewhere.
 */
function estimatesFor({ estimates = new Map(), goals: own }: Graph, goals: Set<string>) {
  const fits = own
    ? (new Set(own).size === goals.size && own.every((goal) => goals.has(goal))) ||
      (own.every((goal) => estimates.get(goal)) &&
        [...goals].every((goal) => estimates.get(goal) === 0))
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
