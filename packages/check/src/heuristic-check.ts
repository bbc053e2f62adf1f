import { exceeds, type Heuristic, type SearchProblem } from '@statespace/core';
import { badEstimate, batchingOf, isEstimate, show } from '@statespace/core/internal';
import type { GoalDistances } from './goal-distances.js';
import type { Twin } from './key-check.js';
import type { HeuristicComparison, HeuristicQuality } from './report.js';
import type { Inspector, StateGraph } from './state-graph.js';
import { watch, type NodeState } from './subject.js';

/** The most states that the heuristic is asked about at once. */
const BATCH = 4096;

/** Collects one heuristic's estimates as the graph grows, then compares them with the distances. */
export class HeuristicCheck<S, M> implements Inspector<S, M> {
  /** By node. NaN stands for anything that is no estimate, and fails every comparison. */
  readonly estimates: number[] = [];

  constructor(
    readonly name: string,
    readonly heuristic: Heuristic<S, SearchProblem<S, M>>,
    private readonly graph: StateGraph<S, M>,
  ) {}

  added(): void {
    // A batch stays small beside the graph, so that a slow heuristic cannot run far past a time limit.
    const { size } = this.graph;
    if (size - this.estimates.length >= Math.min(BATCH, size / 8)) this.catchUp();
  }

  /** Estimates the nodes that have no estimate yet. Call it before reading `estimates`. */
  catchUp(): void {
    const { graph, estimates } = this;
    const batch: NodeState<S>[] = [];
    for (let node = estimates.length; node < graph.size; node++) {
      batch.push({ node, state: graph.state(node) });
    }
    for (const h of this.estimateAll(batch)) estimates.push(h);
  }

  estimateAll(batch: readonly NodeState<S>[]): number[] {
    return this.valuesOf(batch).map((h, i) => (isEstimate(h) ? h : this.noteBad(h, batch[i])));
  }

  /** What the heuristic returns for each state. */
  private valuesOf(batch: readonly NodeState<S>[]): unknown[] {
    const { heuristic, name } = this;
    const { subject } = this.graph;
    const batching = batchingOf(heuristic);
    const states = batch.map(({ state }) => state);
    const rounds = batching && [1, 2].map(() => batching.estimates(states, subject.problem));
    return batch.map(({ node, state }, i) => {
      let round = 0;
      const call = () => (rounds ? rounds[round++][i] : heuristic(state, subject.problem));
      return subject.askTwice(watch(node, state), 'the heuristic', call, Object.is, name);
    });
  }

  private noteBad(h: unknown, { node, state }: NodeState<S>): number {
    const describe = () => ({ state, message: badEstimate(h, state).message });
    this.graph.subject.findings.note('bad-estimate', node, describe, { heuristic: this.name });
    return NaN;
  }

  checkAdmissible(distances: GoalDistances<S, M>, twins: readonly Twin<S>[]): void {
    const { graph } = this;
    const { findings, tolerance } = graph.subject;
    const test = (node: number, state: S, h: number): void => {
      const cost = distances.cost[node];
      if (!exceeds(h, cost, tolerance)) return;
      const describe = () => {
        const truth = distances.isExact(node) ? 'the true distance is' : 'a path to a goal costs';
        const proof = graph.isGoal[node]
          ? 'it is a goal, so the true distance is 0'
          : `${truth} ${cost} (${distances.route(node, state)})`;
        return {
          state,
          message:
            `The estimate for ${show(state)} is ${h}, but ${proof}. ` +
            'With an overestimate, A* and IDA* can miss the best path.',
        };
      };
      findings.note('inadmissible', node, describe, { heuristic: this.name, size: cost });
    };
    this.estimates.forEach((h, node) => test(node, graph.state(node), h));
    for (let first = 0; first < twins.length; first += BATCH) {
      const batch = twins.slice(first, first + BATCH);
      this.estimateAll(batch).forEach((h, i) => test(batch[i].node, batch[i].state, h));
    }
  }

  checkConsistent(distances: GoalDistances<S, M>): void {
    const { graph, estimates } = this;
    const { findings, tolerance } = graph.subject;
    graph.from.forEach((node, edge) => {
      const h = estimates[node];
      const cost = graph.cost[edge];
      const next = estimates[graph.to[edge]];
      // No engine expands a dead end, so what its children are given does not matter.
      if (h === Infinity || !exceeds(h, cost + next, tolerance)) return;
      const describe = () => {
        const [state, child] = [graph.state(node), graph.state(graph.to[edge])];
        return {
          state,
          beside: ['->', child] as const,
          message:
            `Move ${graph.describe(edge).name} from ${show(state)} to ${show(child)} costs ${cost}, ` +
            `but the estimate falls from ${h} to ${next}. A* may have to expand states again.`,
        };
      };
      const size = distances.cost[node];
      findings.note('inconsistent', node, describe, { heuristic: this.name, size });
    });
  }

  quality(distances: GoalDistances<S, M>): HeuristicQuality {
    let [states, estimated, actual] = [0, 0, 0];
    this.estimates.forEach((h, node) => {
      if (!Number.isFinite(h + distances.cost[node]) || !distances.isExact(node)) return;
      states++;
      estimated += h;
      actual += distances.cost[node];
    });
    const mean = (total: number) => total / Math.max(1, states);
    return { name: this.name, states, meanEstimate: mean(estimated), meanDistance: mean(actual) };
  }

  compareWith(other: HeuristicCheck<S, M>): HeuristicComparison {
    const [mine, theirs] = [this.timesAbove(other), other.timesAbove(this)];
    const dominates = mine + theirs > 0 && Math.min(mine, theirs) === 0;
    return mine >= theirs
      ? { names: [this.name, other.name], higher: [mine, theirs], dominates }
      : { names: [other.name, this.name], higher: [theirs, mine], dominates };
  }

  private timesAbove({ estimates }: HeuristicCheck<S, M>): number {
    const { tolerance } = this.graph.subject;
    return this.estimates.filter((h, node) => exceeds(h, estimates[node], tolerance)).length;
  }
}
