import { textWidth, type Point, type Size } from '@statespace/teach/drawing';
import { useMemo } from 'preact/hooks';
import { figure } from '@statespace/text';
import type { TreeNodeView } from '../worker/messages.js';
import { clipped } from './drawings/text.js';
import { FaceShape, sizeOf } from './face.js';
import { faceBefore, type Moment } from './moment.js';
import { plantForest, type Canvas } from './tree-geometry.js';
import type { Placed } from './tree-layout.js';

/** The nodes that are measured to find how much room each needs. */
const MEASURED = 80;
const LONGEST_MOVE = 10;
const NARROW = 600;
/** Room for the name of a layer to be written across. */
const WIDE_GUTTER = 58;
const FIGURE_HEIGHT = 14.5;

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
  const { trees } = moment.frame;
  const treeNodes = trees.flatMap((tree) => tree.slice(0, MEASURED));
  const faces = treeNodes.map(({ face }) => sizeOf(face, moment.medium));
  const figures = treeNodes.map((treeNode) => figuresOf(treeNode, moment));
  const widest = (texts: string[]) => Math.max(0, ...texts.map(textWidth));
  const width = Math.max(...faces.map((face) => face.width));
  const height = Math.max(...faces.map((face) => face.height));
  const isSideways = trees.length > 1 && size.width > size.height;
  const isTight = isLayered(moment) && trees.length > 1 && size.width < NARROW;
  // Layers are about their breadth, and have no figures to keep legible.
  const smallestScale =
    zoom * (isTight ? 0.6 : isLayered(moment) || size.width < NARROW ? 0.72 : 0.85);
  if (isSideways) {
    // Edges leave from the sides, so the figures stand on one line beneath.
    const beneath = 0.85 * widest(figures.map((names) => names.join(' ')));
    const gap = isTight ? 22 : 34;
    const slot = {
      width: Math.max(width, beneath) + gap,
      height: height + (beneath > 0 ? FIGURE_HEIGHT + 10 : 6),
    };
    return { size, slot, gap, gutter: isLayered(moment) ? 20 : 0, isSideways, smallestScale };
  }
  const beside = widest(figures.flat());
  const gap = 22;
  const slot = {
    width: width + beside + (isTight ? 5 : 10),
    height: Math.max(moment.isGuided ? 42 : 0, height) + gap,
  };
  const gutter = isTight ? 20 : isLayered(moment) ? WIDE_GUTTER : 0;
  const room = { ...size, width: size.width - beside };
  return { size: room, slot, gap, gutter, isSideways, smallestScale };
}

/** The search tree with its states drawn. A backward search grows from the far side. */
export function TreePicture({ moment, size, zoom }: { moment: Moment; size: Size; zoom: number }) {
  const { frame, medium } = moment;
  const { events, ending } = frame;
  const canvas = useMemo(() => canvasFor(moment, size, zoom), [frame, size, zoom]);
  const { scale, sides, curve, halfRow, halfAlong } = useMemo(
    () => plantForest(frame.trees, canvas),
    [canvas],
  );
  /** The end of an edge at a node: towards its children if `way` is 1, or its parent if it is -1. */
  function endAt(node: Placed, at: (node: Placed, on: number) => Point, way: number): Point[] {
    const half = halfAlong(sizeOf(node.treeNode.face, medium));
    return [at(node, way * half), at(node, way * Math.max(half, halfRow))];
  }
  const areNamesTurned = !canvas.isSideways && canvas.gutter < WIDE_GUTTER;
  const born = sides.flatMap(({ nodes, at, growth }) =>
    nodes.map((node) => ({ node, at, growth })),
  );
  const meeting = born
    .filter(({ node }) => events.some(({ type, id }) => type === 'meet' && id === node.treeNode.id))
    .map(({ node, at }) => endAt(node, at, 1));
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
            <text
              {...label}
              transform={areNamesTurned ? `rotate(-90 ${label.x} ${label.y})` : undefined}
            >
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
          const above = at(node, -halfRow - 16);
          const from = parent ? endAt(parent, at, 1) : [above, above];
          const look = !treeNode.onPath ? '' : ending?.solution ? 'solution' : 'current';
          return (
            <path
              key={treeNode.id}
              class={`edge ${look} ${parent ? '' : 'cut'}`}
              d={curve(from, endAt(node, at, -1))}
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
  const { events, ending, trees } = moment.frame;
  const before = parent?.treeNode.face ?? faceBefore(treeNode, moment.frame);
  const isSideways = growth.x !== 0;
  const { width, height } = sizeOf(treeNode.face, medium);
  const [x, y] = [width / 2, height / 2];
  const look = lookOf(treeNode, moment);
  const isLit = lit !== events[0] && lit?.id === treeNode.id && !ending;
  const figures = figuresOf(treeNode, moment);
  // On a graph a move is named after the node that it leads to, which the node says already.
  // Two trees have no room for the name.
  const move = treeNode.move === treeNode.face || trees.length > 1 ? undefined : treeNode.move;
  // On the right, a long name would run into the figures.
  const isLeft = (move ?? '').length > 2 || (parent !== undefined && node.x < parent.x);

  return (
    <g
      class={`node ${look} ${treeNode.side ?? ''} ${isLit ? 'lit' : ''}`}
      onClick={(event) => moment.guess?.(treeNode.face, event)}
    >
      {move && (
        <text class="move" x={isLeft ? -5 : 5} y={-y - 8} text-anchor={isLeft ? 'end' : 'start'}>
          {clipped(move, LONGEST_MOVE)}
        </text>
      )}
      <FaceShape face={treeNode.face} {...{ medium, before }} />
      {look === 'dropped' && <path class="strike" d={`M${2 - x} ${y - 2}L${x - 2} ${2 - y}`} />}
      {look === 'repeated' && (
        <rect class="echo" x={-x - 3} y={-y - 3} width={width + 6} height={height + 6} rx={7} />
      )}
      {figures.length > 0 && <Figures {...{ figures, x, y }} areBeneath={isSideways} />}
      {hidden > 0 && (
        <text
          class="more"
          x={isSideways ? growth.x * (x + 11) : x - 8}
          y={isSideways ? y - 5 : growth.y * (y + 10)}
        >
          +{hidden}
        </text>
      )}
    </g>
  );
}

/** A node's g, h and f, of which the last decides. `x` and `y` are half its width and height. */
function Figures({
  figures,
  x,
  y,
  areBeneath,
}: Point & { figures: string[]; areBeneath: boolean }) {
  const last = figures.length - 1;
  const parts = figures.map((text, at) => (
    <tspan
      key={at}
      class={at === last ? 'key' : undefined}
      dx={areBeneath && at > 0 ? 6 : undefined}
    >
      {text}
    </tspan>
  ));
  if (areBeneath) {
    return (
      <text class="figure beneath" y={y + 10}>
        {parts}
      </text>
    );
  }
  return parts.map((part, at) => (
    <text key={at} class="figure" x={x + 6} y={(at - last / 2) * FIGURE_HEIGHT}>
      {part}
    </text>
  ));
}
