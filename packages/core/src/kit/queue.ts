import type { Context } from './context.js';
import type { TreeNode } from './parts.js';
import { TreeFrontier } from './tree-frontier.js';
import { HeldNode } from './tree-node.js';

/** First in, first out. Nodes are numbered as they arrive, so the queue is all from `head` on. */
export class Queue extends TreeFrontier {
  private head = 0;
  /** Whether a node can leave the search while it is in the queue. */
  private mayHoldStale: boolean;

  constructor(context: Context, forward?: Queue) {
    super(context, 'first', forward);
    this.mayHoldStale = context.rules.duplicates === 'expanded';
  }

  isEmpty(): boolean {
    if (this.mayHoldStale === true) this.skipStale();
    return this.head === this.tree.nodes.size;
  }

  private skipStale(): void {
    const { tree } = this;
    const { nodes } = tree;
    while (this.head < nodes.size && tree.skips(this.head, nodes.g(this.head))) this.head++;
  }

  keepFirst(count: number): void {
    this.mayHoldStale = true;
    for (const { node } of this.inOrder(Infinity).slice(count)) this.prune(node);
  }

  first(): TreeNode {
    if (this.isEmpty()) throw this.emptyFault();
    const { head } = this;
    const { nodes, space } = this.tree;
    const depth = nodes.depth(head);
    return new HeldNode(this, head, space.weighted === true ? nodes.g(head) : depth, 0, depth);
  }

  pop(): TreeNode {
    const node = this.first();
    this.taken = this.head++;
    return node;
  }

  add(): void {
    const node = this.children.keep();
    if (this.trace !== undefined) this.emitChild(node, 0);
    this.noteSize();
  }

  protected addRoot(root: number): void {
    this.noteSize();
    this.trace?.emit('start', root, 0);
  }

  fOf(_g: number, _h: number, depth: number): number {
    return depth;
  }

  protected inOrder(most: number): { node: number; h: number }[] {
    const { tree } = this;
    const waiting = [];
    const from = Math.max(this.taken, 0);
    for (let node = from; node < tree.nodes.size && waiting.length < most; node++) {
      if (!tree.isStale(node, tree.nodes.g(node))) waiting.push({ node, h: 0 });
    }
    return waiting;
  }

  protected backwardFrontier(): Queue {
    return new Queue(this.context, this);
  }
}
