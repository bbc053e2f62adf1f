import { No } from '../none.js';
import type { Ties } from '../options.js';
import { alphabetically } from '../space/move-order.js';
import type { Entry, TieBreak } from '../structures/entry.js';
import type { SearchTree } from '../structures/search-tree.js';
import type { TreeView } from './tree-view.js';

interface TieRule {
  readonly compare: TieBreak;
  /** To be called with each node as it is pushed. */
  readonly notePush?: (node: number) => void;
}

const oldest = (a: Entry, b: Entry) => a.arrival - b.arrival;

export function tieBreakFor<S>(
  ties: Ties,
  tree: SearchTree<S, unknown>,
  view: TreeView<S, unknown>,
): TieRule {
  switch (ties) {
    case 'high-g':
    case 'fifo':
    case 'lifo':
      return { compare: ties };
    case 'alphabetical':
      return {
        compare: (a, b) =>
          alphabetically(view.stateOf(a.node), view.stateOf(b.node)) || oldest(a, b),
      };
    case 'path':
      return byWholePath(tree, view);
  }
}

interface PushedPath {
  readonly node: number;
  readonly depth: number;
  readonly before: PushedPath | undefined;
}

/** A cheaper route changes a node's ancestry, so each entry keeps the route that it was pushed with. */
function byWholePath<S>(tree: SearchTree<S, unknown>, view: TreeView<S, unknown>): TieRule {
  const byArrival: PushedPath[] = [];
  const byNode: PushedPath[] = [];
  return {
    notePush(node) {
      const parent = tree.nodes.parent(node);
      const before = parent === No.Node ? undefined : byNode[parent];
      byArrival.push((byNode[node] = { node, depth: tree.nodes.depth(node), before }));
    },
    compare(a, b) {
      const routes = [byArrival[a.arrival], byArrival[b.arrival]];
      const [ours, theirs] = afterCommonPrefix(routes[0], routes[1]);
      while (ours.length > 0 && theirs.length > 0) {
        const order = alphabetically(view.stateOf(ours.pop()!), view.stateOf(theirs.pop()!));
        if (order !== 0) return order;
      }
      return ours.length - theirs.length || oldest(a, b);
    },
  };
}

/** The nodes of each route after the last that they share, last first. */
function afterCommonPrefix(
  a: PushedPath | undefined,
  b: PushedPath | undefined,
): [number[], number[]] {
  const parted: [number[], number[]] = [[], []];
  while (a !== b) {
    if (a && (!b || a.depth >= b.depth)) {
      parted[0].push(a.node);
      a = a.before;
    } else {
      parted[1].push(b!.node);
      b = b!.before;
    }
  }
  return parted;
}
