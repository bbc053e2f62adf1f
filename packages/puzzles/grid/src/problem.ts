import { InputError, refuseUnknownOptions, withCursor } from '@statespace/core';
import { badOption, refusal } from '@statespace/text/advice';
import { cite } from '@statespace/text/reading';
import { openCursor } from './cursor.js';
import type { GridProblem } from './grid-problem.js';
import { checkCell, mapOfRows, type Cell, type GridMap, type MarkedMap } from './map.js';
import { COSTS, DX, DY, exitsOf, MOVES, opposite } from './moves.js';
import { readMarkedMap, type MapFormat } from './read-map.js';

/** Where a path starts and ends, and how it may move. */
export interface GridOptions extends MapFormat {
  /** Needed unless the map is a drawing that marks it. */
  readonly start?: Cell;
  /** Needed unless the map is a drawing that marks it. */
  readonly goal?: Cell;
  /**
   * The default is 8 on a map with a Moving AI header, and 4 on any other. With 8, a diagonal costs √2
   * and needs the cells on both sides of it free.
   */
  readonly ways?: 4 | 8;
}

/**
 * The problem of finding a path on a map, given as text, as rows of Moving AI letters, or already
 * read, which is fastest for many paths. It throws an `InputError` for a bad map, start or goal.
 *
 * @example
 * ```ts
 * const problem = gridProblem(['..#.', '....'], { start: [0, 0], goal: [3, 0] });
 * aStar(problem, { heuristic: manhattan });
 * ```
 */
export function gridProblem(
  source: string | readonly string[] | GridMap,
  options: GridOptions = {},
): GridProblem {
  // A scenario's query may stand for the options, and it has a `length`.
  refuseUnknownOptions(options, ['start', 'goal', 'ways', 'walls', 'length']);
  const marked: MarkedMap =
    typeof source === 'string'
      ? readMarkedMap(source, options)
      : { map: 'rows' in source ? source : mapOfRows(source) };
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

function define(map: GridMap, ways: 4 | 8, start: Cell, goal: Cell): GridProblem {
  const { bits, reversible } = exitsOf(map);
  const names = MOVES.slice(0, ways);
  const step = ([x, y]: Cell, move: number): Cell => [x + DX[move], y + DY[move]];
  const allows = ([x, y]: Cell, move: number): boolean =>
    x >= 0 && x < map.width && ((bits[y * map.width + x] >> move) & 1) === 1;
  const predecessors = (cell: Cell) =>
    names.flatMap((name, move) => {
      const state = step(cell, opposite(move));
      return allows(state, move) ? { state, move: name } : [];
    });
  return {
    map,
    ways,
    start,
    goals: [goal],
    isGoal: ([x, y]) => x === goal[0] && y === goal[1],
    moves: (cell) => names.filter((_, move) => allows(cell, move)),
    apply: (cell, name) => step(cell, MOVES.indexOf(name)),
    ...(ways === 8 && {
      cost: (_, name) => COSTS[MOVES.indexOf(name)],
    }),
    ...(reversible ? { reversible } : { predecessors }),
  };
}
