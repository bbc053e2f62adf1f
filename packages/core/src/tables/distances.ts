import { ProblemError, show } from '../errors.js';
import { No } from '../none.js';
import type { CourseRules } from '../options.js';
import type { SearchProblem } from '../problem.js';
import type { SearchResult, StopReason } from '../result.js';
import { Counts } from '../run/counts.js';
import { now } from '../run/host.js';
import type { Audited } from '../space/audit.js';
import { childOf, costOf, costOverflow, movesOf } from '../space/contract.js';
import { inMoveOrder } from '../space/move-order.js';
import { doesNotReplay, replay } from '../space/replay.js';
import type { Survey } from './survey.js';
import type { Sweep } from './sweep.js';

interface Build<S, M> {
  readonly sweep: Sweep<S> | undefined;
  readonly survey: Survey<S, M> | undefined;
  readonly stopped: StopReason | undefined;
  /** Audits the build, the first time that it is called. */
  audited(): Audited;
}

/**
 * Answers from a backward sweep. A path is found by walking forward and taking the first move that
 * stays optimal; the sweep's own parents would give a shortest path, but not the first in move order.
 */
export class Distances<S, M> {
  private readonly ordered: SearchProblem<S, M>;
  private readonly packed: Int32Array;

  constructor(
    private readonly problem: SearchProblem<S, M>,
    private readonly moveOrder: CourseRules<M>['moveOrder'],
    private readonly build: Build<S, M>,
  ) {
    this.ordered = inMoveOrder(problem, moveOrder);
    this.packed = new Int32Array(build.sweep?.tree.nodes.words ?? 0);
  }

  /** The state's node, if the sweep has settled its distance. */
  private nodeOf(state: S): number {
    const { sweep, stopped } = this.build;
    if (sweep === undefined) return No.Node;
    const { tree } = sweep;
    tree.space.cursor.load(state);
    const node = tree.space.packHere(this.packed) ? tree.find(this.packed) : No.Node;
    // Something that is no state at all, such as a board with a tile twice, may share a state's rank.
    if (node === No.Node || !tree.nodes.holds(node, this.packed)) return No.Node;
    return stopped && !sweep.isSettled(node) ? No.Node : node;
  }

  /** Whether a state without a node has no path, rather than being beyond what was built. */
  private provesNoPath(state: S): boolean {
    return !this.build.stopped && this.covers(state);
  }

  /** Whether every goal that the state can reach was among the sweep's roots. */
  covers(state: S): boolean {
    return this.build.survey?.has(state) ?? true;
  }

  knows(state: S): boolean {
    return this.nodeOf(state) !== No.Node || this.provesNoPath(state);
  }

  distance(state: S): number {
    const node = this.nodeOf(state);
    if (node !== No.Node) return this.build.sweep!.tree.nodes.g(node);
    if (!this.provesNoPath(state)) throw unknownState(state, this.build.stopped);
    this.build.audited();
    return Infinity;
  }

  /** The states whose distance is known and finite, farthest first. */
  *entries(): Generator<{ state: S; cost: number }> {
    const { sweep } = this.build;
    if (sweep === undefined) return;
    const { tree } = sweep;
    const { nodes, space } = tree;
    const order = new Int32Array(nodes.size).map((_, place) => nodes.size - 1 - place);
    // Breadth first, nodes are numbered in order of distance already.
    if (space.weighted) order.sort((a, b) => nodes.g(b) - nodes.g(a));
    for (const node of order) {
      if (!sweep.isSettled(node)) continue;
      tree.visit(node);
      yield { state: space.cursor.state(), cost: nodes.g(node) };
    }
  }

  bestMove(state: S): M | undefined {
    if (this.distance(state) === Infinity) return undefined;
    return this.stepFrom(this.ordered, state, this.nodeOf(state), new Counts())?.move;
  }

  /** The walk follows the rules of `problem`, which may be any that the table serves. */
  solve(start: S, problem = this.problem): SearchResult<S, M> {
    const began = now();
    const counts = new Counts();
    const path = { moves: [] as M[], states: [start], cost: 0 };
    const stats = () => counts.toStats(now() - began);
    const { sweep, stopped } = this.build;

    const node = this.nodeOf(start);
    if (node === No.Node) {
      if (this.provesNoPath(start)) {
        return { status: 'unsolvable', ...this.build.audited(), stats: stats() };
      }
      if (!stopped) throw unknownState(start, stopped);
      const lowerBound = sweep && this.covers(start) ? sweep.radius : 0;
      return { status: 'stopped', reason: stopped, lowerBound, closest: path, stats: stats() };
    }
    const rules = inMoveOrder(problem, this.moveOrder);
    for (let step = this.stepFrom(rules, start, node, counts); step;) {
      path.moves.push(step.move);
      path.states.push(step.state);
      path.cost += step.cost;
      step = this.stepFrom(rules, step.state, step.node, counts);
    }
    // The walk took only legal moves, but has not audited the states of a plain problem.
    if (sweep!.tree.space.isPlain) replay(problem, path.moves, { start, audits: true });
    const end = path.states[path.moves.length];
    if (!problem.isGoal(end)) throw doesNotReplay(end);
    if (path.cost === Infinity) throw costOverflow(end);
    counts.stored = sweep!.tree.nodes.size;
    counts.maxDepth = path.moves.length;
    return { status: 'solved', ...path, guarantee: 'least-cost', stats: stats() };
  }

  private stepFrom(problem: SearchProblem<S, M>, from: S, fromNode: number, counts: Counts) {
    const { nodes } = this.build.sweep!.tree;
    const movesLeft = nodes.depth(fromNode);
    if (movesLeft === 0) return undefined;
    counts.expanded++;
    for (const move of movesOf(problem, from)) {
      counts.generated++;
      const state = childOf(problem, from, move);
      const node = this.nodeOf(state);
      // Requiring fewer moves to go is what ends the walk on a cycle that costs nothing.
      if (node === No.Node || nodes.depth(node) >= movesLeft) continue;
      const cost = costOf(problem, from, move);
      if (nodes.g(node) + cost === nodes.g(fromNode)) return { move, state, node, cost };
    }
    throw doesNotReplay(from);
  }
}

export function unknownState(state: unknown, stopped: StopReason | undefined): ProblemError {
  const why = stopped
    ? `its build stopped for ${stopped}. Raise the limit`
    : 'the start does not lead there. Give the problem goals and a way to search backwards';
  return new ProblemError(`The table does not know state ${show(state)}, because ${why}.`);
}
