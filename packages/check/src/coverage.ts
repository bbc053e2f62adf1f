// Which states a check looks at.
import { greedy, isProvedUnsolvable, type Heuristic, type SearchProblem } from '@statespace/core';
import {
  canSearchBackward,
  hasRoomFor,
  isEstimate,
  isOutdated,
  No,
  now,
  plainCopy,
} from '@statespace/core/internal';
import { costOfWayIn } from './backward-checks.js';
import type { StateGraph } from './state-graph.js';
import { watch } from './subject.js';

/** How many states at the end of a solution stand in for the goals. */
const LAST_STATES = 6;
const LOOK_EVERY_MS = 4;

/** Room for a list of edges to be copied as it grows, and for judging them at the end. */
const SPARE_BYTES_AN_EDGE = 24;
const BYTES_A_STAGE = 16 * 2 ** 20;

/**
 * How many more states a stage may add, and for how long. Low memory ends it too, early enough to
 * leave some for each of the `laterStages`.
 */
export class Allowance {
  private readonly deadline: number;
  private lookedAt = now();
  private isSpent = false;

  constructor(
    private readonly edges: { readonly length: number },
    readonly states: number,
    readonly ms: number,
    private readonly laterStages = 0,
  ) {
    this.deadline = now() + ms;
  }

  permits(added: number): boolean {
    // One state may take a few bytes or megabytes, but a few milliseconds can fill only so much.
    if (!this.isSpent && now() - this.lookedAt >= LOOK_EVERY_MS) {
      const spare = SPARE_BYTES_AN_EDGE * this.edges.length + BYTES_A_STAGE * this.laterStages;
      this.isSpent = now() > this.deadline || !hasRoomFor(spare);
      this.lookedAt = now();
    }
    return !this.isSpent && added <= this.states;
  }
}

/** Expands outwards from the start. True if that reached every state. */
export function coverFromStart<S, M>(graph: StateGraph<S, M>, allowance: Allowance): boolean {
  graph.add(graph.subject.problem.start);
  for (let node = 0; node < graph.size; node++) {
    if (!allowance.permits(graph.size)) return false;
    graph.expand(node);
  }
  return true;
}

/** Takes random walks on from the edge of what is known, to meet states far from start and goal. */
export function sampleByWalking<S, M>(
  graph: StateGraph<S, M>,
  allowance: Allowance,
  random: () => number,
): void {
  const STEPS = 200;
  const { size } = graph;
  const pick = (items: number[]) => items[Math.floor(random() * items.length)];
  const edge = Array.from({ length: size }, (_, node) => node).filter((n) => !graph.isExpanded(n));
  for (let steps = 0, node = 0; edge.length > 0 && steps < allowance.states; steps++) {
    if (!allowance.permits(graph.size - size)) return;
    const ways = steps % STEPS === 0 ? [] : graph.edgesOut(node);
    node = ways.length > 0 ? graph.to[pick(ways)] : pick(edge);
    graph.expand(node);
  }
}

/**
 * Adds the states nearest to the goals. If it went backwards, it returns the rim of that region: the
 * nodes whose own predecessors it did not list. Every other path to a goal passes through one.
 */
export function sampleNearGoals<S, M>(
  graph: StateGraph<S, M>,
  allowance: Allowance,
  guide: Heuristic<S, SearchProblem<S, M>> | undefined,
): number[] | undefined {
  const { problem } = graph.subject;
  const goesBackward = canSearchBackward(problem);
  const region = new Set<number>();
  const include = (node: number): void => {
    region.add(node);
    graph.expand(node);
  };
  const goals = isOutdated(problem, 'goals') ? [] : (problem.goals ?? []);
  const solution = goesBackward ? [] : someSolution(graph, allowance, guide);
  for (const state of solution) graph.expand(graph.add(state));
  // Where moves cannot be undone, a goal leads nowhere useful, but the states just before it do.
  for (const state of [...goals, ...solution.slice(-LAST_STATES).reverse()])
    include(graph.add(state));

  const { size } = graph;
  let listed = 0;
  for (const node of region) {
    if (!allowance.permits(graph.size - size)) break;
    listed++;
    if (goesBackward && problem.predecessors) {
      for (const way of graph.subject.predecessors(watch(node, graph.state(node)))) {
        // Every way is checked later. Here it matters only that no false state joins the graph.
        const known = graph.find(way.state);
        if (known !== No.Node) include(known);
        else if (costOfWayIn(graph, node, way) !== undefined) include(graph.add(way.state));
      }
    } else {
      for (const edge of graph.edgesOut(node)) include(graph.to[edge]);
    }
  }
  return goesBackward ? [...region].slice(listed) : undefined;
}

/** The states along a path to a goal, if a quick search finds one. */
function someSolution<S, M>(
  graph: StateGraph<S, M>,
  { states, ms }: Allowance,
  guide: Heuristic<S, SearchProblem<S, M>> | undefined,
): readonly S[] {
  const { problem, findings } = graph.subject;
  if (isProvedUnsolvable(problem)) return [];
  // An engine would throw on these faults, or be misled by them.
  if (findings.has('bad-cost', 'key-collision')) return [];
  const heuristic = (state: S): number => {
    const h = guide?.(state, problem);
    return isEstimate(h) ? h : 0;
  };
  const limits = { maxStored: Math.max(10_000, 4 * states), timeoutMs: ms / 2 };
  const result = greedy({ ...plainCopy(problem), cost: undefined }, { heuristic, ...limits });
  return result.status === 'solved' ? result.states : [];
}
