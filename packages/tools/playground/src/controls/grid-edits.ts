// Changes to a grid, each giving the new instance as a drawing.
import { isWall, type Cell, type GridProblem } from '@statespace/grid';
import { instanceIfValid } from '../view/puzzles.js';
import type { View } from '../view/view.js';

export type End = 'start' | 'goal';

export const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

/** `wallAt` may answer `undefined` to leave a cell as it is. The start and the goal stay open. */
export function withWalls(
  { map, start, goals: [goal] }: GridProblem,
  wallAt: (cell: Cell) => boolean | undefined,
): string {
  const letterAt = (cell: Cell, terrain: string): string => {
    if (isSameCell(cell, start)) return isSameCell(cell, goal) ? '*' : 'S';
    if (isSameCell(cell, goal)) return 'G';
    const wanted = wallAt(cell);
    if (wanted ?? isWall(map, cell)) return '#';
    return wanted === undefined && terrain === 'W' ? terrain : '.';
  };
  return map.rows
    .map((row, y) => [...row].map((at, x) => letterAt([x, y], at)).join(''))
    .join('\n');
}

/** Moves the start or the goal, unless the cell is taken. */
export function withEnd(problem: GridProblem, end: End, cell: Cell): string {
  const { map, start, goals } = problem;
  const isTaken = isWall(map, cell) || [start, ...goals].some((one) => isSameCell(one, cell));
  const moved = isTaken ? {} : end === 'start' ? { start: cell } : { goals: [cell] };
  return withWalls({ ...problem, ...moved }, () => undefined);
}

/**
 * A drawing has its own ends and its own letters, so the options that gave those are dropped. It has
 * no header, so a Moving AI map needs the option to stay eight-way.
 */
export function redrawn(view: View, instance: string): Partial<View> {
  const before = instanceIfValid(view) as GridProblem | undefined;
  const ways = view.variations.ways ?? before?.map.ways?.toString();
  return { instance, pick: undefined, variations: { ways } };
}

/** The cells along a line, so that a quick stroke leaves no gaps. */
export function cellsBetween([x0, y0]: Cell, [x1, y1]: Cell): Cell[] {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
  return Array.from({ length: steps + 1 }, (_, at) => [
    Math.round(x0 + ((x1 - x0) * at) / steps),
    Math.round(y0 + ((y1 - y0) * at) / steps),
  ]);
}
