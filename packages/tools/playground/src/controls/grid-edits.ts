// Changes to a grid, each giving the new instance as a drawing.
import { isWall, puzzle, type Cell, type GridProblem } from '@statespace/grid';
import { instanceIfValid } from '../view/puzzles.js';
import type { View } from '../view/view.js';

export type End = 'start' | 'goal';

export const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

/**
 * `costAt` gives a cell's new cost, which is `Infinity` for a wall, or `undefined` to leave the cell as
 * it is. The start and the goal are always left.
 */
export function painted(problem: GridProblem, costAt: (cell: Cell) => number | undefined): string {
  const { map, start, goals } = problem;
  const markAt = (cell: Cell) => {
    const [isStart, isGoal] = [start, goals[0]].map((end) => isSameCell(cell, end));
    return isStart ? (isGoal ? '*' : 'S') : isGoal ? 'G' : undefined;
  };
  const cells = map.rows.map((row, y) =>
    [...row].map((old, x) => {
      const mark = markAt([x, y]);
      const wanted = mark ? undefined : costAt([x, y]);
      const cost = wanted ?? (isWall(map, [x, y]) ? Infinity : (map.costs?.[y][x] ?? 1));
      const isWater = old === 'W' && !mark && wanted === undefined;
      return { mark, cost, letter: cost === Infinity ? '#' : isWater ? 'W' : '.' };
    }),
  );
  const costs = cells.map((row) => row.map(({ cost }) => cost));
  const drawn = (signOf: (cell: (typeof cells)[0][0]) => string) =>
    cells.map((row) => row.map(signOf).join(''));
  const inDigits = drawn(
    ({ mark, cost, letter }) => mark ?? (letter === '.' && cost !== 1 ? String(cost) : letter),
  ).join('\n');
  if (costs.flat().every((cost) => cost === 1 || cost === Infinity)) return inDigits;

  // Digits cannot give a cost of 12, or the cost under a mark. The puzzle's own printing can.
  const read = instanceIfValid({ puzzle: 'grid', instance: inDigits, variations: {} });
  if (JSON.stringify((read as GridProblem)?.map.costs) === JSON.stringify(costs)) return inDigits;
  const rows = drawn(({ letter }) => letter);
  const printed = puzzle.print!({ ...problem, map: { ...map, rows, costs, ways: undefined } });
  const at = printed.indexOf('/costs/');
  return printed.slice(0, at).replaceAll('/', '\n') + printed.slice(at);
}

/** Open ground that stays open keeps its cost. */
export const withWalls = (problem: GridProblem, isWallAt: (cell: Cell) => boolean): string =>
  painted(problem, (cell) => {
    if (isWallAt(cell)) return Infinity;
    return isWall(problem.map, cell) ? 1 : undefined;
  });

/** Moves the start or the goal, unless the cell is taken. */
export function withEnd(problem: GridProblem, end: End, cell: Cell): string {
  const { map, start, goals } = problem;
  const isTaken = isWall(map, cell) || [start, ...goals].some((one) => isSameCell(one, cell));
  const moved = isTaken ? {} : end === 'start' ? { start: cell } : { goals: [cell] };
  return painted({ ...problem, ...moved }, () => undefined);
}

/**
 * A drawing has its own ends, letters and costs, so the options that gave those are dropped. It has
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
