import type { SearchNode } from '../events.js';
import { No } from '../none.js';
import type { CourseRules, SearchOptions, Ties } from '../options.js';
import type { SearchProblem } from '../problem.js';
import type { Guarantee } from '../result.js';
import { PathSearch, UNSOLVABLE, type Ending } from '../run/search.js';
import { TreeView } from '../run/tree-view.js';
import { badEstimate, isEstimate } from '../space/contract.js';
import { estimatorFor, type Estimator } from '../space/estimator.js';
import { alphabetically, inMoveOrder } from '../space/move-order.js';
import { movesTo } from '../space/replay.js';
import { Space } from '../space/space.js';
import { Frontier, highGThenNewest, type TieBreak } from '../structures/frontier.js';
import { SearchTree } from '../structures/search-tree.js';

/** All that tells one best-first engine from another. */
export interface Strategy extends Pick<CourseRules<unknown>, 'duplicates' | 'ties'> {
  /** f: the node with the lowest is expanded next. */
  readonly priority: (g: number, h: number, depth: number) => number;
  readonly usesHeuristic: boolean;
  /** What holds under this strategy's own `duplicates`, with the goal tested on expansion. */
  readonly guarantee: Guarantee;
}

/** Always expands the waiting node with the lowest f. */
export class BestFirstSearch<S, M> extends PathSearch<S, M> {
  private readonly tree: SearchTree<S, M>;
  private readonly queue: Frontier;
  private readonly estimator: Estimator;
  private readonly priority: Strategy['priority'];
  private readonly view: TreeView<S, M>;
  private readonly trace: TreeView<S, M> | undefined;
  private readonly testsOnGenerate: boolean;
  private closest = No.Node;
  private closestH = Infinity;

  constructor(problem: SearchProblem<S, M>, options: SearchOptions<S, M>, strategy: Strategy) {
    super(problem, options, guaranteeUnder(options, strategy));
    const { observer, ties = strategy.ties, duplicates = strategy.duplicates } = options;
    const heuristic = strategy.usesHeuristic ? options.heuristic : undefined;
    const space = Space.open(inMoveOrder(problem, options.moveOrder), heuristic, this.scratch);
    this.tree = new SearchTree(space, duplicates ?? 'reopen', this.counts, this.scratch);
    this.estimator = estimatorFor(space, problem, heuristic);
    this.priority = strategy.priority;
    this.view = new TreeView(this.tree, { observer, priority: strategy.priority });
    this.trace = observer && this.view;
    this.queue = new Frontier(tieBreakFor(ties ?? 'high-g', this.view));
    this.testsOnGenerate = options.goalTest === 'generate';
  }

  protected open(): Ending<S, M> | undefined {
    const root = this.tree.addRoot(this.problem.start);
    const h = this.estimator.estimate();
    if (!isEstimate(h)) throw badEstimate(h, this.problem.start);
    this.trace?.emit('start', root, h);
    this.enqueue(root, 0, h, 0);
    this.lowerBound = h;
    return undefined;
  }

  protected advance(budget: number): Ending<S, M> | undefined {
    const { tree, queue } = this;
    const { cursor } = tree.space;
    const fIsLowerBound = this.guarantee === 'least-cost';

    for (let node = queue.peek(); node !== No.Node; node = queue.peek()) {
      const { f, g, h } = queue;
      if (tree.skips(node, g)) {
        queue.pop();
        continue;
      }
      tree.visit(node);
      if (cursor.isGoal()) return this.reached(node, h);
      if (fIsLowerBound && f > this.lowerBound) this.lowerBound = f;
      if (budget-- === 0) return undefined;

      queue.pop();
      if (tree.isLarge) tree.nodes.prefetch(queue.upcoming);
      const first = tree.expand();
      this.trace?.emit('expand', node, h);
      const ending = this.generateChildren(node, first, g, h);
      if (ending !== undefined) return ending;
    }
    return UNSOLVABLE;
  }

  /** It ends the search only under the course rule that tests for the goal on generation. */
  private generateChildren(node: number, first: number, g: number, h: number) {
    const { tree, estimator, trace } = this;
    const { space } = tree;
    for (let move = first; move !== No.Move; move = space.cursor.next(move)) {
      const childG = g + space.cost(move);
      const child = tree.addChild(move, childG);
      if (child === No.Node) {
        trace?.emitChild(node, move, child, childG);
        continue;
      }
      const childH = estimator.peek(move, h, Infinity);
      if (!isEstimate(childH)) throw badEstimate(childH, space.childState(move));
      this.enqueue(child, childG, childH, tree.childDepth);
      trace?.emitChild(node, move, child, childG, childH);
      if (this.testsOnGenerate === true && space.childIsGoal(move))
        return this.reached(child, childH);
    }
    return undefined;
  }

  private enqueue(node: number, g: number, h: number, depth: number): void {
    if (h === Infinity) return this.tree.discard(node);
    this.queue.push(node, this.priority(g, h, depth), g, h);
    this.counts.noteFrontier(this.tree.waiting);
    if (h < this.closestH) {
      this.closest = node;
      this.closestH = h;
    }
  }

  private reached(goal: number, h: number): Ending<S, M> {
    this.trace?.emit('goal', goal, h);
    return this.solved(movesTo(this.tree, goal, 'cheapest'));
  }

  protected override movesToClosest(): M[] {
    return movesTo(this.tree, this.closest, 'cheapest');
  }

  protected waiting(most: number): SearchNode<S>[] {
    const entries = this.queue.inOrder(most, ({ node, g }) => !this.tree.isStale(node, g));
    return entries.map(({ node, h }) => this.view.describe(node, h));
  }
}

function guaranteeUnder<S, M>(options: SearchOptions<S, M>, strategy: Strategy): Guarantee {
  // The first route to reach a state need not be its cheapest. The first to be expanded is, but only
  // under a consistent heuristic, and the one heuristic known to be consistent is none at all.
  const guided = strategy.usesHeuristic && options.heuristic !== undefined;
  const losesRoutes =
    options.goalTest === 'generate' ||
    options.duplicates === 'generated' ||
    (options.duplicates === 'expanded' && guided);
  return losesRoutes ? 'none' : strategy.guarantee;
}

function tieBreakFor<S, M>(ties: Ties, view: TreeView<S, M>): TieBreak {
  switch (ties) {
    case 'high-g':
      return highGThenNewest;
    case 'fifo':
      return (a, b) => a.arrival - b.arrival;
    case 'lifo':
      return (a, b) => b.arrival - a.arrival;
    case 'alphabetical':
      return (a, b) =>
        alphabetically(view.stateOf(a.node), view.stateOf(b.node)) || a.arrival - b.arrival;
  }
}
