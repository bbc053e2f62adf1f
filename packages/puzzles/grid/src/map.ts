import { InputError } from '@statespace/core';
import { counted } from '@statespace/text';
import { cite } from '@statespace/text/reading';

/** A place on a map: `[x, y]`, the column and then the row, counted from 0 at the top left. */
export type Cell = readonly [x: number, y: number];

/** A rectangle of cells. */
export interface GridMap {
  /** How many columns it has. */
  readonly width: number;
  /** How many rows it has. */
  readonly height: number;
  /** The rows from the top, with a Moving AI letter for each cell. */
  readonly rows: readonly string[];
  /**
   * The cost of entering each cell, as `costs[y][x]`, with `Infinity` for a wall. A map on which every
   * open cell costs 1 has none.
   */
  readonly costs?: readonly (readonly number[])[];
  /** 8 on a map with a Moving AI header. Any other map is four-way unless a problem says otherwise. */
  readonly ways?: 8;
}

/** A map with the start and goal that are marked on it. Only a drawing has marks. */
export interface MarkedMap {
  readonly map: GridMap;
  readonly start?: Cell;
  readonly goal?: Cell;
}

export const enum Terrain {
  Wall,
  Ground,
  Swamp,
  Water,
}

export const TERRAIN: Readonly<Record<string, Terrain>> = {
  '.': Terrain.Ground,
  G: Terrain.Ground,
  S: Terrain.Swamp,
  W: Terrain.Water,
  '@': Terrain.Wall,
  O: Terrain.Wall,
  T: Terrain.Wall,
  '#': Terrain.Wall,
};

export const LONGEST_SIDE = 4096;

const terrainAt = ({ rows }: GridMap, [x, y]: Cell): Terrain =>
  TERRAIN[rows[y]?.[x]] ?? Terrain.Wall;

/** Whether a cell is blocked, or lies outside the map. */
export const isWall = (map: GridMap, cell: Cell): boolean => terrainAt(map, cell) === Terrain.Wall;

export function checkSize(width: number, height: number, line?: number): void {
  if ([width, height].every((side) => side >= 1 && side <= LONGEST_SIDE)) return;
  throw new InputError(
    `a map has 1 to ${LONGEST_SIDE} cells a side, and this one is ${width} wide and ${height} high`,
    line,
  );
}

export function checkRow(row: string, width: number, line?: number): void {
  const stray = /[^.GSW@OT#]/u.exec(row);
  if (stray) {
    throw new InputError(
      `${cite(stray[0])} in column ${stray.index + 1} of the map is no terrain; ` +
        'write . for open ground and @ for a wall',
      line,
    );
  }
  checkWidth(row, width, line);
}

export function checkWidth({ length }: ArrayLike<unknown>, width: number, line?: number): void {
  if (length === width) return;
  throw new InputError(`a row of the map has ${counted(length, 'cell')}, not ${width}`, line);
}

/** The map with these costs, which it takes over. Those of walls are set to `Infinity`. */
export function withCosts(map: GridMap, costs: number[][]): GridMap {
  let isUniform = true;
  map.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== '.' && TERRAIN[row[x]] === Terrain.Wall) costs[y][x] = Infinity;
      else if (costs[y][x] !== 1) isUniform = false;
    }
  });
  return isUniform ? map : { ...map, costs };
}

/** The mazes of 0 and 1 in which 1 was taken for a wall. Many courses mean the opposite. */
export const binaryMazes = new WeakSet<GridMap>();

/** Refuses a start or goal that nobody could stand on. */
export function checkCell(map: GridMap, cell: Cell, role: string, line?: number): void {
  if (!isWall(map, cell)) return;
  const [x, y] = cell;
  const isOutside = map.rows[y]?.[x] === undefined;
  const fault = isOutside
    ? `outside the map, which ends at ${map.width - 1},${map.height - 1}`
    : 'a wall';
  const otherWayRound = { option: 'walls', value: '0', note: 'if 1 is open and 0 is a wall' };
  throw new InputError(
    `the ${role} ${x},${y} is ${fault}; a cell is column,row from 0,0 at the top left`,
    line,
    !isOutside && binaryMazes.has(map) ? { remedies: [otherWayRound] } : undefined,
  );
}
