import { textWidth, type Point, type Size } from '@statespace/teach/drawing';
import { useMemo } from 'preact/hooks';
import { figure } from '@statespace/text';
import type { TreeNodeView } from '../worker/messages.js';
import { clipped, FaceShape, sizeOf } from './face.js';
import type { Moment } from './moment.js';
import { plantForest, type Canvas } from './tree-geometry.js';
import type { Placed } from './tree-layout.js';

/** The nodes that are measured to find how much room each needs. */
const MEASURED = 80;
const LONGEST_MOVE = 10;
const NARROW = 600;

/** How a node is painted. The legend uses the same names. */
export function lookOf(treeNode: TreeNodeView, { frame: { events, ending } }: Moment): string {
  if (treeNode.onPath && ending?.solution) return 'solution';
  if (!ending && treeNode.id === events[0]?.id) return 'current';
  return treeNode.status === 'expanded' && treeNode.repeated ? 'repeated' : treeNode.status;
}

const isLayered = ({ engine }: Moment) => engine.layout === 'queue';

/** The figures that stand beside a node. In a layered search its layer says it all. */
function figuresOf(treeNode: TreeNodeView, moment: Moment): string[] {
  const names = isLayered(moment)
    ? []
    : moment.isGuided
      ? (['g', 'h', 'f'] as const)
      : (['g'] as const);
  return names.map((name) => `${name} ${figure(treeNode[name])}`);
}

function canvasFor(moment: Moment, size: Size, zoom: number): Canvas {
  const treeNodes = moment.frame.trees.flatMap((tree) => tree.slice(0, MEASURED));
  const faces = treeNodes.map(({ face }) => sizeOf(face, moment.medium));
  const beside = Math.max(
    0,
    ...treeNodes.flatMap((treeNode) => figuresOf(treeNode, moment)).map(textWidth),
  );
  const isSideways = moment.frame.trees.length > 1 && size.width > size.height;
  const [gapX, gapY] = isSideways ? [34, 6] : [10, 22];
  const slot = {
    width: Math.max(...faces.map(({ width }) => width)) + beside + gapX,
    height: Math.max(moment.isGuided ? 38 : 0, ...faces.map(({ height }) => height)) + gapY,
  };
  // Layers are about their breadth, and have no figures to keep legible.
  const smallestScale = zoom * (isLayered(moment) || size.width < NARROW ? 0.72 : 0.85);
  const gutter = isSideways ? 20 : isLayered(moment) ? 58 : 0;
  return { size: { ...size, width: size.width - beside }, slot, gutter, isSideways, smallestScale };
}

/** The search tree with its states drawn. A backward search grows from the far side. */
export function TreePicture({ moment, size, zoom }: { moment: Moment; size: Size; zoom: number }) {
  const { frame, medium } = moment;
  const { events, ending } = frame;
  const { scale, sides, curve, halfAlong } = useMemo(
    () => plantForest(frame.trees, canvasFor(moment, size, zoom)),
    [frame, size, zoom],
  );
  const halfOf = ({ treeNode }: Placed) => halfAlong(sizeOf(treeNode.face, medium));
  const born = sides.flatMap(({ nodes, at, growth }) =>
    nodes.map((node) => ({ node, at, growth })),
  );
  const meeting = born
    .filter(({ node }) => events.some(({ type, id }) => type === 'meet' && id === node.treeNode.id))
    .map(({ node, at }) => at(node, halfOf(node)));
  const layers = isLayered(moment) ? sides.map((side) => side.layers) : [];
  return (
    <svg
      class="picture tree"
      viewBox={`0 0 ${size.width} ${size.height}`}
      role="img"
      aria-label="The search tree around the latest state"
    >
      {layers.map((ofSide, side) =>
        ofSide.map(({ box, label, depth }) => (
          <g key={depth} class="layer">
            <rect {...box} rx={8} />
            <text {...label}>
              {depth > 0 ? `layer ${figure(depth)}` : side === 0 ? 'start' : 'goal'}
            </text>
          </g>
        )),
      )}
      {meeting.length === 2 && <path class="edge meeting" d={curve(meeting[0], meeting[1])} />}
      <g>
        {born.map(({ node, at }) => {
          const { treeNode, parent } = node;
          if (treeNode.parent === null) return null;
          const from = parent ? at(parent, halfOf(parent)) : at(node, -halfOf(node) - 16);
          const look = !treeNode.onPath ? '' : ending?.solution ? 'solution' : 'current';
          return (
            <path
              key={treeNode.id}
              class={`edge ${look} ${parent ? '' : 'cut'}`}
              d={curve(from, at(node, -halfOf(node)))}
            />
          );
        })}
      </g>
      <g>
        {born.map(({ node, at, growth }) => (
          <g
            key={node.treeNode.id}
            class="glide"
            style={{ transform: `translate(${at(node).x}px, ${at(node).y}px) scale(${scale})` }}
          >
            <TreeNode {...{ node, moment, growth }} />
          </g>
        ))}
      </g>
    </svg>
  );
}

function TreeNode({ node, moment, growth }: { node: Placed; moment: Moment; growth: Point }) {
  const { treeNode, hidden, parent } = node;
  const { medium, lit } = moment;
  const { events, ending } = moment.frame;
  const { width, height } = sizeOf(treeNode.face, medium);
  const [x, y] = [width / 2, height / 2];
  const look = lookOf(treeNode, moment);
  const isLit = lit !== events[0] && lit?.id === treeNode.id && !ending;
  const figures = figuresOf(treeNode, moment);
  // On a graph a move is named after the node that it leads to, which the node says already.
  // A sideways tree has no room for the name.
  const move = treeNode.move === treeNode.face || growth.x !== 0 ? undefined : treeNode.move;
  // On the right, a long name would run into the figures.
  const isLeft = (move ?? '').length > 2 || (parent !== undefined && node.x < parent.x);

  return (
    <g
      class={`node ${look} ${treeNode.side ?? ''} ${isLit ? 'lit' : ''}`}
      onClick={(event) => moment.guess?.(treeNode.face, event)}
    >
      <FaceShape face={treeNode.face} medium={medium} />
      {look === 'dropped' && <path class="strike" d={`M${2 - x} ${y - 2}L${x - 2} ${2 - y}`} />}
      {look === 'repeated' && (
        <rect class="echo" x={-x - 3} y={-y - 3} width={width + 6} height={height + 6} rx={7} />
      )}
      {move && (
        <text class="move" x={isLeft ? -5 : 5} y={-y - 8} text-anchor={isLeft ? 'end' : 'start'}>
          {clipped(move, LONGEST_MOVE)}
        </text>
      )}
      {figures.map((text, at) => (
        <text
          key={at}
          class={at === figures.length - 1 ? 'figure key' : 'figure'}
          x={x + 6}
          y={(at - (figures.length - 1) / 2) * 14.5}
        >
          {text}
        </text>
      ))}
      {hidden > 0 && (
        <text
          class="more"
          x={growth.x === 0 ? x - 8 : growth.x * (x + 11)}
          y={growth.x === 0 ? growth.y * (y + 8) : y - 7}
        >
          +{hidden}
        </text>
      )}
    </g>
  );
}
