// Where the nodes of a graph go: of several spreads, turned every way, the clearest that fits.
import { boundsOf, cross, gapBetween, type Box, type Point, type Size } from './geometry.js';
import type { Graphviz, Link } from './graphviz.js';

const TURNS = 12;
/** The least room between two nodes. */
const GAP = 24;
/** The room that a graph is given, as a multiple of what its nodes and their gaps cover. */
const ROOM = 1.7;
const triesFor = (nodes: number) => Math.max(1, Math.min(10, Math.floor(4000 / nodes ** 2)));

/** Gives a box for each size, within about the shape of `frame`, and at least as large as it. */
export function arrange(
  graphviz: Graphviz,
  sizes: readonly Size[],
  links: readonly Link[],
  start: number,
  frame: Size,
): Box[] {
  const covered = sizes.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const growth = Math.max(1, Math.sqrt((ROOM * covered) / (frame.width * frame.height)));
  const room = { width: growth * frame.width, height: growth * frame.height };
  const [best] = Array.from({ length: triesFor(sizes.length) }, (_, seed) =>
    graphviz.spread(sizes.length, links, seed + 1),
  )
    .flatMap((points) => {
      const crossings = crossingsOf(points, links);
      return Array.from({ length: TURNS }, (_, turn) => {
        const boxes = stretched(turned(points, (Math.PI * turn) / TURNS), sizes, room);
        return {
          boxes,
          clutter: crossings + crowdingOf(boxes, links) + offEdge(boxes[start], room),
        };
      });
    })
    .sort((a, b) => a.clutter - b.clutter);
  const flip = best.boxes[start].x > 0 ? -1 : 1;
  return graphviz
    .separate(best.boxes, GAP)
    .map(({ x, y }, node) => ({ ...sizes[node], x: flip * x, y }));
}

const turned = (points: Point[], angle: number): Point[] =>
  points.map(({ x, y }) => ({
    x: x * Math.cos(angle) - y * Math.sin(angle),
    y: x * Math.sin(angle) + y * Math.cos(angle),
  }));

/** About the origin. A chain is nearly straight, and stretching it fully would make a zigzag. */
function stretched(points: Point[], sizes: readonly Size[], room: Size): Box[] {
  const { x, y, width, height } = boundsOf(points);
  const least = Math.max(1, width, height) / 4;
  return points.map((point, node) => ({
    ...sizes[node],
    x: ((point.x - x) / Math.max(width, least)) * (room.width - sizes[node].width),
    y: ((point.y - y) / Math.max(height, least)) * (room.height - sizes[node].height),
  }));
}

function crossingsOf(points: Point[], links: readonly Link[]): number {
  const lines = links.map(({ from, to }) => [points[from], points[to]]);
  return lines.flatMap((line, at) => lines.slice(0, at).filter((other) => cross(line, other)))
    .length;
}

/** Counts nodes that are too near each other, edges too short for a cost, and nodes in the way. */
function crowdingOf(boxes: Box[], links: readonly Link[]): number {
  const shortfall = (gap: number, wanted: number) => Math.max(0, 1 - gap / wanted) ** 2;
  let crowding = 0;
  boxes.forEach((box, at) => {
    for (const other of boxes.slice(0, at)) crowding += shortfall(gapBetween(box, other), GAP) / 4;
  });
  for (const { from, to } of links.filter(({ from, to }) => from !== to)) {
    const [a, b] = [boxes[from], boxes[to]];
    crowding += shortfall(gapBetween(a, b), 2 * GAP);
    const points = [0.25, 0.375, 0.5, 0.625, 0.75].map((t) => ({
      x: a.x + t * (b.x - a.x),
      y: a.y + t * (b.y - a.y),
    }));
    for (const box of boxes) {
      if (box !== a && box !== b && points.some((point) => gapBetween(box, point) < 8)) crowding++;
    }
  }
  return crowding;
}

/** A reader looks for the start at the side. */
const offEdge = ({ x }: Point, { width }: Size) => 1 - (2 * Math.abs(x)) / width;
