import type { Layout } from '../layout.js';
import { placements } from './ranking.js';
import { holds, regionFinder, tracksBlank } from './regions.js';
import { sharedArray } from './shared-array.js';

/**
 * How a group's tiles can slide, with no regard to which tile is which. A *shape* is the cells that
 * they occupy. Other tiles move for free, so a *node* is a shape and a region for the blank to roam
 * in. Every slide can be taken back, so a node's edges serve both ways.
 */
export interface ShapeGraph {
  readonly shapes: number;
  /** By `shape * tiles + place`: its cells, in rising order. */
  readonly cells: Uint8Array;
  /** By shape: its first node. The others follow, up to the next shape's first. */
  readonly firstNode: Int32Array;
  /** By node. */
  readonly shapeOf: Int32Array;
  readonly firstEdge: Int32Array;
  /** By edge: the node at its other end. */
  readonly neighbour: Int32Array;
  /** By edge: the index in `Orders.shifts` of the slide from that end; 0 if it passes no tile. */
  readonly shift: Uint8Array;
}

const choose = (cells: number, tiles: number) =>
  placements(cells, tiles) / placements(tiles, tiles);

const edgeCount = ({ slides, cells }: Layout, tiles: number) =>
  slides.length * choose(cells - 2, tiles - 1);

/** A generous guess at how many regions a shape has, on average. */
export const regionsPerShape = (layout: Layout, tiles: number): number =>
  tracksBlank(layout) ? 1 + (tiles * tiles) / (2 * layout.cells) : 1;

export const bytesOfGraph = (layout: Layout, tiles: number): number =>
  choose(layout.cells, tiles) * (tiles + 8 + 20 * regionsPerShape(layout, tiles)) +
  5 * edgeCount(layout, tiles);

/** The graph, and a way to find the node for tiles in some cells, in rising order, and the blank. */
export function shapeGraph(layout: Layout, tiles: number) {
  const shapes = choose(layout.cells, tiles);
  const cells = sharedArray(Uint8Array, shapes * tiles);
  const firstNode = sharedArray(Int32Array, shapes + 1);
  const regions: number[] = [];
  const regionsOf = regionFinder(layout);
  const occupied = [...Array(tiles).keys()];
  for (let shape = 0; shape < shapes; shape++, toNextShape(occupied)) {
    for (let place = 0; place < tiles; place++) cells[shape * tiles + place] = occupied[place];
    for (const region of regionsOf(occupied)) firstNode[shape + 1] = regions.push(region);
  }

  // A shape's number is the sum of one term for each of its cells.
  const terms = Int32Array.from({ length: layout.cells * tiles }, (_, at) =>
    choose(Math.floor(at / tiles), (at % tiles) + 1),
  );
  const termOf = (cell: number, place: number) => terms[cell * tiles + place];
  function nodeOf(shape: number, blank: number): number {
    let node = firstNode[shape];
    while (!holds(regions[node], blank)) node++;
    return node;
  }

  const shapeOf = sharedArray(Int32Array, regions.length);
  const firstEdge = sharedArray(Int32Array, regions.length + 1);
  const neighbour = sharedArray(Int32Array, edgeCount(layout, tiles));
  const shift = sharedArray(Uint8Array, neighbour.length);
  let edges = 0;

  /** Slides the tile in one place of a shape to a cell, unless another tile is there. */
  function addEdge(shape: number, place: number, to: number): void {
    const at = shape * tiles;
    const from = cells[at + place];
    const step = to > from ? 1 : -1;
    let end = place;
    let other = shape - termOf(from, place);
    for (let next = place + step; next >= 0 && next < tiles; end = next, next += step) {
      const passed = cells[at + next];
      if (passed === to) return;
      if ((passed - to) * step > 0) break;
      other += termOf(passed, end) - termOf(passed, next);
    }
    neighbour[edges] = nodeOf(other + termOf(to, end), from);
    shift[edges++] = end === place ? 0 : end * tiles + place;
  }

  for (let node = 0, shape = 0; node < regions.length; firstEdge[++node] = edges) {
    if (node === firstNode[shape + 1]) shape++;
    shapeOf[node] = shape;
    for (let place = 0; place < tiles; place++) {
      for (let direction = 0; direction < 4; direction++) {
        const to = layout.target[4 * cells[shape * tiles + place] + direction];
        if (to >= 0 && holds(regions[node], to)) addEdge(shape, place, to);
      }
    }
  }

  const graph: ShapeGraph = { shapes, cells, firstNode, shapeOf, firstEdge, neighbour, shift };
  const nodeFor = (rising: readonly number[], blank: number) =>
    nodeOf(
      rising.reduce((shape, cell, place) => shape + termOf(cell, place), 0),
      blank,
    );
  return { graph, nodeFor };
}

/** Advances to the next set of cells in colexicographic order, in which shapes are numbered. */
function toNextShape(cells: number[]): void {
  let place = 0;
  for (; cells[place] + 1 === cells[place + 1]; place++) cells[place] = place;
  cells[place]++;
}
