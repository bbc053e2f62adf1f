// What is asked of Graphviz. It sees only numbers and sizes, never a user's names.
import type { Graph as Description } from '@viz-js/viz';
import type { Box, Point } from './geometry.js';

/** An edge, by the numbers of its ends. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly twoWay: boolean;
}

/** The control points of an edge's Bézier curves, and where its arrow ends if it has one. */
export interface Course {
  readonly curve: Point[];
  readonly tip?: Point;
}

export interface Graphviz {
  /** Places nodes so that distances follow the number of edges between them. */
  spread(count: number, links: readonly Link[], seed: number): Point[];
  /** Moves boxes as little as leaves `gap` between any two. */
  separate(boxes: readonly Box[], gap: number): Point[];
  /** Leads each edge round the boxes that are not its ends. */
  route(boxes: readonly Box[], links: readonly Link[]): Course[];
}

interface Drawn {
  objects: { pos: string }[];
  edges?: { id: string; pos: string }[];
}

const PIXELS_PER_INCH = 72;

/** Graphviz is a megabyte of WebAssembly, so it is loaded only when a graph is to be drawn. */
export async function loadGraphviz(): Promise<Graphviz> {
  const viz = await (await import('@viz-js/viz')).instance();
  const draw = (engine: string, graph: Description): Drawn =>
    JSON.parse(viz.renderString(graph, { engine, format: 'json0' }));
  const placesIn = ({ objects }: Drawn) => objects.map(({ pos }) => pointOf(pos));
  const nodeAttributes = { shape: 'box', fixedsize: true, label: '' };
  return {
    spread(count, links, seed) {
      const nodes = Array.from({ length: count }, (_, node) => ({ name: String(node) }));
      const graphAttributes = { start: seed, splines: 'none' };
      return placesIn(draw('neato', { graphAttributes, nodes, edges: edgesOf(links) }));
    },
    separate(boxes, gap) {
      const graphAttributes = { overlap: 'vpsc', sep: `+${gap / 2}` };
      return placesIn(draw('nop', { graphAttributes, nodeAttributes, nodes: nodesOf(boxes) }));
    },
    route(boxes, links) {
      const { edges = [] } = draw('nop', {
        graphAttributes: { splines: true, esep: '+9', nodesep: 0.55, notranslate: true },
        nodeAttributes,
        nodes: nodesOf(boxes),
        edges: edgesOf(links),
      });
      return edges.sort((a, b) => Number(a.id) - Number(b.id)).map(({ pos }) => courseOf(pos));
    },
  };
}

const nodesOf = (boxes: readonly Box[]) =>
  boxes.map(({ x, y, width, height }, node) => ({
    name: String(node),
    attributes: {
      pos: `${x},${y}`,
      width: width / PIXELS_PER_INCH,
      height: height / PIXELS_PER_INCH,
    },
  }));

const edgesOf = (links: readonly Link[]) =>
  links.map(({ from, to, twoWay }, id) => ({
    tail: String(from),
    head: String(to),
    attributes: { id, dir: twoWay ? 'none' : 'forward' },
  }));

function pointOf(text: string): Point {
  const [x, y] = text.split(',').slice(-2).map(Number);
  return { x, y };
}

function courseOf(text: string): Course {
  const points = text.split(' ').map(pointOf);
  return text.startsWith('e,') ? { tip: points[0], curve: points.slice(1) } : { curve: points };
}
