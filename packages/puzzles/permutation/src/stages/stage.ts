import type { TableCache } from '@statespace/core';
import { MoveLists } from '../cursor/move-lists.js';
import { Mover } from '../cursor/mover.js';
import { Solvability } from '../group/solvability.js';
import { Homes } from '../homes.js';
import { Coordinate } from '../pdb/coordinate.js';
import { tableOf, unitOf } from '../pdb/database.js';
import type { PermutationRules } from '../rules.js';
import { Blur } from './blur.js';
import { NOTHING, pairsOf, stagePartsOf } from './parts.js';

/** Entries × moves. A stage's search takes milliseconds, so even a quick table is worth keeping. */
const WORTH_CACHING = 2 ** 22;

/** The least cost to the end of the stage, in units, at `row value * width + column value`. */
interface StageTable {
  /** The places of its two coordinates. */
  readonly row: number;
  readonly column: number;
  readonly width: number;
  readonly costs: Uint8Array;
}

/** What the searches of one stage share: its moves, and the tables that lead to the next stage. */
export interface Stage {
  readonly rules: PermutationRules;
  readonly lists: MoveLists;
  readonly mover: Mover;
  readonly solvability: Solvability;
  readonly blur: Blur;
  /** The last of them sees nothing. */
  readonly coordinates: readonly Coordinate[];
  readonly tables: readonly StageTable[];
  readonly unit: number;
  /** By move: whether the next stage has it too. */
  readonly isLater: readonly boolean[];
}

/** Builds one of the stages. It yields after each coordinate and each table, so that it can be stopped. */
export function* stageOf(
  subgroups: readonly PermutationRules[],
  level: number,
  cache: TableCache,
): Generator<undefined, Stage> {
  const rules = subgroups[level];
  const later = subgroups.at(level + 1) ?? { ...rules, moves: [] };
  const homes = new Homes(rules);
  const blur = new Blur(homes, later);
  const parts = [...stagePartsOf(blur), NOTHING];
  const coordinates: Coordinate[] = [];
  for (const part of parts) {
    coordinates.push(new Coordinate(part, blur.homes));
    yield;
  }

  const pairs = pairsOf(coordinates);
  const tables: StageTable[] = [];
  for (const [row, column] of pairs) {
    const [first, second] = [coordinates[row], coordinates[column]];
    const wanted = {
      first,
      second,
      reachable: first.size * second.size,
      description: `table ${tables.length + 1} of ${pairs.length} for stage ${level + 1}`,
      worthCaching: WORTH_CACHING,
    };
    const { width, table: costs } = tableOf(wanted, blur.homes, cache);
    tables.push({ row, column, width, costs });
    yield;
  }
  return {
    rules,
    lists: new MoveLists(rules),
    mover: new Mover(rules),
    solvability: new Solvability(homes),
    blur,
    coordinates,
    tables,
    unit: unitOf(rules),
    isLater: rules.moves.map((move) => later.moves.includes(move)),
  };
}
