import type { SearchNode } from '../events.js';
import { No } from '../none.js';
import type { SearchOptions } from '../options.js';
import type { SearchProblem } from '../problem.js';
import { PathSearch, UNSOLVABLE, type Ending } from '../run/search.js';
import { byDepth, TreeView } from '../run/tree-view.js';
import { inMoveOrder } from '../space/move-order.js';
import { movesTo } from '../space/replay.js';
import { Space } from '../space/space.js';
import { SearchTree } from '../structures/search-tree.js';
import { defineEngine, type Engine } from './engine.js';

/**
 * Breadth-first search: expands every state at one depth before any at the next.
 *
 * - **Needs** nothing beyond the problem. It ignores costs and heuristics in choosing.
 * - **Guarantees** the fewest moves; of those paths, the first in move order.
 * - **Costs** time and memory in proportion to the states nearer than the goal.
 *
 * @example
 * ```ts
 * const result = bfs(problem);
 * if (result.status === 'solved') console.log(result.moves);
 * ```
 */
export const bfs: Engine = defineEngine(
  { guarantee: 'fewest-moves', usesHeuristic: false },
  (problem, options) => new BreadthFirstSearch(problem, options),
);

class BreadthFirstSearch<S, M> extends PathSearch<S, M> {
  private readonly tree: SearchTree<S, M>;
  private readonly view: TreeView<S, M>;
  private readonly trace: TreeView<S, M> | undefined;
  private readonly testsOnGenerate: boolean;
  /** Nodes are numbered as they arrive, so the first-in, first-out frontier is all from here on. */
  private head = 0;

  constructor(problem: SearchProblem<S, M>, options: SearchOptions<S, M>) {
    super(problem, options, 'fewest-moves');
    const { moveOrder, ties, duplicates = 'generated', goalTest = 'generate', observer } = options;
    const ordered = inMoveOrder(problem, moveOrder, ties === 'alphabetical');
    const space = Space.open(ordered, undefined, this.scratch);
    // No later route has fewer moves, so there is never a reason to reopen.
    const rule = duplicates === 'reopen' ? 'generated' : duplicates;
    this.tree = new SearchTree(space, rule, this.counts, this.scratch);
    this.view = new TreeView(this.tree, { observer, priority: byDepth });
    this.trace = observer && this.view;
    this.testsOnGenerate = goalTest === 'generate';
  }

  protected open(): Ending<S, M> | undefined {
    const root = this.tree.addRoot(this.problem.start);
    this.counts.noteFrontier(1);
    this.trace?.emit('start', root);
    return this.tree.space.cursor.isGoal() ? this.reached(root) : undefined;
  }

  protected advance(budget: number): Ending<S, M> | undefined {
    const { tree, trace, counts, testsOnGenerate } = this;
    const { space, nodes } = tree;
    const { cursor } = space;

    for (; this.head < nodes.size; this.head++) {
      const node = this.head;
      const g = nodes.g(node);
      if (tree.skips(node, g)) continue;
      tree.visit(node);
      if (!testsOnGenerate && cursor.isGoal()) return this.reached(node);
      if (!space.weighted) this.lowerBound = testsOnGenerate ? g + 1 : g;
      if (budget-- === 0) return undefined;

      const first = tree.expand();
      trace?.emit('expand', node);
      for (let move = first; move !== No.Move; move = cursor.next(move)) {
        const childG = g + space.cost(move);
        const child = tree.addChild(move, childG);
        trace?.emitChild(node, move, child, childG);
        if (child === No.Node) continue;
        counts.noteFrontier(tree.waiting);
        if (testsOnGenerate && space.childIsGoal(move)) return this.reached(child);
      }
    }
    return UNSOLVABLE;
  }

  private reached(goal: number): Ending<S, M> {
    this.trace?.emit('goal', goal);
    return this.solved(movesTo(this.tree, goal, 'first'));
  }

  protected waiting(most: number): SearchNode<S>[] {
    return this.view.queue(this.head, most);
  }
}
