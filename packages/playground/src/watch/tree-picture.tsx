import { useMemo } from 'preact/hooks';
import { figure } from '../figures.js';
import type { Point, Twig } from '../worker/messages.js';
import { clipped, FaceShape, sizeOf, type Size } from './face.js';
import type { Moment } from './moment.js';
import { layOutTree, type Placed } from './tree-layout.js';

const SMALLEST_SCALE = 0.74;
const LARGEST_SCALE = 1.5;
const CAPTION = 17;
const GAP = { x: 10, y: 20 };
const MARGIN = 14;
/** Room on the left for the names of the layers. */
const GUTTER = 62;

/** How a node is painted. The legend uses the same names. */
export function lookOf(twig: Twig, { told, ending }: Moment): string {
  if (twig.onPath && ending?.solution) return 'solution';
  if (!ending && twig.id === told[0]?.id) return 'current';
  return twig.status === 'expanded' && twig.repeated ? 'repeated' : twig.status;
}

/** The search tree with its states drawn. A backward search grows up from the bottom. */
export function TreePicture({ moment, size, zoom }: { moment: Moment; size: Size; zoom: number }) {
  const { frame, isTiles, engine, unborn, ending } = moment;
  const isLayered = engine.family === 'layers' || engine.family === 'two-sided';
  const gutter = isLayered ? GUTTER : 0;
  const room = { width: size.width - gutter - MARGIN, height: size.height - 2 * MARGIN };

  const { layouts, slot, caption } = useMemo(() => {
    const sizes = frame.trees.flatMap((twigs) =>
      twigs.slice(0, isTiles ? 1 : 80).map(({ face }) => sizeOf(face, isTiles)),
    );
    const caption = isLayered ? 0 : CAPTION;
    const slot = {
      width: Math.max(isTiles || isLayered ? 0 : 84, ...sizes.map(({ width }) => width)) + GAP.x,
      height: Math.max(...sizes.map(({ height }) => height)) + caption + GAP.y,
    };
    const least = SMALLEST_SCALE * zoom;
    const rows = Math.floor(room.height / (slot.height * least) / frame.trees.length);
    const columns = Math.max(1, room.width / (slot.width * least));
    return { layouts: frame.trees.map((twigs) => layOutTree(twigs, columns, rows)), slot, caption };
  }, [frame, size, zoom]);

  const rows = layouts.reduce((sum, layout) => sum + layout.rows, 0);
  const columns = Math.max(...layouts.map((layout) => layout.columns));
  const scale = Math.min(
    LARGEST_SCALE,
    room.width / (columns * slot.width),
    room.height / (rows * slot.height),
  );
  const rowHeight = Math.min(room.height / rows, 1.25 * slot.height * scale);
  const columnWidth = Math.min(room.width / columns, 1.9 * slot.width * scale);

  const sides = layouts.map((layout, side) => {
    const left = gutter + MARGIN / 2 + (room.width - layout.columns * columnWidth) / 2;
    const yOf = (row: number) => {
      const y = MARGIN + (row + 0.5) * rowHeight;
      return (side === 0 ? y : size.height - y) - (caption * scale) / 2;
    };
    const at = ({ x, row }: Placed): Point => ({ x: left + x * columnWidth, y: yOf(row) });
    const nodes = layout.nodes.filter(({ twig }) => !unborn.has(twig.id));
    return { ...layout, nodes, at, yOf, down: side === 0 ? 1 : -1 };
  });
  const halfOf = ({ twig }: Placed) => (sizeOf(twig.face, isTiles).height / 2) * scale;
  const meeting = sides.flatMap(({ nodes, at }) =>
    nodes
      .filter(({ twig }) => moment.told.some((beat) => beat.type === 'meet' && beat.id === twig.id))
      .map(at),
  );

  return (
    <svg
      class="picture tree"
      viewBox={`0 0 ${size.width} ${size.height}`}
      role="img"
      aria-label="The search tree around the latest state"
    >
      {isLayered &&
        sides.map(({ nodes, rows, yOf }) =>
          Array.from({ length: rows }, (_, row) => (
            <g key={row} class="layer">
              <rect
                x={0}
                y={yOf(row) - rowHeight / 2 + 2}
                width={size.width}
                height={rowHeight - 4}
                rx={8}
              />
              <text x={10} y={yOf(row)}>
                {layerName(nodes[0].twig, row, sides.length > 1)}
              </text>
            </g>
          )),
        )}
      {meeting.length === 2 && <path class="edge meeting" d={curve(meeting[0], meeting[1])} />}
      {sides.map(({ nodes, at, down }) =>
        nodes.map((node) => {
          const { twig, parent } = node;
          if (twig.parent === null) return null;
          const to = { x: at(node).x, y: at(node).y - down * halfOf(node) };
          const from = parent
            ? { x: at(parent).x, y: at(parent).y + down * (halfOf(parent) + caption * scale) }
            : { x: to.x, y: down > 0 ? 0 : size.height };
          const look = !twig.onPath ? '' : ending?.solution ? 'solution' : 'current';
          return (
            <path key={twig.id} class={`edge ${look} ${parent ? '' : 'cut'}`} d={curve(from, to)} />
          );
        }),
      )}
      {sides.map(({ nodes, at, down }) =>
        nodes.map((node) => (
          <g
            key={node.twig.id}
            class="glide"
            style={{ transform: `translate(${at(node).x}px, ${at(node).y}px) scale(${scale})` }}
          >
            <TreeNode {...{ node, moment, down }} hasCaption={!isLayered} />
          </g>
        )),
      )}
    </svg>
  );
}

function layerName({ depth, side }: Twig, row: number, isTwoSided: boolean): string {
  if (isTwoSided && depth + row === 0) return side === 'backward' ? 'goal' : 'start';
  return `layer ${figure(depth + row)}`;
}

function curve(from: Point, to: Point): string {
  const middle = (from.y + to.y) / 2;
  return `M${from.x} ${from.y}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`;
}

interface NodeProps {
  node: Placed;
  moment: Moment;
  down: number;
  hasCaption: boolean;
}

function TreeNode({ node: { twig, x, hidden, parent }, moment, down, hasCaption }: NodeProps) {
  const { isTiles, engine, lit, told } = moment;
  const { width, height } = sizeOf(twig.face, isTiles);
  const isLit = lit !== told[0] && lit?.id === twig.id && !moment.ending;
  const look = lookOf(twig, moment);
  const isLeft = parent !== undefined && x < parent.x;
  const below = height / 2 + (hasCaption ? CAPTION : 0);
  // On a graph a move is named after the node that it leads to, which the node says already.
  const move = twig.move === twig.face ? undefined : twig.move;
  const above =
    !parent && twig.depth > 0 ? `depth ${figure(twig.depth)}` : move && clipped(move, 10);
  return (
    <g class={`node ${look} ${twig.side ?? ''} ${isLit ? 'lit' : ''}`}>
      <FaceShape face={twig.face} isTiles={isTiles} />
      {look === 'dropped' && (
        <path
          class="strike"
          d={`M${-width / 2 + 2} ${height / 2 - 2}L${width / 2 - 2} ${2 - height / 2}`}
        />
      )}
      {look === 'repeated' && (
        <rect
          class="echo"
          x={-width / 2 - 3}
          y={-height / 2 - 3}
          width={width + 6}
          height={height + 6}
          rx={7}
        />
      )}
      {above && (
        <text
          class="move"
          x={isLeft ? -5 : 5}
          text-anchor={isLeft ? 'end' : 'start'}
          y={-down * (height / 2 + 8)}
        >
          {above}
        </text>
      )}
      {hasCaption && (
        <text class="caption" y={height / 2 + 11}>
          {engine.f === 'g + h' ? `${figure(twig.g)}+${figure(twig.h)}=` : 'f='}
          <tspan>{figure(twig.f)}</tspan>
        </text>
      )}
      {hidden > 0 && (
        <text class="more" y={down * (below + 8)}>
          +{hidden}
        </text>
      )}
    </g>
  );
}
