// One layer of a breadth-first search from a group's goal. A state is a node of the shape graph and an
// order of the tiles, and each node keeps its orders as bits: a slide that passes no tile, as every
// slide along a row, moves 32 states at once.
//
// Threads need no locks. A slide changes the parity of a shape's distance from the goal, so a layer
// reads shapes of one parity and writes those of the other, each from the one part that owns it.
import type { Orders } from './orders.js';
import type { ShapeGraph } from './shape-graph.js';

export interface GroupSearch {
  readonly tiles: number;
  readonly graph: ShapeGraph;
  readonly orders: Orders;
  /** How many words hold a bit for each order. */
  readonly words: number;
  readonly shapesPerPart: number;
  /** By `node * words + word`: the orders reached so far, and those of them reached last. */
  readonly reached: Int32Array;
  readonly newest: Int32Array;
  /** By node: the layer after that in which its `newest` were reached. */
  readonly feeds: Uint16Array;
  /** By shape: the latest layer in which a neighbour has something for it. */
  readonly due: Uint16Array;
  /** The entries filled so far. */
  readonly filled: Int32Array;
  readonly table: Uint8Array;
  /** The layer in hand, which is the number of moves to its states. */
  readonly layer: number;
}

export default function fillLayer(search: GroupSearch, part: number): void {
  const { graph, due, layer, shapesPerPart } = search;
  const end = Math.min((part + 1) * shapesPerPart, graph.shapes);
  let filled = 0;
  for (let shape = part * shapesPerPart; shape < end; shape++) {
    if (due[shape] !== layer) continue;
    for (let node = graph.firstNode[shape]; node < graph.firstNode[shape + 1]; node++) {
      if (gather(search, node)) filled += settle(search, node);
    }
  }
  Atomics.add(search.filled, 0, filled);
}

/** Makes a node's `newest` the orders that its neighbours reached a layer ago, if any did. */
function gather(search: GroupSearch, node: number): boolean {
  const { newest, feeds, words, layer } = search;
  const { firstEdge, neighbour, shift } = search.graph;
  const own = node * words;
  let isFed = false;
  for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
    if (feeds[neighbour[edge]] !== layer) continue;
    if (!isFed) for (let word = 0; word < words; word++) newest[own + word] = 0;
    isFed = true;
    const other = neighbour[edge] * words;
    if (shift[edge] === 0) {
      for (let word = 0; word < words; word++) newest[own + word] |= newest[other + word];
      continue;
    }
    const shifted = search.orders.shifts[shift[edge]];
    for (let word = 0; word < words; word++) {
      for (let bits = newest[other + word]; bits !== 0; bits &= bits - 1) {
        const order = shifted[(word << 5) | lowestBit(bits)];
        newest[own + (order >> 5)] |= 1 << order;
      }
    }
  }
  return isFed;
}

/** Keeps those of a node's `newest` that are new, and gives the number of entries that they fill. */
export function settle(search: GroupSearch, node: number): number {
  const { graph, reached, newest, words, layer } = search;
  const shape = graph.shapeOf[node];
  const [first, end] = [graph.firstNode[shape], graph.firstNode[shape + 1]];
  let filled = 0;
  let any = 0;
  for (let word = 0, at = node * words; word < words; word++, at++) {
    const fresh = (newest[at] &= ~reached[at]);
    if (fresh === 0) continue;
    any |= fresh;
    // An entry is the least over all regions of the blank, so the first to get there fills it.
    let unfilled = fresh;
    for (let region = first; region < end; region++) unfilled &= ~reached[region * words + word];
    reached[at] |= fresh;
    for (; unfilled !== 0; unfilled &= unfilled - 1, filled++) {
      fillEntry(search, shape, (word << 5) | lowestBit(unfilled));
    }
  }
  if (any === 0) return 0;
  search.feeds[node] = layer + 1;
  for (let edge = graph.firstEdge[node]; edge < graph.firstEdge[node + 1]; edge++) {
    search.due[graph.shapeOf[graph.neighbour[edge]]] = layer + 1;
  }
  return filled;
}

function fillEntry(
  { tiles, graph, orders, table, layer }: GroupSearch,
  shape: number,
  order: number,
) {
  const { cells } = graph;
  const { weights } = orders;
  let rank = -orders.excess[order] | 0;
  for (let place = 0; place < tiles; place++) {
    rank = (rank + Math.imul(cells[shape * tiles + place], weights[order * tiles + place])) | 0;
  }
  // Capping keeps the estimate admissible on a board so long that a byte would overflow.
  table[rank] = Math.min(layer, 255);
}

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

/** Where other threads find {@link fillLayer}. */
export const FILL_LAYER_URL = (import.meta as { url: string }).url;
