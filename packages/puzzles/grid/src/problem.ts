import { InputError, refuseUnknownOptions, withCursor } from '@statespace/core';
import { badOption, refusal } from '@statespace/text/advice';
import { cite } from '@statespace/text/reading';
import { DIGIT_COSTS, namedCosts } from './costs.js';
import { openCursor } from './cursor.js';
import type { GridProblem } from './grid-problem.js';
import { mapOfLetters } from './letters.js';
import { checkCell, checkSize, type Cell, type GridMap, type MarkedMap } from './map.js';
import { COSTS, DX, DY, exitsOf, MOVES, opposite, type GridMove } from './moves.js';
import { readMarkedMap, type MapFormat } from './read-map.js';

/** Where a path starts and ends, and how it may move. */
export interface GridOptions extends MapFormat {
  /** Needed unless the map is a drawing that marks it. */
  readonly start?: Cell;
  /** Needed unless the map is a drawing that marks it. */
  readonly goal?: Cell;
  /**
   * The default is 8 on a map with a Moving AI header, and 4 on any other. With 8, a diagonal costs √2
   * times as much as a straight move, and needs the cells on both sides of it free.
   */
  readonly ways?: 4 | 8;
}

/**
 * The problem of finding a path on a map, given as text, as rows of Moving AI letters and digits, as
 * rows of numbers, or already read, which is fastest for many paths. It throws an `InputError` for a
 * bad map, start or goal.
 *
 * @example
 * ```ts
 * const problem = gridProblem(['..#.', '....'], { start: [0, 0], goal: [3, 0] });
 * aStar(problem, { heuristic: manhattan });
 * ```
 */
export function gridProblem(
  source: string | readonly string[] | readonly (readonly number[])[] | GridMap,
  options: GridOptions = {},
): GridProblem {
  // A scenario's query may stand for the options, and it has a `length`.
  refuseUnknownOptions(options, ['start', 'goal', 'ways', 'walls', 'costs', 'length']);
  const marked = markedMapOf(source, options);
  const { map } = marked;
  const { ways = map.ways ?? 4 } = options;
  if (ways !== 4 && ways !== 8) throw badWays(ways);
  const [start, goal] = (['start', 'goal'] as const).map((role): Cell => {
    const cell = options[role] ?? marked[role];
    if (cell === undefined) {
      throw refusal(`the map has no ${role}`, { option: role, value: 'X,Y' });
    }
    checkCell(map, cell, role);
    return [cell[0], cell[1]];
  });
  return withCursor(define(map, ways, start, goal), (heuristic) =>
    openCursor(map, ways, goal, heuristic),
  );
}

export const badWays = (ways: unknown): InputError =>
  badOption('ways', `write 4 or 8, not ${cite(String(ways))}`);

function markedMapOf(source: Parameters<typeof gridProblem>[0], format: MapFormat): MarkedMap {
  if (typeof source === 'string') return readMarkedMap(source, format);
  if ('rows' in source) {
    if (format.costs === undefined) return { map: source };
    throw badOption('costs', 'this map is already read, so give them to readMap');
  }
  const width = source[0]?.length ?? 0;
  checkSize(width, source.length);
  if (typeof source[0] !== 'string') {
    return readMarkedMap(source.map((row) => `[${String(row)}]`).join('\n'), format);
  }
  const lines = source.map((row) => ({ content: String(row) }));
  const costs = namedCosts(format.costs);
  // Moving AI letters have no 0, so the rows are a drawing, in which it has a meaning.
  if (lines.some(({ content }) => content.includes('0'))) {
    return readMarkedMap(source.join('\n'), format);
  }
  return { map: mapOfLetters(lines, width, new Map([...DIGIT_COSTS, ...costs])) };
}

/** For each set of bits, the moves that it stands for. */
const MOVES_BY_BITS = Array.from({ length: 2 ** MOVES.length }, (_, bits) =>
  MOVES.filter((_, move) => bits & (1 << move)),
);

const step = (cell: Cell, move: number): Cell => [cell[0] + DX[move], cell[1] + DY[move]];

function define(map: GridMap, ways: 4 | 8, start: Cell, goal: Cell): GridProblem {
  const { bits, reversible, costs } = exitsOf(map);
  const { width } = map;
  const exitsAt = (cell: Cell): number =>
    cell[0] >= 0 && cell[0] < width ? bits[cell[1] * width + cell[0]] & ((1 << ways) - 1) : 0;
  const predecessors = (cell: Cell) =>
    MOVES.flatMap((name, move) => {
      const state = step(cell, opposite(move));
      return exitsAt(state) & (1 << move) ? { state, move: name } : [];
    });
  function cost(cell: Cell, name: GridMove): number {
    const move = MOVES.indexOf(name);
    return COSTS[move] * (costs ? costs[(cell[1] + DY[move]) * width + cell[0] + DX[move]] : 1);
  }
  return {
    map,
    ways,
    start,
    goals: [goal],
    isGoal: (cell) => cell[0] === goal[0] && cell[1] === goal[1],
    moves: (cell) => MOVES_BY_BITS[exitsAt(cell)].slice(),
    apply: (cell, name) => step(cell, MOVES.indexOf(name)),
    ...((ways === 8 || costs) && { cost }),
    ...(reversible ? { reversible } : { predecessors }),
  };
}
