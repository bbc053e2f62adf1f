// A hundred nodes take seconds to lay out, which the page must not wait for.
import { layOut, loadGraphviz, textWidth, withNodeAt } from '@statespace/teach/drawing';
import type { Layout, Point, Size } from '@statespace/teach/drawing';
import { figure } from '@statespace/text';
import type { GraphMap } from '../worker/messages.js';

export type Order =
  | { readonly graph: GraphMap; readonly frame: Size }
  | { readonly layout: Layout; readonly name: string; readonly to: Point };

const HEIGHT = 38;
/** The start and the goals say what they are. */
const TITLED_HEIGHT = 49;
const WIDEST = 170;

const loading = loadGraphviz();

addEventListener('message', async ({ data: order }: MessageEvent<Order>) => {
  const graphviz = await loading;
  if ('layout' in order)
    return postMessage(withNodeAt(graphviz, order.layout, order.name, order.to));
  const { graph, frame } = order;
  // Room for two figures as long as the costs, so that a node's size is the same in every search.
  const digits = Math.max(2, ...graph.edges.map(({ cost }) => figure(cost).length));
  const sizeOf = (name: string) => ({
    width: Math.min(WIDEST, Math.max(40 + 13 * digits, textWidth(name) + 10)),
    height: name === graph.start || graph.goals?.includes(name) ? TITLED_HEIGHT : HEIGHT,
  });
  postMessage(layOut(graphviz, graph, sizeOf, frame));
});
