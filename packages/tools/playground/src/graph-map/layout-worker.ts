// A hundred nodes take seconds to lay out, which the page must not wait for.
import { layOut, layOutAs, loadGraphviz, textWidth } from '@statespace/teach/drawing';
import type { Size, Sketch } from '@statespace/teach/drawing';
import { figure } from '@statespace/text';
import type { GraphMap } from '../worker/messages.js';
import { shortNames } from './short-names.js';

export interface LayoutRequest {
  readonly graph: GraphMap;
  readonly frame: Size;
  readonly sketch?: Sketch;
}

const HEIGHT = 38;
/** The start and the goals have a line more, which says START or GOAL. */
const TITLED_HEIGHT = 49;

const loading = loadGraphviz();

addEventListener('message', async ({ data }: MessageEvent<LayoutRequest>) => {
  const graphviz = await loading;
  const { graph, frame, sketch } = data;
  const labels = shortNames(graph.nodes);
  // Room for two figures as long as the costs, so that a node's size is the same in every search.
  const digits = Math.max(2, ...graph.edges.map(({ cost }) => figure(cost).length));
  const sizeOf = (name: string) => ({
    width: Math.max(40 + 13 * digits, textWidth(labels.get(name)!) + 10),
    height: name === graph.start || graph.goals?.includes(name) ? TITLED_HEIGHT : HEIGHT,
  });
  postMessage(
    sketch ? layOutAs(graphviz, graph, sizeOf, sketch) : layOut(graphviz, graph, sizeOf, frame),
  );
});
