import { No } from '../none.js';
import { doesNotReplay } from '../space/replay.js';
import type { Space } from '../space/space.js';
import type { NodeStore } from './node-store.js';
import type { SearchTree } from './search-tree.js';

/**
 * Finds the moves that lead from the cursor's position through the states of these nodes. Stored
 * moves would not do: under a symmetric key they belong to a mirror image, and a backward search's
 * point the wrong way. Of several moves to one state it takes the first, or the first of the cheapest.
 */
export function movesThrough<S, M>(
  space: Space<S, M>,
  nodes: NodeStore,
  waypoints: readonly number[],
  prefer: 'first' | 'cheapest',
): M[] {
  const { cursor } = space;
  const child = new Int32Array(cursor.words);
  return waypoints.map((waypoint) => {
    let best = No.Move;
    for (let move = cursor.first(); move !== No.Move; move = cursor.next(move)) {
      cursor.apply(move);
      const known = space.packHere(child);
      cursor.undo(move);
      if (!known || !nodes.holds(waypoint, child)) continue;
      if (best === No.Move || space.cost(move) < space.cost(best)) best = move;
      if (prefer === 'first' || !space.weighted) break;
    }
    if (best === No.Move) throw doesNotReplay(cursor.state());
    return space.take(best);
  });
}

/** The moves from the start to a node of a forward tree. It leaves the space's cursor at their end. */
export function movesTo<S, M>(
  tree: SearchTree<S, M>,
  node: number,
  prefer: 'first' | 'cheapest',
  space = tree.space,
): M[] {
  const { nodes } = tree;
  space.cursor.load(space.problem.start);
  return movesThrough(space, nodes, tree.ancestry(node).reverse().slice(1), prefer);
}
