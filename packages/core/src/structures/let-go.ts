import { Space } from '../space/space.js';
import type { SearchTree } from './search-tree.js';
import { movesThrough } from './tree-paths.js';

/**
 * For a search that expands no state twice: makes its tree hold a plain state only until it has been
 * expanded. The index still knows the state by its bytes, which take a fraction of the room.
 *
 * An engine may yet ask for the state of an old node. It is then made again, by following the node's
 * route from the start.
 */
export function letGoOfExpanded<S, M>(tree: SearchTree<S, M>): void {
  const { problem, index } = tree.space;
  index?.letGoOfExpanded((number) => {
    const route = tree.ancestry(tree.find(Int32Array.of(number))).reverse();
    const space = Space.plain(problem, index);
    movesThrough(space, tree.nodes, route.slice(1), 'first');
    return space.cursor.state();
  });
}
