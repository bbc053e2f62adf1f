import { useMemo } from 'preact/hooks';
import type { Size } from '@statespace/teach/drawing';
import type { Moment } from './moment.js';
import { layOutTree, type Placed } from './tree-layout.js';
import { lookOf } from './tree-picture.js';

const MARGIN = 16;
const LOOKS = ['dropped', 'waiting', 'repeated', 'expanded', 'solution', 'current'];

/** The shape of the search tree, with a dot for each node. */
export function OutlinePicture({ moment, size }: { moment: Moment; size: Size }) {
  const { frame } = moment;
  const layouts = useMemo(
    () => frame.trees.map((treeNodes) => layOutTree(treeNodes, Infinity, Infinity)),
    [frame],
  );
  const rows = layouts.reduce((sum, layout) => sum + layout.rows, 0);
  const isPartial = layouts.some(
    ({ nodes }) => nodes[0].treeNode.parent !== null || nodes.some(({ hidden }) => hidden > 0),
  );
  const rowHeight = Math.min(48, (size.height - 2 * MARGIN) / rows);
  return (
    <svg
      class="picture outline"
      viewBox={`0 0 ${size.width} ${size.height}`}
      role="img"
      aria-label="The shape of the search tree"
    >
      {isPartial && (
        <text class="more" x={size.width} y={8} text-anchor="end">
          only the nodes nearest the latest
        </text>
      )}
      {layouts.map((layout, side) => {
        const columnWidth = Math.min(36, (size.width - 2 * MARGIN) / layout.columns);
        const radius = Math.max(2, Math.min(6, columnWidth / 2.4, rowHeight / 2.8));
        const at = ({ x, row }: Placed) => {
          const y = MARGIN + (row + 0.5) * rowHeight;
          const across = size.width / 2 + (x - layout.columns / 2) * columnWidth;
          return `${across.toFixed(1)} ${(side === 0 ? y : size.height - y).toFixed(1)}`;
        };
        const { nodes } = layout;
        const edges = (onPath: boolean) =>
          nodes
            .filter(({ treeNode, parent }) => parent && treeNode.onPath === onPath)
            .map((node) => `M${at(node.parent!)}L${at(node)}`)
            .join('');
        return (
          <g key={side} class={side === 0 ? undefined : 'backward'}>
            <path class="edge" d={edges(false)} />
            <path
              class={`edge ${frame.ending?.solution ? 'solution' : 'current'}`}
              d={edges(true)}
            />
            {LOOKS.map((look) => (
              <path
                key={look}
                class={`dots ${look}`}
                d={nodes
                  .filter(({ treeNode }) => lookOf(treeNode, moment) === look)
                  .map((node) => `M${at(node)}${dotShape(look, radius)}`)
                  .join('')}
              />
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** A mark about the present point. Each look has a shape, a fill or a size of its own. */
export function dotShape(look: string, radius: number): string {
  const r = look === 'current' ? radius + 4 : look === 'solution' ? radius + 1.5 : radius;
  if (look === 'dropped') return `m${-r} ${-r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
  if (look === 'repeated') return `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`;
  return `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}
