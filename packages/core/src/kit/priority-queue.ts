import { No } from '../none.js';
import { badEstimate, costOverflow, isEstimate } from '../space/contract.js';
import {
  estimatorFor,
  ownEstimator,
  wholeStateEstimator,
  type Estimator,
} from '../space/estimator.js';
import { NodeQueue } from '../structures/node-queue.js';
import { exceeds } from '../tolerance.js';
import type { Context } from './context.js';
import type { Priority, TreeNode } from './parts.js';
import { tieBreakFor } from './ties.js';
import { TreeFrontier } from './tree-frontier.js';
import { HeldNode } from './tree-node.js';

/** Lowest f first. Where depth comes before f, the queue is given the depth as its f, and f as its rank. */
export class PriorityQueue extends TreeFrontier {
  private readonly queue: NodeQueue;
  private readonly estimator: Estimator;
  /** On the backward side, `hBack` estimates the way to the goals. This is the cursor, if it can do so. */
  private readonly toGoals: Estimator | undefined;
  /** The latest node that `toGoals` estimated, and that estimate, from which its children's follow. */
  private toGoalsAt: number = No.Node;
  private toGoalsH = 0;
  private readonly notePush: ((node: number) => void) | undefined;
  /** Whether queueing a node takes no more than a call of `priority`. If not, see `inspect`. */
  private readonly isSimple: boolean;
  leastEstimate = Infinity;
  private takenG = 0;
  private takenH = 0;

  constructor(
    context: Context,
    private readonly priority: Priority,
    private readonly firstBy: 'deepest' | 'shallowest' | undefined,
    forward?: PriorityQueue,
  ) {
    super(context, 'cheapest', forward);
    const { problem, heuristic, backwardHeuristic, description, rules } = context;
    const { space } = this.tree;
    this.estimator = forward
      ? wholeStateEstimator(space, problem, backwardHeuristic)
      : estimatorFor(space, problem, heuristic);
    this.toGoals = forward && problem.reversible ? ownEstimator(space, heuristic) : undefined;
    const { compare, notePush } = tieBreakFor(rules.ties, this.tree, this.view);
    this.queue = new NodeQueue(compare, context.scratch);
    this.notePush = notePush;
    this.isSimple = !(notePush || description.searchesBackward || description.needsConsistency);
  }

  isEmpty(): boolean {
    if (this.front !== No.Node) return false;
    const { queue, tree } = this;
    for (let node = queue.peek(); node !== No.Node; node = queue.peek()) {
      this.front = node;
      if (!tree.skips(node, queue.g)) return false;
      queue.pop();
    }
    this.front = No.Node;
    return true;
  }

  first(): TreeNode {
    if (this.front === No.Node && this.isEmpty()) throw this.emptyFault();
    const { f, rank, g, h } = this.queue;
    return new HeldNode(this, this.front, g, h, this.firstBy === undefined ? f : rank);
  }

  pop(): TreeNode {
    const node = this.first();
    this.taken = this.front;
    this.takenG = node.g;
    this.takenH = node.h;
    this.front = No.Node;
    this.queue.pop();
    return node;
  }

  add(): void {
    const { children, tree } = this;
    const node = children.keep();
    const { move, g } = children;
    const h = this.estimator.peek(move, children.parentH, Infinity);
    if (!isEstimate(h)) throw badEstimate(h, tree.space.childState(move));
    children.h = h;
    this.enqueue(node, g, h, tree.childDepth);
    if (this.trace !== undefined) this.emitChild(node, h);
  }

  protected addRoot(root: number): void {
    const h = this.estimator.estimate();
    if (!isEstimate(h)) throw badEstimate(h, this.view.stateOf(root));
    this.trace?.emit('start', root, h);
    this.enqueue(root, 0, h, 0);
    if (!this.isBackward) this.context.prove(h);
  }

  private enqueue(node: number, g: number, h: number, depth: number): void {
    if (h === Infinity) return this.dropDeadEnd(node);
    const hBack = this.isSimple === true ? 0 : this.inspect(node, g, h, depth);
    const f = this.priority(g, h, depth, hBack);
    if (f === Infinity) throw this.overflowAt(node);
    if (this.firstBy === undefined) this.queue.push(node, f, g, h, 0);
    else this.pushByDepth(node, f, g, h, depth);
    this.front = No.Node;
    this.noteSize();
    if (h < this.leastEstimate) {
      this.closest = node;
      this.leastEstimate = h;
    }
  }

  private pushByDepth(node: number, f: number, g: number, h: number, depth: number): void {
    this.queue.push(node, this.firstBy === 'deepest' ? 0 - depth : depth, g, h, f);
  }

  private overflowAt(node: number): Error {
    return costOverflow(this.view.stateOf(node));
  }

  private dropDeadEnd(node: number): void {
    this.tree.discard(node);
    this.context.noteDeadEnd();
  }

  /** Does what only some searches need done with a new node, and returns its `hBack`. */
  private inspect(node: number, g: number, h: number, depth: number): number {
    const { children, context, toGoals } = this;
    this.notePush?.(node);
    if (context.description.needsConsistency && depth > 0) {
      const parentF = children.parentG + children.parentH;
      if (parentF > g + h && exceeds(parentF, g + h)) context.noteInconsistency();
    }
    if (!context.description.searchesBackward) return 0;
    if (toGoals !== undefined && depth > 0) return this.hBackByCursor(toGoals, g);
    const { space } = this.tree;
    const state = depth === 0 ? space.cursor.state() : space.childState(children.move);
    return this.hBack(state, g);
  }

  fOf(g: number, h: number, depth: number, state: unknown): number {
    return this.priority(g, h, depth, this.hBack(state, g));
  }

  /** The other side's estimate for a state, capped at g. A search that runs forward only gets g. */
  private hBack(state: unknown, g: number): number {
    const { context } = this;
    if (!context.description.searchesBackward) return 0;
    if (!this.isTwoSided) return g;
    const heuristic = this.isBackward ? context.heuristic : context.backwardHeuristic;
    const hBack = heuristic === undefined ? 0 : heuristic(state, context.problem);
    if (!isEstimate(hBack)) throw badEstimate(hBack, state);
    return this.capped(hBack, g);
  }

  /** The same for the latest child, without making its state. */
  private hBackByCursor(toGoals: Estimator, g: number): number {
    const { tree, children } = this;
    if (this.toGoalsAt !== tree.visited) {
      this.toGoalsAt = tree.visited;
      this.toGoalsH = toGoals.estimate();
    }
    // No cursor is asked to go on from a dead end.
    if (this.toGoalsH === Infinity) return this.hBack(tree.space.childState(children.move), g);
    const hBack = toGoals.peek(children.move, this.toGoalsH, Infinity);
    if (!isEstimate(hBack)) throw badEstimate(hBack, tree.space.childState(children.move));
    return this.capped(hBack, g);
  }

  private capped(hBack: number, g: number): number {
    if (hBack <= g) return hBack;
    if (exceeds(hBack, g)) this.context.noteInconsistency();
    return g;
  }

  keepFirst(count: number): void {
    const { tree, taken } = this;
    if (tree.waiting <= count) return;
    let room = count;
    const dropped: number[] = [];
    const keeps = (node: number, g: number): boolean => {
      if (tree.isStale(node, g) || --room >= 0) return true;
      dropped.push(node);
      return false;
    };
    if (taken !== No.Node) keeps(taken, this.takenG);
    this.queue.retain(keeps);
    // Discarding a node can make its copies stale, so none goes until all have been judged.
    for (const node of dropped) this.prune(node);
    this.front = No.Node;
  }

  protected inOrder(most: number): { node: number; h: number }[] {
    const { tree, taken, takenG } = this;
    const isTakenWaiting = taken !== No.Node && !tree.isStale(taken, takenG);
    return [
      ...(isTakenWaiting ? [{ node: taken, h: this.takenH }] : []),
      ...this.queue.inOrder(most, ({ node, g }) => !tree.isStale(node, g)),
    ].slice(0, most);
  }

  protected backwardFrontier(): PriorityQueue {
    return new PriorityQueue(this.context, this.priority, this.firstBy, this);
  }
}
