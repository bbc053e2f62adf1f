// Where the nodes of one or two trees go on a canvas. A tree grows `along` one axis, down or to the
// right, and spreads `across` the other. The second tree grows from the far end.
import type { TreeNodeView } from '../worker/messages.js';
import type { Point, Size } from '@statespace/teach/drawing';
import { layOutTree, type Placed } from './tree-layout.js';

const LARGEST_SCALE = 1.4;
const MARGIN = 8;

export interface Canvas {
  readonly size: Size;
  /** The room that a node needs, with its labels and the gap to the next. */
  readonly slot: Size;
  /** The gap between two rows. Edges bend only there, so they cross no label. */
  readonly gap: number;
  /** The room beside the trees for the names of their layers. */
  readonly gutter: number;
  readonly isSideways: boolean;
  /** Nodes are left out rather than drawn smaller than this. */
  readonly smallestScale: number;
}

export type Forest = ReturnType<typeof plantForest>;

export function plantForest(
  trees: TreeNodeView[][],
  { size, slot, gap, gutter, isSideways, smallestScale }: Canvas,
) {
  const split = ({ width, height }: Size) => (isSideways ? [width, height] : [height, width]);
  const pointAt = (along: number, across: number): Point =>
    isSideways ? { x: along, y: across } : { x: across, y: along };
  const [[length, breadth], [rowSize, columnSize]] = [split(size), split(slot)];
  const room = { along: length - 2 * MARGIN, across: breadth - gutter - MARGIN };

  const mostRows = Math.floor(room.along / (rowSize * smallestScale) / trees.length);
  const mostColumns = Math.max(1, room.across / (columnSize * smallestScale));
  const layouts = trees.map((treeNodes) => layOutTree(treeNodes, mostColumns, mostRows));
  const rows = layouts.reduce((sum, layout) => sum + layout.rows, 0);
  const columns = Math.max(...layouts.map((layout) => layout.columns));
  const fullest = Math.min(room.across / (columns * columnSize), room.along / (rows * rowSize));
  const scale = Math.min(LARGEST_SCALE, fullest);
  const rowPitch = Math.min(room.along / rows, 1.3 * rowSize * scale);
  const columnPitch = Math.min(room.across / columns, 1.7 * columnSize * scale);

  const sides = layouts.map((layout, side) => {
    const first = gutter + (MARGIN + room.across - layout.columns * columnPitch) / 2;
    const alongOf = (row: number) => {
      const distance = MARGIN + (row + 0.5) * rowPitch;
      return side === 0 ? distance : length - distance;
    };
    const onward = side === 0 ? 1 : -1;
    return {
      nodes: layout.nodes,
      /** The direction in which it grows. */
      growth: pointAt(onward, 0),
      /** A node's centre, or a point that far on in the direction of growth. */
      at: ({ x, row }: Placed, on = 0) =>
        pointAt(alongOf(row) + onward * on, first + x * columnPitch),
      layers: Array.from({ length: layout.rows }, (_, row) => {
        const extent = pointAt(rowPitch - 4, breadth);
        return {
          box: {
            ...pointAt(alongOf(row) - rowPitch / 2 + 2, 0),
            width: extent.x,
            height: extent.y,
          },
          label: pointAt(alongOf(row), gutter / 2 + 2),
          depth: layout.nodes[0].treeNode.depth + row,
        };
      }),
    };
  });

  /** Joins the two ends of an edge. Each is a point on a node, and the point where it leaves its row. */
  function curve([start, from]: Point[], [end, to]: Point[]): string {
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const bends = isSideways ? `${x} ${from.y} ${x} ${to.y}` : `${from.x} ${y} ${to.x} ${y}`;
    return `M${start.x} ${start.y}L${from.x} ${from.y}C${bends} ${to.x} ${to.y}L${end.x} ${end.y}`;
  }
  const halfRow = ((rowSize - gap) / 2) * scale;
  return { scale, sides, curve, halfRow, halfAlong: (face: Size) => (split(face)[0] / 2) * scale };
}
