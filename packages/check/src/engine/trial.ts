// One run of an engine on one graph, and the judgement of its answer.
import { exceeds, type Guarantee } from '@statespace/core';
import { hasRoomFor, show } from '@statespace/core/internal';
import { misshapen, type OutsideSearch } from '@statespace/solver';
import { cost as costText, counted } from '@statespace/text';
import { differ } from '../equality.js';
import { distancesIn, pose, type Encoding, type Posed, type TestGraph } from './test-graph.js';

export type FaultKind =
  | 'not-optimal'
  | 'bad-path'
  | 'false-unsolvable'
  | 'gives-up'
  | 'bad-result'
  | 'throws'
  | 'hangs'
  | 'nondeterministic';

export interface Fault {
  readonly kind: FaultKind;
  readonly message: string;
}

export interface Candidate {
  readonly search: OutsideSearch;
  readonly guarantee: Guarantee;
  /** Runs `work`, and returns true if it had to break it off after `ms`. */
  watchdog(work: () => void, ms: number): boolean;
  describeError(error: unknown): string;
}

export interface Conditions {
  readonly encoding: Encoding;
  readonly maxNodes: number;
  readonly ms: number;
}

export interface EngineTrial {
  readonly posed: Posed;
  readonly expanded: number;
  /** How many states had their moves listed. Replaying a path lists them again, and adds none. */
  readonly distinct: number;
  readonly usedHeuristic: boolean;
  /** It asked whether the heuristic is consistent, so it is held to its guarantee only if so. */
  readonly needsConsistency: boolean;
  /** Set if it gave no answer. */
  readonly fault?: Fault;
  readonly result?: unknown;
}

export function runOn(graph: TestGraph, engine: Candidate, conditions: Conditions): EngineTrial {
  const { encoding, maxNodes, ms } = conditions;
  let [expanded, usedHeuristic, needsConsistency] = [0, false, false];
  let fault: Fault | undefined;
  let result: unknown;
  const hangs = (how: string): Fault => ({ kind: 'hangs', message: `It was stopped ${how}.` });
  const listed = new Set<string>();
  const posed = pose(graph, encoding, (node) => {
    listed.add(node);
    if (++expanded > maxNodes) fault ??= hangs(`after ${counted(maxNodes, 'expansion')}`);
    else if (expanded % 256 === 0 && !hasRoomFor(0)) fault ??= hangs('when memory ran short');
    if (fault) throw new Error(fault.message);
  });
  const heuristic = (state: unknown) => {
    usedHeuristic = true;
    return posed.heuristic(state);
  };
  heuristic.isConsistent = () => {
    needsConsistency = true;
    return isConsistent(graph);
  };
  const work = () => {
    try {
      result = engine.search(posed.problem, { heuristic });
    } catch (error) {
      fault ??= { kind: 'throws', message: `It threw: ${engine.describeError(error)}` };
    }
  };
  if (engine.watchdog(work, ms))
    fault = hangs(`after ${ms} ms and ${counted(expanded, 'expansion')}`);
  return { posed, expanded, distinct: listed.size, usedHeuristic, needsConsistency, fault, result };
}

const isConsistent = ({ edges, estimates }: TestGraph): boolean =>
  edges.every(({ from, to, cost }) => !exceeds(estimates[from] ?? 0, cost + (estimates[to] ?? 0)));

/** What is wrong with a run, given the guarantee that it is held to. */
export function faultOf(
  run: EngineTrial,
  graph: TestGraph,
  guarantee: Guarantee,
): Fault | undefined {
  if (run.fault) return run.fault;
  const result = (run.result ?? {}) as Partial<Record<'status' | 'moves', unknown>>;
  const best = distancesIn(graph, guarantee === 'fewest-moves' ? 'moves' : 'cost').get(graph.start);
  const truth =
    guarantee === 'fewest-moves'
      ? `the fewest moves are ${best}`
      : `the least cost is ${costText(best ?? 0)}`;

  if (result.status === 'unsolvable') {
    if (best === undefined) return undefined;
    const advice = "Without a proof, return 'stopped'.";
    return { kind: 'false-unsolvable', message: `It says unsolvable, but ${truth}. ${advice}` };
  }
  if (result.status === 'stopped') {
    if (best === undefined || guarantee === 'none') return undefined;
    return { kind: 'gives-up', message: `It stopped with no limit set, but ${truth}.` };
  }
  if (result.status !== 'solved' || !Array.isArray(result.moves)) {
    // Left alone, a promise that is rejected would end the process.
    if (result instanceof Promise) result.catch(() => {});
    return { kind: 'bad-result', message: `It ${misshapen(run.result)}` };
  }
  const path = walk(graph, run.posed, { ...result, moves: result.moves });
  if (typeof path === 'string') return { kind: 'bad-path', message: path };
  const measured = guarantee === 'fewest-moves' ? path.nodes.length - 1 : path.cost;
  if (guarantee === 'none' || !exceeds(measured, best!)) return undefined;
  if (run.needsConsistency && !isConsistent(graph)) return undefined;
  const size =
    guarantee === 'fewest-moves'
      ? `takes ${counted(measured, 'move')}`
      : `costs ${costText(measured)}`;
  return { kind: 'not-optimal', message: `Its path ${show(path.nodes)} ${size}, but ${truth}.` };
}

/** The nodes along a solution and its cost, or else what is wrong with it. */
function walk(
  graph: TestGraph,
  posed: Posed,
  claim: { moves: unknown[]; states?: unknown; cost?: unknown },
): { nodes: string[]; cost: number } | string {
  const nodes = [graph.start];
  let cost = 0;
  const moves = () => `Its moves are ${show(claim.moves)}`;
  for (const move of claim.moves) {
    const edge = posed.edgeOf(nodes.at(-1)!, move);
    if (!edge) return `${moves()}, but ${show(move)} is not a move from ${nodes.at(-1)}.`;
    nodes.push(edge.to);
    cost += edge.cost;
  }
  if (!graph.goals.includes(nodes.at(-1)!)) {
    return `${moves()}, which end at ${nodes.at(-1)}, and that is no goal.`;
  }
  const { states } = claim;
  const fits = (list: unknown[]) =>
    list.length === nodes.length && list.every((state, i) => posed.nodeOf(state) === nodes[i]);
  if (states !== undefined && !(Array.isArray(states) && fits(states))) {
    return `${moves()}, which pass through ${show(nodes)}, but its states are ${show(states)}.`;
  }
  if (claim.cost !== undefined && (typeof claim.cost !== 'number' || differ(claim.cost, cost))) {
    return `${moves()}, which cost ${costText(cost)}, but it gives the cost as ${show(claim.cost)}.`;
  }
  return { nodes, cost };
}
