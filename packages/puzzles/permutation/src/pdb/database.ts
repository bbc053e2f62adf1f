import { InputError, uncachedTables, type TableCache } from '@statespace/core';
import { count } from '@statespace/text';
import type { PermutationRules } from '../rules.js';
import { Coordinate, DEAD } from './coordinate.js';
import { fill, type TableMove } from './fill.js';
import type { Homes } from '../homes.js';
import { entriesOf, partsOf, sizeOf, type Pattern } from './pattern.js';
import { patternText } from './plan.js';
import { MOST_COLUMNS } from './round.js';
import type { Share } from './sum.js';

/** An index into a table must be a small integer to V8. */
const MOST_ENTRIES = 2 ** 31 - 1;
/** The limit on a coordinate's values × (moves + cells), which is the memory that it takes. */
const MOST_COORDINATE = 2 ** 28;
/** Below this many entries × moves, a table is built in some hundredths of a second. */
const WORTH_CACHING = 2 ** 25;
const WORTH_THREADS = 2 ** 21;

/** The least cost to the goal, in units, at `first value * width + second value`. */
export interface Database {
  readonly pattern: Pattern;
  readonly first: Coordinate;
  readonly second: Coordinate;
  readonly width: number;
  readonly table: Uint8Array;
}

/**
 * The cost that a table counts as 1. Each move's cost is rounded down to whole units, which keeps
 * the estimate admissible and consistent. It is a power of 2, so that its multiples are exact.
 */
export function unitOf({ moves }: PermutationRules): number {
  const dearest = Math.max(...moves.map(({ cost }) => cost));
  const areSmallAndWhole = dearest <= 16 && moves.every(({ cost }) => Number.isInteger(cost));
  return areSmallAndWhole ? 1 : Math.max(Number.MIN_VALUE, 2 ** Math.ceil(Math.log2(dearest) - 4));
}

/** Without a `share`, the table pays for every move. */
export function databaseOf(
  pattern: Pattern,
  homes: Homes,
  cache: TableCache,
  share?: Share,
): Database {
  const { goal, moves } = homes.rules;
  const name = patternText(pattern, homes);
  const parts = partsOf(pattern, homes);
  const reachable = sizeOf({ ...parts[1], pieces: pattern.pieces }, homes);
  const [rows, columns] = parts.map((part) => sizeOf(part, homes) + 4);
  const largest = Math.max(rows, columns) * (moves.length + goal.length);
  if (rows * columns > MOST_ENTRIES || largest > MOST_COORDINATE) {
    throw new InputError(
      `the table for ${name} is too large, at ${count(entriesOf(pattern, homes))} entries; name fewer pieces`,
    );
  }
  if (columns > MOST_COLUMNS) parts.reverse();
  const [first, second] = parts.map((part) => new Coordinate(part, homes));
  const wanted = { first, second, share, reachable, description: `the pattern database ${name}` };
  return { pattern, first, second, ...tableOf(wanted, homes, cache) };
}

interface WantedTable {
  readonly first: Coordinate;
  readonly second: Coordinate;
  readonly share?: Share;
  /** About how many of its entries lead to the goal, by which progress is measured. */
  readonly reachable: number;
  readonly description: string;
  /** With fewer entries × moves than this, it is built each time. */
  readonly worthCaching?: number;
}

/** Fills the table of two coordinates, unless the cache has it. */
export function tableOf(
  wanted: WantedTable,
  homes: Homes,
  cache: TableCache,
): Pick<Database, 'width' | 'table'> {
  const { first, second, share, reachable, description, worthCaching = WORTH_CACHING } = wanted;
  const { goal, orientations, moves } = homes.rules;
  const parts = [first.part, second.part];
  const unit = unitOf(homes.rules);
  const costs = moves.map(({ cost }) => Math.floor(cost / unit));
  const steps = costs.flatMap((cost, move) => stepsOf(move, cost, [first, second], share));
  const width = 4 * Math.ceil(second.size / 4);
  const bytes = first.size * width;
  const actions = moves.map(({ effect, guards }) => [effect, guards]);
  const request = {
    name: `permutation 2 ${JSON.stringify([parts, share, goal, orientations, costs, actions])}`,
    description,
    bytes,
    bytesToBuild: bytes,
  };
  const source = bytes * steps.length < worthCaching ? uncachedTables : cache;
  const table = source(request, (empty, report, inParts) => {
    const reportFilled = (filled: number) => report(Math.min(1, filled / reachable));
    fill(empty, width, steps, reportFilled, bytes < WORTH_THREADS ? undefined : inParts);
  });
  return { width, table };
}

/** A table in a sum pays for a move only where that shifts one of the pieces that it counts. */
function stepsOf(
  move: number,
  cost: number,
  coordinates: Coordinate[],
  share?: Share,
): TableMove[] {
  const [rows, columns] = coordinates.map((coordinate) => {
    const any = (value: number) => coordinate.after(value, move);
    const pays = (value: number) =>
      share!.counted.includes(coordinate.homeAt(value, share!.shifted[move]));
    const where = (paid: boolean) => (value: number) =>
      any(value) !== DEAD && pays(value) === paid ? any(value) : DEAD;
    return { any, paid: where(true), free: where(false) };
  });
  if (!share) return [{ cost, row: rows.any, column: columns.any }];
  return [
    { cost, row: rows.paid, column: columns.any },
    { cost, row: rows.free, column: columns.paid },
    { cost: 0, row: rows.free, column: columns.free },
  ];
}
