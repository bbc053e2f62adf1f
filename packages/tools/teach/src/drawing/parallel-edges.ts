import { gapBetween, pointsAlong, type Box, type Point } from './geometry.js';
import type { Course, Link } from './graphviz.js';

/** How far apart two edges between the same nodes are at their ends, and more in the middle. */
const [APART, BOWS] = [11, [36, 12, 0]];

/** Graphviz gives edges between the same two nodes one course, so each is moved aside from it. */
export function fannedOut(courses: Course[], links: readonly Link[], boxes: readonly Box[]) {
  const ends = ({ from, to }: Link) => [Math.min(from, to), Math.max(from, to)];
  return courses.map((course, at) => {
    const [low, high] = ends(links[at]);
    const alongside = links.filter((link) => String(ends(link)) === `${low},${high}`);
    if (low === high || alongside.length === 1) return course;
    const rank = alongside.indexOf(links[at]) - (alongside.length - 1) / 2;
    const [dx, dy] = [boxes[high].x - boxes[low].x, boxes[high].y - boxes[low].y];
    const moved = ({ x, y }: Point, by: number) => {
      const share = (rank * by) / (Math.hypot(dx, dy) || 1);
      return { x: x - share * dy, y: y + share * dx };
    };
    const last = course.curve.length - 1;
    const curves = BOWS.map((bow) =>
      course.curve.map((point, index) => moved(point, APART + (index % last === 0 ? 0 : bow))),
    );
    const others = boxes.filter((_, node) => node !== low && node !== high);
    const isClear = (curve: Point[]) =>
      pointsAlong(curve).every((point) => others.every((box) => gapBetween(box, point) > 2));
    const curve = curves.find(isClear) ?? curves.at(-1)!;
    return { curve, tip: course.tip && moved(course.tip, APART) };
  });
}
