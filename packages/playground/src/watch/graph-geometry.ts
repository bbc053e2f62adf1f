import type { GraphDrawing, Point } from '../worker/messages.js';
import { clipped, widthOf, type Size } from './face.js';

export const PLACE_HEIGHT = 40;
export const LONGEST_NAME = 20;
const LARGEST_SCALE = 1.3;
const SMALLEST_SCALE = 0.3;
/** The least room between two nodes, and between two that an edge joins, whose cost goes there. */
const [GAP, EDGE_GAP] = [6, 26];
const BOW = 34;
const ROLE_HEIGHT = 11;

export type Box = GraphDrawing['places'][number] & { readonly width: number };

/** Stretches a layout over the canvas, and draws it as large as it can be with no nodes touching. */
export function fitGraph({ places, roads }: GraphDrawing, canvas: Size) {
  const widths = places.map(({ name }) => Math.max(62, widthOf(clipped(name, LONGEST_NAME)) + 16));
  const joined = new Set(roads.flatMap(({ from, to }) => [`${from}\n${to}`, `${to}\n${from}`]));
  const isUpright = canvas.height > canvas.width;
  for (let scale = LARGEST_SCALE; ; scale *= 0.95) {
    const [width, height] = [canvas.width / scale, canvas.height / scale];
    const boxes = places.map((place, at): Box => {
      const [across, down] = isUpright ? [place.y, place.x] : [place.x, place.y];
      const x = widths[at] / 2 + GAP + across * (width - widths[at] - 2 * GAP);
      const y = PLACE_HEIGHT / 2 + ROLE_HEIGHT + down * (height - PLACE_HEIGHT - ROLE_HEIGHT - GAP);
      return { ...place, x, y, width: widths[at] };
    });
    const touch = (a: Box, b: Box) => {
      const gap = joined.has(`${a.name}\n${b.name}`) ? EDGE_GAP : GAP;
      return (
        Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap &&
        Math.abs(a.y - b.y) < PLACE_HEIGHT + gap
      );
    };
    const isCrowded = boxes.some((a, at) => boxes.slice(0, at).some((b) => touch(a, b)));
    if (!isCrowded || scale < SMALLEST_SCALE) return { width, height, boxes };
  }
}

/** The line of the `nth` of `count` edges between two nodes, with its middle and its last stretch. */
export function routeBetween(from: Box, to: Box, nth: number, count: number) {
  if (from === to) {
    const [x, y, reach] = [from.x + from.width / 2, from.y, BOW * (nth + 1)];
    const [bend, end] = [
      { x: x + reach, y: y + 26 },
      { x, y: y + 10 },
    ];
    const d = `M${x} ${y - 10}C${x + reach} ${y - 26} ${bend.x} ${bend.y} ${end.x} ${end.y}`;
    return { d, label: { x: x + 0.75 * reach, y }, bend, end };
  }
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // Edges in opposite directions must agree on which side is which.
  const aside =
    ((nth - (count - 1) / 2) * 2 * BOW * (from.name < to.name ? 1 : -1)) /
    (Math.hypot(dx, dy) || 1);
  const bend = { x: from.x + dx / 2 - dy * aside, y: from.y + dy / 2 + dx * aside };
  const [start, end] = [onRim(from, bend), onRim(to, bend)];
  const middle = (axis: 'x' | 'y') => (start[axis] + end[axis]) / 2;
  const control = { x: middle('x') - (dy * aside) / 2, y: middle('y') + (dx * aside) / 2 };
  const label = { x: (middle('x') + control.x) / 2, y: (middle('y') + control.y) / 2 };
  const d = `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
  return { d, label, bend: control, end };
}

function onRim(box: Box, towards: Point): Point {
  const [dx, dy] = [towards.x - box.x, towards.y - box.y];
  const share = 0.5 / (Math.max(Math.abs(dx) / box.width, Math.abs(dy) / PLACE_HEIGHT) || 1);
  return { x: box.x + dx * share, y: box.y + dy * share };
}
