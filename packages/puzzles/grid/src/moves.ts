import { InputError } from '@statespace/core';
import { Terrain, TERRAIN, type GridMap } from './map.js';

/** A step to a neighbouring cell. Engines try them in this order. */
export type GridMove =
  'up' | 'right' | 'down' | 'left' | 'up-right' | 'down-right' | 'down-left' | 'up-left';

/** A move's number is its place here: the straight moves, then the diagonal ones. */
export const MOVES: readonly GridMove[] = [
  'up',
  'right',
  'down',
  'left',
  'up-right',
  'down-right',
  'down-left',
  'up-left',
];
export const DX = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);
export const DY = Int8Array.of(-1, 0, 1, 0, -1, 1, 1, -1);
export const FIRST_DIAGONAL = 4;

export const opposite = (move: number): number => move ^ 2;

/**
 * √2 to the nearest 2^-30, which is 1e-11 off. Sums of such numbers are exact, so routes of the same
 * length tie whatever the order of their steps, and rounding never reopens a state.
 */
export const DIAGONAL_COST = Math.round(Math.SQRT2 * 2 ** 30) / 2 ** 30;

export const COSTS = Float64Array.from(MOVES, (_, move) =>
  move < FIRST_DIAGONAL ? 1 : DIAGONAL_COST,
);

/** For each terrain, a bit for each that can be entered from it. Water is left only for ground. */
const ENTERS = Uint8Array.of(
  0,
  (1 << Terrain.Ground) | (1 << Terrain.Swamp),
  (1 << Terrain.Ground) | (1 << Terrain.Swamp),
  (1 << Terrain.Ground) | (1 << Terrain.Water),
);

/** The legal moves of a map, and what they cost. */
export interface Exits {
  /** For each cell, row by row, a bit for each legal move. */
  readonly bits: Uint8Array;
  /** Whether every move can be taken back at the same cost, which water and costs prevent. */
  readonly reversible: boolean;
  /** The cost of entering each cell, row by row, if the map has costs. */
  readonly costs: Float64Array | undefined;
  /** The cost of the cheapest open cell. */
  readonly leastCost: number;
}

const known = new WeakMap<GridMap, Exits>();

/** The eight-way moves, worked out once for each map. The four-way ones are the low four bits. */
export function exitsOf(map: GridMap): Exits {
  let exits = known.get(map);
  if (exits === undefined) known.set(map, (exits = findExits(map)));
  return exits;
}

const knownEntries = new WeakMap<GridMap, Uint8Array>();

/** For each cell, row by row, a bit for each move that leads into it. */
export function entriesOf(map: GridMap): Uint8Array {
  if (knownEntries.has(map)) return knownEntries.get(map)!;
  const { bits } = exitsOf(map);
  const entries = new Uint8Array(bits.length);
  for (let move = 0; move < MOVES.length; move++) {
    const step = DY[move] * map.width + DX[move];
    for (let at = 0; at < bits.length; at++) {
      if (bits[at] & (1 << move)) entries[at + step] |= 1 << move;
    }
  }
  knownEntries.set(map, entries);
  return entries;
}

function findExits(map: GridMap): Exits {
  const { width, height, rows } = map;
  // A border of walls spares the test for the map's edge.
  const stride = width + 2;
  const terrain = new Uint8Array(stride * (height + 2));
  const byCode = Uint8Array.from({ length: 128 }, (_, code) => TERRAIN[String.fromCharCode(code)]);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) terrain[(y + 1) * stride + x + 1] = byCode[row.charCodeAt(x)];
  });

  const bits = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = (y + 1) * stride + x + 1;
      const enters = ENTERS[terrain[at]];
      if (enters === 0) continue;
      const above = at - stride;
      const below = at + stride;
      // In the order of `MOVES`.
      const free =
        ((enters >> terrain[above]) & 1) |
        (((enters >> terrain[at + 1]) & 1) << 1) |
        (((enters >> terrain[below]) & 1) << 2) |
        (((enters >> terrain[at - 1]) & 1) << 3) |
        (((enters >> terrain[above + 1]) & 1) << 4) |
        (((enters >> terrain[below + 1]) & 1) << 5) |
        (((enters >> terrain[below - 1]) & 1) << 6) |
        (((enters >> terrain[above - 1]) & 1) << 7);
      // Diagonal k lies between straight moves k and k + 1, and needs both free.
      const straight = free & 0b1111;
      const bothSides = straight & ((straight >> 1) | (straight << 3));
      bits[y * width + x] = free & (0b1111 | (bothSides << FIRST_DIAGONAL));
    }
  }
  const reversible = !map.costs && !terrain.includes(Terrain.Water);
  if (!map.costs) return { bits, reversible, costs: undefined, leastCost: 1 };

  const costs = new Float64Array(bits.length);
  let leastCost = Infinity;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (terrain[(y + 1) * stride + x + 1] === Terrain.Wall) continue;
      const cost = (costs[y * width + x] = map.costs[y]?.[x]);
      if (!(cost >= 0 && cost < Infinity)) {
        throw new InputError(`the open cell ${x},${y} needs a finite cost, 0 or more, not ${cost}`);
      }
      leastCost = Math.min(leastCost, cost);
    }
  }
  return { bits, reversible, costs, leastCost };
}
