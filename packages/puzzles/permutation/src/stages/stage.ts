import { uncachedTables, type TableCache } from '@statespace/core';
import { MoveLists } from '../cursor/move-lists.js';
import { Mover } from '../cursor/mover.js';
import { Solvability } from '../group/solvability.js';
import { Homes } from '../homes.js';
import { Coordinate } from '../pdb/coordinate.js';
import { unitOf } from '../pdb/database.js';
import { fill } from '../pdb/fill.js';
import type { PermutationRules } from '../rules.js';
import { Blur } from './blur.js';
import { NOTHING, pairsOf, partsOf } from './parts.js';

/** Below this many entries × moves, a table is built in a few milliseconds. */
const WORTH_CACHING = 2 ** 22;

/** The least cost to the end of the stage, in units, at `row value * width + column value`. */
interface Table {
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
  readonly tables: readonly Table[];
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
  const parts = [...partsOf(blur), NOTHING];
  const coordinates: Coordinate[] = [];
  for (const part of parts) {
    coordinates.push(new Coordinate(part, blur.homes));
    yield;
  }

  const unit = unitOf(rules);
  const { goal, orientations, moves } = blur.homes.rules;
  const actions = moves.map(({ effect, cost }) => ({ effect, cost: Math.floor(cost / unit) }));
  const pairs = pairsOf(coordinates);
  const tables: Table[] = [];
  for (const [row, column] of pairs) {
    const [first, second] = [coordinates[row], coordinates[column]];
    const width = 4 * Math.ceil(second.size / 4);
    const bytes = first.size * width;
    const request = {
      name: `stage 1 ${JSON.stringify([parts[row], parts[column], goal, orientations, actions])}`,
      description: `table ${tables.length + 1} of ${pairs.length} for stage ${level + 1}`,
      bytes,
      bytesToBuild: bytes,
    };
    const steps = actions.map(({ cost }, move) => ({
      cost,
      row: (value: number) => first.after(value, move),
      column: (value: number) => second.after(value, move),
    }));
    const source = bytes * steps.length < WORTH_CACHING ? uncachedTables : cache;
    const costs = source(request, (empty, report) =>
      fill(empty, width, steps, (filled) => report(filled / bytes)),
    );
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
    unit,
    isLater: rules.moves.map((move) => later.moves.includes(move)),
  };
}
