import { InputError } from '@statespace/core';
import { isWall, type Cell, type GridMap } from './map.js';
import { DX, DY, exitsOf, FIRST_DIAGONAL, opposite } from './moves.js';

/** The open cells, by number, ordered so that those that can reach each other stand together. */
interface Regions {
  readonly cells: Int32Array;
  /** Where each region of two cells or more lies in `cells`. */
  readonly spans: { readonly from: number; readonly size: number }[];
}

const known = new WeakMap<GridMap, Regions>();

/** Two different cells that can reach each other, each such pair as likely as any other. */
export function randomQuery(
  map: GridMap,
  random: () => number,
  fixed: { readonly start?: Cell; readonly goal?: Cell },
): { start: Cell; goal: Cell } {
  const regions = known.get(map) ?? findRegions(map);
  known.set(map, regions);
  const { cells, spans } = regions;
  const below = (limit: number) => Math.floor(random() * limit);
  const given = fixed.start ?? fixed.goal;
  const givenAt = given ? cells.indexOf(given[1] * map.width + given[0]) : -1;
  const choices = spans.filter(
    ({ from, size }) => !given || (givenAt >= from && givenAt < from + size),
  );
  if (choices.length === 0) {
    throw new InputError(
      given
        ? `no other cell can reach ${given.join()}`
        : 'the map has no two open cells that touch',
    );
  }
  const pairsIn = ({ size }: { size: number }) => size * (size - 1);
  let pair = below(choices.reduce((sum, span) => sum + pairsIn(span), 0));
  const { from, size } = choices.find((span) => (pair -= pairsIn(span)) < 0)!;
  const first = given ? givenAt - from : below(size);
  const second = (first + 1 + below(size - 1)) % size;
  const [one, other] = [first, second].map((place) => cellNumbered(map, cells[from + place]));
  return fixed.goal ? { start: other, goal: one } : { start: one, goal: other };
}

const cellNumbered = ({ width }: GridMap, cell: number): Cell => [
  cell % width,
  Math.floor(cell / width),
];

/** Floods over straight moves that can be taken back: a diagonal joins nothing that they do not. */
function findRegions(map: GridMap): Regions {
  const { bits } = exitsOf(map);
  const seen = new Uint8Array(bits.length);
  const cells = new Int32Array(bits.length);
  const spans: Regions['spans'] = [];
  let end = 0;
  for (let seed = 0; seed < bits.length; seed++) {
    if (seen[seed] || bits[seed] === 0) continue;
    const from = end;
    seen[(cells[end++] = seed)] = 1;
    for (let at = from; at < end; at++) {
      for (let move = 0; move < FIRST_DIAGONAL; move++) {
        const next = cells[at] + DY[move] * map.width + DX[move];
        const isTwoWay = (bits[cells[at]] >> move) & (bits[next] >> opposite(move)) & 1;
        if (isTwoWay && !seen[next]) seen[(cells[end++] = next)] = 1;
      }
    }
    if (end - from > 1) spans.push({ from, size: end - from });
  }
  return { cells: cells.subarray(0, end), spans };
}

export function firstOpenCell(map: GridMap): Cell {
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) if (!isWall(map, [x, y])) return [x, y];
  }
  throw new InputError('the map has no open cell');
}
