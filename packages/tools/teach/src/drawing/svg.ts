import type { Graph } from '@statespace/graph';
import { figure } from '@statespace/text';
import { markup } from '@statespace/text/html';
import { textWidth, type Box, type Size } from './geometry.js';
import { loadGraphviz, type Graphviz } from './graphviz.js';
import { layOut, type Place, type Road } from './layout.js';

let loading: Promise<Graphviz> | undefined;

/**
 * A graph in black on white, for print: the start has a heavy border, a goal a double one, and each
 * node its estimate. It needs no style sheet and has no ids, so a page may hold many.
 */
export async function graphSvg(
  graph: Graph,
  frame: Size = { width: 520, height: 240 },
): Promise<string> {
  const captionOf = (name: string) =>
    graph.estimates?.size ? `h = ${figure(graph.estimates.get(name) ?? 0)}` : '';
  const sizeOf = (name: string) => ({
    width: Math.max(36, 1.1 * textWidth(name) + 18, 0.8 * textWidth(captionOf(name)) + 14),
    height: captionOf(name) ? 42 : 34,
  });
  const { places, roads, bounds } = layOut(
    await (loading ??= loadGraphviz()),
    graph,
    sizeOf,
    frame,
  );

  function node({ name, ...box }: Place): string {
    const caption = captionOf(name);
    const ring = { ...box, width: box.width - 6, height: box.height - 6 };
    return [
      rectangle(box, `rx="10" stroke="#000" stroke-width="${name === graph.start ? 3 : 1}"`),
      graph.goals?.includes(name) ? rectangle(ring, 'rx="7" stroke="#000"') : '',
      text(name, box.x, box.y - (caption ? 7 : 0), 'font-size="14" font-weight="bold"'),
      caption && text(caption, box.x, box.y + 8, 'font-size="11"'),
    ].join('');
  }

  const [left, top, width, height] = extentOf(bounds);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${width} ${height}"`,
    ` width="${width}" height="${height}" role="img" aria-label="The graph"`,
    ' font-family="sans-serif" text-anchor="middle">',
    ...roads.map(edge),
    ...roads.map(
      ({ label, cost }) =>
        rectangle(label, 'rx="5"') + text(figure(cost), label.x, label.y, 'font-size="13"'),
    ),
    ...places.map(node),
    '</svg>',
  ].join('');
}

const edge = ({ line, head }: Road) =>
  `<path d="${line}" fill="none" stroke="#000"/>${head ? `<path d="${head}"/>` : ''}`;

const extentOf = ({ x, y, width, height }: Box) =>
  [x - width / 2, y - height / 2, width, height].map((length) => length.toFixed(1));

function rectangle(box: Box, attributes: string): string {
  const [x, y, width, height] = extentOf(box);
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="#fff" ${attributes}/>`;
}

function text(words: string, x: number, y: number, attributes: string): string {
  const escaped = markup`${words}`.source;
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" dy="0.35em" ${attributes}>${escaped}</text>`;
}
