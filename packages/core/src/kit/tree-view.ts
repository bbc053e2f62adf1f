import type { SearchEvent, SearchNode } from '../events.js';
import { No } from '../none.js';
import type { Space } from '../space/space.js';
import type { SearchTree } from '../structures/search-tree.js';

type EventType = SearchEvent<unknown, unknown>['type'];

export interface ViewOptions<S, M> {
  readonly observer: ((event: SearchEvent<S, M>) => void) | undefined;
  /** The engine's f. */
  readonly priority: (g: number, h: number, depth: number, state: S) => number;
  /** The sides of a bidirectional search take the even and the odd ids. */
  readonly side: 'forward' | 'backward' | undefined;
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
    const { cursor } = (this.reader ??= space.withSecondCursor());
    cursor.unpack(nodes.read(node, new Int32Array(nodes.words)));
    return cursor.state();
  }

  describe(node: number, h: number): SearchNode<S> {
    const { nodes } = this.tree;
    return this.nodeAt(node, nodes.parent(node), nodes.depth(node), nodes.g(node), h);
  }

  emit(type: EventType, node: number, h = this.estimates[node]): void {
    this.estimates[node] = h;
    this.options.observer!({
      type,
      ...this.describe(node, h),
      ...(type === 'prune' && { wasHeld: true }),
    });
  }

  /** Reports what became of a move from the visited node. For a duplicate, `node` is the earlier one. */
  emitChild(type: EventType, node: number, move: number, g: number, h = this.estimates[node]) {
    const { visited, childDepth, space } = this.tree;
    this.estimates[node] = h;
    this.options.observer!({
      type,
      ...this.nodeAt(node, visited, childDepth, g, h),
      ...(this.options.side !== 'backward' && { move: space.cursor.label(move) as M }),
    });
  }

  private nodeAt(node: number, parent: number, depth: number, g: number, h: number): SearchNode<S> {
    const { priority, side } = this.options;
    const idOf = (of: number): number => (side ? 2 * of + Number(side === 'backward') : of);
    const state = this.stateOf(node);
    return {
      id: idOf(node),
      parent: parent === No.Node ? null : idOf(parent),
      state,
      depth,
      g,
      h,
      f: priority(g, h, depth, state),
      ...(side && { side }),
    };
  }
}
