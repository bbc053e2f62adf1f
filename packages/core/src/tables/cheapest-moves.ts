import { ProblemError } from '../errors.js';
import { No } from '../none.js';
import type { Heuristic, SearchProblem } from '../problem.js';
import type { Counts } from '../run/counts.js';
import { badEstimate, costOverflow, isEstimate } from '../space/contract.js';
import { estimatorFor, type Estimator } from '../space/estimator.js';
import { Space } from '../space/space.js';
import { NodeQueue } from '../structures/node-queue.js';
import { Status } from '../structures/node-store.js';
import { SearchTree } from '../structures/search-tree.js';
import { exceeds } from '../tolerance.js';
import { PathCounter } from './path-counter.js';

/**
 * Finds every move that lies on a least-cost path. First comes A*, which goes on past the first goal
 * until f is above its cost: each state on such a path has then been expanded at its least g, however
 * inconsistent the heuristic. A second pass hands the moves that keep to the least g to `counter`.
 */
export class CheapestMoves<S, M> {
  readonly tree: SearchTree<S, M>;
  readonly counter = new PathCounter();
  /** The least cost, or `Infinity` until a goal is found. */
  cost = Infinity;
  lowerBound = 0;
  private readonly goals = new Set<number>();
  private readonly estimator: Estimator;
  private readonly queue = new NodeQueue('high-g');
  private readonly packed: Int32Array;
  /** How many nodes the second pass has been through. */
  private linked = 0;

  constructor(
    private readonly problem: SearchProblem<S, M>,
    heuristic: Heuristic<S, SearchProblem<S, M>> | undefined,
    private readonly counts: Counts,
  ) {
    const space = Space.open(problem, heuristic);
    this.tree = new SearchTree(space, 'reopen', counts);
    this.estimator = estimatorFor(space, problem, heuristic);
    this.packed = new Int32Array(space.cursor.words);
  }

  begin(): void {
    const root = this.tree.addRoot(this.problem.start);
    const h = this.estimator.estimate();
    if (!isEstimate(h)) throw badEstimate(h, this.problem.start);
    if (h < Infinity) this.queue.push(root, (this.lowerBound = h), 0, h);
  }

  /** Expands up to `budget` states. True if the work is done. */
  advance(budget: number): boolean {
    const until = this.counts.expanded + budget;
    return this.search(until) && (this.cost === Infinity || this.link(until));
  }

  private search(until: number): boolean {
    const { tree, queue, counts } = this;
    for (let node = queue.peek(); node !== No.Node; node = queue.peek()) {
      const { f, g, h } = queue;
      if (exceeds(f, this.cost)) break;
      if (counts.expanded === until) return false;
      queue.pop();
      if (tree.isStale(node, g)) continue;
      tree.visit(node);
      this.lowerBound = Math.max(this.lowerBound, Math.min(f, this.cost));
      if (tree.space.cursor.isGoal()) this.arrive(node, g);
      else if (tree.space.weighted || g < this.cost) this.expand(g, h);
    }
    return true;
  }

  private arrive(goal: number, g: number): void {
    if (exceeds(this.lowerBound, g)) {
      throw new ProblemError(
        `The heuristic overestimates: by its word no solution costs less than ${this.lowerBound}, ` +
          `but one costs ${g}. Correct it, or count the solutions without it.`,
      );
    }
    this.cost = Math.min(this.cost, g);
    this.goals.add(goal);
  }

  private expand(g: number, h: number): void {
    const { tree, queue } = this;
    const { space } = tree;
    for (let move = tree.expand(); move !== No.Move; move = space.cursor.next(move)) {
      const childG = g + space.cost(move);
      const child = tree.addChild(move, childG);
      if (child === No.Node) continue;
      const childH = this.estimator.peek(move, h, Infinity);
      if (!isEstimate(childH)) throw badEstimate(childH, space.childState(move));
      if (childH === Infinity) continue;
      if (childG + childH === Infinity) throw costOverflow(space.childState(move));
      queue.push(child, childG + childH, childG, childH);
    }
    this.counts.noteFrontier(tree.waiting);
  }

  /** The second pass. Unlike the first it tries the step straight back too, which may cost nothing. */
  private link(until: number): boolean {
    const { tree, counts, packed } = this;
    const { space, nodes } = tree;
    const { cursor } = space;
    for (; this.linked < nodes.size; this.linked++) {
      const node = this.linked;
      if (nodes.status(node) !== Status.Expanded) continue;
      if (counts.expanded === until) return false;
      counts.expanded++;
      tree.visit(node);
      for (let move = cursor.first(); move !== No.Move; move = cursor.next(move)) {
        counts.generated++;
        space.repack(move, nodes.read(node, packed));
        const child = tree.find(packed);
        if (this.isCheapest(node, space.cost(move), child)) this.counter.addEdge(node, child);
      }
    }
    const isBest = (goal: number) => this.ties(nodes.g(goal), this.cost, 2 * counts.maxDepth);
    this.counter.count(nodes.size, [...this.goals].filter(isBest));
    return true;
  }

  /** Whether a move of this cost is a cheapest way from one node into another. */
  isCheapest(from: number, cost: number, to: number): boolean {
    if (to === No.Node) return false;
    const { nodes } = this.tree;
    return this.ties(nodes.g(from) + cost, nodes.g(to), nodes.depth(from) + nodes.depth(to));
  }

  /**
   * The same costs, added in another order, can differ by one rounding for each addition. This is
   * far stricter than `exceeds`, because a false tie would be counted as a solution.
   */
  private ties(cost: number, least: number, additions: number): boolean {
    return cost <= least + Math.min(least * (additions + 1) * Number.EPSILON, 0.5);
  }

  nodeOf(state: S): number {
    const { tree, packed } = this;
    tree.space.cursor.load(state);
    return tree.space.packHere(packed) ? tree.find(packed) : No.Node;
  }

  stateOf(node: number): S {
    this.tree.visit(node);
    return this.tree.space.cursor.state();
  }
}
