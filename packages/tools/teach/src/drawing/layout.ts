import type { Graph, GraphEdge } from '@statespace/graph';
import { figure } from '@statespace/text';
import { arrange } from './arrangement.js';
import { boundsOf, gapBetween, pointsAlong, textWidth } from './geometry.js';
import type { Box, Point, Size } from './geometry.js';
import type { Course, Graphviz } from './graphviz.js';
import { fannedOut } from './parallel-edges.js';

export type Place = Box & { readonly name: string };

export interface Road extends GraphEdge {
  /** SVG path data for its line, and for its arrowhead if it is one-way. */
  readonly line: string;
  readonly head?: string;
  /** Where its cost is written: on the line, clear of nodes and of other costs. */
  readonly label: Box;
}

export interface Layout {
  readonly places: readonly Place[];
  readonly roads: readonly Road[];
  readonly bounds: Box;
}

/** Where the reader has put the nodes, and the area that the map covered. */
export interface Sketch {
  readonly places: readonly Pick<Place, 'name' | 'x' | 'y'>[];
  readonly bounds: Box;
}

type Drawable = Pick<Graph, 'nodes' | 'edges' | 'start'>;

const MARGIN = 12;
const LABEL_HEIGHT = 15;
/** Beyond this distance from everything else, one spot for a cost is as good as another. */
const AMPLE = 8;
const ROOM_FOR_A_COST = 36;
const GROWTH = 1.12;
const MOST_GROWTHS = 12;

/** Lays a graph out to fill `frame`, or a larger frame of that shape if it needs more room. */
export function layOut(
  graphviz: Graphviz,
  graph: Drawable,
  sizeOf: (node: string) => Size,
  frame: Size,
): Layout {
  const { nodes, edges, start = nodes[0] } = graph;
  const inside = { width: frame.width - 2 * MARGIN, height: frame.height - 2 * MARGIN };
  const links = linksOf(nodes, edges);
  const boxes = arrange(graphviz, nodes.map(sizeOf), links, nodes.indexOf(start), inside);
  for (let growths = 0; ; growths++) {
    const scale = GROWTH ** growths;
    const places = boxes.map((box, at) => ({
      ...box,
      name: nodes[at],
      x: scale * box.x,
      y: scale * box.y,
    }));
    const layout = connected(graphviz, places, edges);
    if (growths === MOST_GROWTHS || showsEveryCost(layout)) return layout;
  }
}

/** Lays a graph out as the reader arranged it. A node that the sketch lacks goes near its neighbours. */
export function layOutAs(
  graphviz: Graphviz,
  { nodes, edges }: Drawable,
  sizeOf: (node: string) => Size,
  sketch: Sketch,
): Layout {
  const places: Place[] = sketch.places
    .filter(({ name }) => nodes.includes(name))
    .map(({ name, x, y }) => ({ name, x, y, ...sizeOf(name) }));
  for (const name of nodes.filter((node) => !places.some((place) => place.name === node))) {
    const neighbours = places.filter((place) =>
      edges.some(({ from, to }) => [from, to].includes(name) && [from, to].includes(place.name)),
    );
    const { x, y } = neighbours.length > 0 ? boundsOf(neighbours) : sketch.bounds;
    places.push({ name, ...freeSpotNear({ x, y, ...sizeOf(name) }, places) });
  }
  return { ...connected(graphviz, places, edges), bounds: boundsOf([sketch.bounds, ...places]) };
}

/** Moves a box outwards along a spiral until it is clear of the others. */
function freeSpotNear(box: Box, others: readonly Box[]): Box {
  for (let turn = 0; ; turn += 0.5) {
    const spot = {
      ...box,
      x: box.x + 4 * turn * Math.cos(turn),
      y: box.y + 4 * turn * Math.sin(turn),
    };
    if (others.every((other) => gapBetween(spot, other) >= ROOM_FOR_A_COST)) return spot;
  }
}

const linksOf = (nodes: readonly string[], edges: readonly GraphEdge[]) =>
  edges.map(({ from, to, twoWay }) => ({
    from: nodes.indexOf(from),
    to: nodes.indexOf(to),
    twoWay,
  }));

function connected(graphviz: Graphviz, places: Place[], edges: readonly GraphEdge[]): Layout {
  const names = places.map(({ name }) => name);
  const links = linksOf(names, edges);
  const courses = fannedOut(graphviz.route(places, links), links, places);
  const lines = courses.map(({ curve }) => pointsAlong(curve));
  const taken: Box[] = [...places];
  const roads: Road[] = [];
  // A short edge has the fewest spots for its cost, so it chooses first.
  for (const at of [...edges.keys()].sort((a, b) => lines[a].length - lines[b].length)) {
    const size = { width: textWidth(figure(edges[at].cost)) + 2, height: LABEL_HEIGHT };
    const label = clearestSpot(lines[at], size, taken, lines.toSpliced(at, 1));
    taken.push(label);
    roads[at] = { ...edges[at], ...pathsOf(courses[at]), label };
  }
  return { places, roads, bounds: boundsOf([...taken, ...lines.flat()], MARGIN) };
}

/** A cost must not be covered. It should not lie on another edge, and looks best in the middle. */
function clearestSpot(line: Point[], size: Size, taken: Box[], others: Point[][]): Box {
  const reach = boundsOf(line, size.width + AMPLE);
  const boxes = taken.filter((box) => gapBetween(reach, box) < 0);
  const points = others.flatMap((other) => other.filter((point) => gapBetween(reach, point) < 0));
  const spots = line.map((point, at) => {
    const spot = { ...point, ...size };
    const roomAmong = (things: Point[]) =>
      things.reduce((least, thing) => Math.min(least, gapBetween(spot, thing)), AMPLE);
    const room = roomAmong(boxes);
    const offCentre = Math.abs((at + 0.5) / line.length - 0.5);
    return {
      spot,
      merit: (room < 2 ? 100 * (room - 3) : room) + 2 * roomAmong(points) - offCentre,
    };
  });
  return spots.reduce((best, next) => (next.merit > best.merit ? next : best)).spot;
}

function showsEveryCost({ places, roads }: Layout): boolean {
  const boxes = [...places, ...roads.map(({ label }) => label)];
  return roads.every(({ label }) =>
    boxes.every((box) => box === label || gapBetween(label, box) >= 2),
  );
}

function pathsOf({ curve, tip }: Course): Pick<Road, 'line' | 'head'> {
  const written = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const line = `M${written(curve[0])}C${curve.slice(1).map(written).join(' ')}`;
  if (!tip) return { line };
  const base = curve.at(-1)!;
  const corners = [0.45, -0.45].map((side) => ({
    x: base.x + side * (tip.y - base.y),
    y: base.y - side * (tip.x - base.x),
  }));
  return { line, head: `M${[tip, ...corners].map(written).join('L')}z` };
}
