import type { SearchEvent, SearchNode } from '../events.js';
import { No } from '../none.js';
import type { Space } from '../space/space.js';
import type { SearchTree } from '../structures/search-tree.js';

type EventType = SearchEvent<unknown, unknown>['type'];

export interface ViewOptions<S, M> {
  readonly observer: ((event: SearchEvent<S, M>) => void) | undefined;
  /** The engine's f. */
  readonly priority: (g: number, h: number, depth: number) => number;
  /** The sides of a bidirectional search take the even and the odd ids. */
  readonly side?: 'forward' | 'backward';
}

/** Shows a search tree to the outside: its nodes as states, and what happens to them as events. */
export class TreeView<S, M> {
  private reader: Space<S, unknown> | undefined = undefined;
  /** Each node's estimate, which the tree itself has no need to keep. */
  private readonly estimates: number[] = [];

  constructor(
    private readonly tree: SearchTree<S, unknown>,
    private readonly options: ViewOptions<S, M>,
  ) {}

  stateOf(node: number): S {
    const { nodes, space } = this.tree;
    const { cursor } = (this.reader ??= space.twin());
    cursor.unpack(nodes.read(node, new Int32Array(nodes.words)));
    return cursor.state();
  }

  describe(node: number, h = 0): SearchNode<S> {
    const { nodes } = this.tree;
    return this.nodeAt(node, nodes.parent(node), nodes.depth(node), nodes.g(node), h);
  }

  /** The nodes from `first` on, which is the frontier of a search that expands them in order. */
  queue(first: number, most: number): SearchNode<S>[] {
    const { tree } = this;
    const waiting: SearchNode<S>[] = [];
    for (let node = first; node < tree.nodes.size && waiting.length < most; node++) {
      if (!tree.isStale(node, tree.nodes.g(node))) waiting.push(this.describe(node));
    }
    return waiting;
  }

  emit(type: EventType, node: number, h = 0): void {
    this.estimates[node] = h;
    this.options.observer?.({ type, ...this.describe(node, h) });
  }

  /** Reports what `addChild` just made of a move from `parent`, with the child's estimate if kept. */
  emitChild(parent: number, move: number, child: number, g: number, h = 0): void {
    const { fate, rival, nodes, space } = this.tree;
    if (fate === 'step-back') return;
    const node = child === No.Node ? rival : child;
    if (child !== No.Node) this.estimates[child] = h;
    this.options.observer?.({
      type: h === Infinity ? 'prune' : fate,
      ...this.nodeAt(node, parent, nodes.depth(parent) + 1, g, this.estimates[node]),
      ...(this.options.side !== 'backward' && { move: space.cursor.label(move) as M }),
    });
  }

  private nodeAt(node: number, parent: number, depth: number, g: number, h: number): SearchNode<S> {
    const { priority, side } = this.options;
    const idOf = (of: number): number => (side ? 2 * of + Number(side === 'backward') : of);
    return {
      id: idOf(node),
      parent: parent === No.Node ? null : idOf(parent),
      state: this.stateOf(node),
      depth,
      g,
      h,
      f: priority(g, h, depth),
      ...(side && { side }),
    };
  }
}

/** The f of an engine that goes layer by layer. */
export const byDepth = (_g: number, _h: number, depth: number): number => depth;
