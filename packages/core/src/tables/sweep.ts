import { No } from '../none.js';
import type { Counts } from '../run/counts.js';
import { costOverflow } from '../space/contract.js';
import type { Space } from '../space/space.js';
import { NodeQueue } from '../structures/node-queue.js';
import { Status } from '../structures/node-store.js';
import { SearchTree } from '../structures/search-tree.js';

/**
 * Visits everything that can be reached from some roots, nearest first: breadth first if it counts
 * moves, and by Dijkstra's algorithm if it counts costs, where ties go to the fewer moves. Only in a
 * sweep of costs can a state be looked up afterwards.
 */
export class Sweep<S> {
  readonly tree: SearchTree<S, unknown>;
  /** Every state nearer than this has its final distance. */
  radius = 0;
  private readonly queue: NodeQueue | undefined;
  private head = 0;

  constructor(
    space: Space<S, unknown>,
    measure: 'moves' | 'cost',
    private readonly counts: Counts,
  ) {
    const byCost = measure === 'cost' && space.weighted;
    const rule = byCost ? 'cheaper-then-shorter' : measure === 'cost' ? 'generated' : 'seen';
    this.tree = new SearchTree(space, rule, counts);
    this.queue = byCost ? new NodeQueue('fifo') : undefined;
  }

  addRoots(states: readonly S[]): void {
    for (const state of states) {
      const root = this.tree.addRoot(state);
      if (root !== No.Node) this.queue?.push(root, 0, 0, 0);
    }
    this.counts.noteFrontier(this.tree.waiting);
  }

  /** Expands up to `budget` states. True if there are no more. */
  advance(budget: number): boolean {
    const { tree, queue, counts } = this;
    const { space, nodes } = tree;
    const { cursor } = space;
    for (; tree.waiting > 0 && budget > 0; budget--) {
      const node = queue !== undefined ? this.popNearest(queue) : this.head++;
      const g = (this.radius = nodes.g(node));
      tree.visit(node);
      for (let move = tree.expand(); move !== No.Move; move = cursor.next(move)) {
        const childG = g + space.cost(move);
        const child = tree.addChild(move, childG);
        if (queue === undefined || child === No.Node) continue;
        if (childG === Infinity) throw costOverflow(space.childState(move));
        queue.push(child, childG, childG, 0, tree.childDepth);
      }
      counts.noteFrontier(tree.waiting);
    }
    return tree.waiting === 0;
  }

  /** Breadth first, a node's first distance is final. By cost, it is final once expanded. */
  isSettled(node: number): boolean {
    return this.queue === undefined || this.tree.nodes.status(node) === Status.Expanded;
  }

  private popNearest(queue: NodeQueue): number {
    for (;;) {
      const node = queue.peek();
      queue.pop();
      if (!this.tree.isStale(node, queue.g)) return node;
    }
  }
}
