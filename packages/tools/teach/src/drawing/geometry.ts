import { stringWidth } from '@statespace/text/columns';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle about its centre. */
export type Box = Point & Size;

/** About how wide a line of 13 px text is. */
export const textWidth = (line: string): number => 7.9 * stringWidth(line);

/** The room between two boxes, or a box and a point. It is negative where they overlap. */
export function gapBetween(a: Box, b: Point & Partial<Size>): number {
  return Math.max(
    Math.abs(a.x - b.x) - (a.width + (b.width ?? 0)) / 2,
    Math.abs(a.y - b.y) - (a.height + (b.height ?? 0)) / 2,
  );
}

/** The least box that holds them all, with a margin. */
export function boundsOf(boxes: readonly (Point & Partial<Size>)[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of boxes) {
    [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
    [top, bottom] = [Math.min(top, y - height / 2), Math.max(bottom, y + height / 2)];
  }
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width, height };
}

const SPACING = 6;

/** Points a few pixels apart along a chain of cubic Bézier curves. */
export function pointsAlong(curve: readonly Point[]): Point[] {
  const points = [curve[0]];
  for (let first = 0; first + 3 < curve.length; first += 3) {
    const [a, b, c, d] = curve.slice(first, first + 4);
    const count = Math.ceil((distance(a, b) + distance(b, c) + distance(c, d)) / SPACING);
    for (let step = 1; step <= count; step++) {
      const [t, s] = [step / count, 1 - step / count];
      const at = (axis: 'x' | 'y') =>
        s ** 3 * a[axis] + 3 * s * t * (s * b[axis] + t * c[axis]) + t ** 3 * d[axis];
      points.push({ x: at('x'), y: at('y') });
    }
  }
  return points;
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

const turn = (a: Point, b: Point, c: Point) =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

export const cross = ([a, b]: Point[], [c, d]: Point[]): boolean =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
