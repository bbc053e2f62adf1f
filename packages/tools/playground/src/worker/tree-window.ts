import type { Recorded } from './recorded-tree.js';

const MOST_ANCESTORS = 60;
const MOST_NODES = 900;

/** The path that leads to a node, or the end of it if it is long. */
export function pathTo(node: Recorded): Recorded[] {
  const path = [node];
  while (path[0].parent && path.length <= MOST_ANCESTORS) path.unshift(path[0].parent);
  return path;
}

/**
 * The part of a tree that is worth drawing, the most relevant first: a path, the children of its
 * end, then other nodes by their distance from that end. A node always follows its parent, so the
 * page can draw as many as fit.
 */
export function windowAround(path: Recorded[]): Recorded[] {
  const shown = new Set(path);
  let ring: Recorded[] = [];
  for (let above = path.length - 1; above >= 0 || ring.length > 0; above--) {
    const parents = above >= 0 ? [path[above], ...ring] : ring;
    ring = [];
    for (const child of parents.flatMap((parent) => parent.children ?? [])) {
      if (shown.size >= MOST_NODES) return [...shown];
      if (!shown.has(child)) ring.push(child);
      shown.add(child);
    }
  }
  return [...shown];
}
