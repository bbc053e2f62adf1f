import { stratify, tree } from 'd3-hierarchy';
import type { TreeNodeView } from '../worker/messages.js';

/** A node with its place, in columns from the left and rows from the top. */
export interface Placed {
  readonly treeNode: TreeNodeView;
  readonly x: number;
  readonly row: number;
  readonly parent: Placed | undefined;
  /** Its children that are not drawn. */
  readonly hidden: number;
}

export interface TreeLayout {
  readonly nodes: Placed[];
  readonly columns: number;
  readonly rows: number;
}

/** Lays out as much of a window as fits: the end of its path, and then its most relevant nodes. */
export function layOutTree(
  treeNodes: TreeNodeView[],
  mostColumns: number,
  mostRows: number,
): TreeLayout {
  const path = treeNodes.filter(({ onPath }) => onPath);
  const rowsBelow = path.at(-1)!.children > 0 ? 1 : 0;
  const top = path[Math.max(0, path.length + rowsBelow - Math.max(2, mostRows))];
  const rowOf = new Map([[top.id, 0]]);
  const candidates = treeNodes.filter((treeNode) => {
    const above = treeNode.parent === null ? undefined : rowOf.get(treeNode.parent);
    if (above !== undefined && above + 1 < Math.max(2, mostRows)) rowOf.set(treeNode.id, above + 1);
    return rowOf.has(treeNode.id);
  });

  // A row holds a node a column at most, which spares laying out hundreds that cannot fit.
  let tooMany = Math.min(candidates.length, Math.ceil(mostColumns * mostRows));
  const whole = tidy(candidates.slice(0, tooMany));
  if (whole.columns <= mostColumns) return whole;
  let fitting = 1;
  while (fitting + 1 < tooMany) {
    const count = (fitting + tooMany) >> 1;
    if (tidy(candidates.slice(0, count)).columns <= mostColumns) fitting = count;
    else tooMany = count;
  }
  return tidy(candidates.slice(0, fitting));
}

function tidy(treeNodes: TreeNodeView[]): TreeLayout {
  const hierarchy = stratify<TreeNodeView>()
    .id(({ id }) => String(id))
    .parentId((treeNode) => (treeNode === treeNodes[0] ? undefined : String(treeNode.parent)))(
      treeNodes,
    )
    .sort((a, b) => a.data.id - b.data.id);
  const points = tree<TreeNodeView>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15))(hierarchy)
    .descendants();
  const left = Math.min(...points.map(({ x }) => x));
  const placed = new Map<TreeNodeView | undefined, Placed>();
  for (const { data: treeNode, x, depth, parent, children } of points) {
    const hidden = treeNode.children - (children?.length ?? 0);
    placed.set(treeNode, {
      treeNode,
      x: x - left + 0.5,
      row: depth,
      parent: placed.get(parent?.data),
      hidden,
    });
  }
  const nodes = [...placed.values()];
  return { nodes, columns: Math.max(...nodes.map(({ x }) => x)) + 0.5, rows: hierarchy.height + 1 };
}
