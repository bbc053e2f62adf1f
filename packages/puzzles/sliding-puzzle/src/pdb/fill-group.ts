import type { InParts } from '@statespace/core';
import type { Layout } from '../layout.js';
import fillLayer, { FILL_LAYER_URL, settle, type GroupSearch } from './fill-layer.js';
import { bytesOfOrders, ordersOf } from './orders.js';
import type { Pattern } from './pattern.js';
import { placements } from './ranking.js';
import { bytesOfGraph, regionsPerShape, shapeGraph } from './shape-graph.js';
import { sharedArray } from './shared-array.js';

/** A smaller table is filled before a thread has started. */
const WORTH_THREADS = 2 ** 24;
/** Enough that threads end a layer together. */
const PARTS = 256;

const oneByOne: InParts = ({ work, data, parts }) => {
  for (let part = 0; part < parts; part++) work(data, part);
};

/** About how much working memory a {@link groupFiller} takes. */
export function bytesToFill(layout: Layout, tiles: number): number {
  const orders = placements(tiles, tiles);
  const nodes = (placements(layout.cells, tiles) / orders) * regionsPerShape(layout, tiles);
  const bits = 2 * nodes * 4 * Math.ceil(orders / 32);
  return Math.ceil(bits + bytesOfGraph(layout, tiles) + bytesOfOrders(layout.columns, tiles));
}

/**
 * Gives the function that fills the table of any pattern of this many tiles: for each placement, by
 * rank, the fewest moves *of those tiles* that bring them home. It reports how many entries it has filled.
 */
export function groupFiller(layout: Layout, tiles: number, inParts = oneByOne) {
  const { graph, nodeFor } = shapeGraph(layout, tiles);
  const orders = ordersOf(layout.cells, layout.columns, tiles);
  const nodes = graph.shapeOf.length;
  const words = Math.ceil(orders.count / 32);
  const shapesPerPart = Math.ceil(graph.shapes / PARTS);
  const parts = Math.ceil(graph.shapes / shapesPerPart);
  const newest = sharedArray(Int32Array, nodes * words);
  const reached = sharedArray(Int32Array, nodes * words);
  const feeds = sharedArray(Uint16Array, nodes);
  const due = sharedArray(Uint16Array, graph.shapes);
  const filled = sharedArray(Int32Array, 1);
  const shared = {
    tiles,
    graph,
    orders,
    words,
    shapesPerPart,
    newest,
    reached,
    feeds,
    due,
    filled,
  };

  return (
    { homes, blank }: Pattern,
    table: Uint8Array,
    report: (entries: number) => void,
  ): void => {
    for (const array of [newest, reached, feeds, due]) array.fill(0);
    const at = (layer: number): GroupSearch => ({ ...shared, table, layer });
    const run = placements(layout.cells, tiles) >= WORTH_THREADS ? inParts : oneByOne;
    // Tiles are numbered in the order of their homes, so the goal is order 0.
    const goal = nodeFor(homes, blank);
    newest[goal * words] = 1;
    filled[0] = settle(at(0), goal);
    for (let layer = 1; due.includes(layer); layer++) {
      run({ module: FILL_LAYER_URL, work: fillLayer, data: at(layer), parts });
      report(filled[0]);
    }
  };
}
