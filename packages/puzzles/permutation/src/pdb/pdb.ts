// The heuristic `pdb`.
import {
  idaStar,
  isProvedUnsolvable,
  refuseUnknownOptions,
  uncachedTables,
  type Preparation,
  type PreparedHeuristic,
} from '@statespace/core';
import { Model } from '../model.js';
import type { Problem } from '../problem.js';
import type { State } from '../states.js';
import { arrangementsOf } from './pattern.js';
import { readPlan, type TablePlan } from './plan.js';
import { tablesOf, type PuzzleTables } from './puzzle-tables.js';

/** The most entries in one of the first tables, which are built in milliseconds. */
const SMALLEST = 2 ** 14;
/**
 * The sizes to try next. Before tables of a size are built, IDA* runs with the smaller ones, and may
 * expand `statesPerEntry` states for each entry of the larger. Every instance repeats these trials,
 * so the last is kept short.
 */
const LARGER_SIZES = [
  { entries: 2 ** 20, statesPerEntry: 1 / 500 },
  { entries: 2 ** 25, statesPerEntry: 1 / 500 },
  { entries: 2 ** 28, statesPerEntry: 1 / 5000 },
];
/** The largest tables are built only for a search that may expand a state for this many entries. */
const ENTRIES_PER_STATE = 40;

const untimed: NonNullable<Preparation['timed']> = (search) => search({});

/**
 * Without a parameter, harder instances get larger tables: it tries IDA* with small tables,
 * and builds larger ones only if that fails. The trials count states, so the choice depends neither
 * on what is cached nor, while there is time left, on the clock.
 */
export const pdb: PreparedHeuristic<State, Problem> = {
  prepare(problem, preparation = {}) {
    refuseUnknownOptions(preparation, ['parameter', 'cache', 'timed']);
    const { parameter, cache = uncachedTables, timed = untimed } = preparation;
    const tables = tablesOf(Model.of(problem), cache);
    if (parameter !== undefined) return tables.heuristic(readPlan(parameter, tables.homes));

    let plan = tables.planOf(SMALLEST);
    for (const [level, { entries, statesPerEntry }] of isProvedUnsolvable(problem)
      ? []
      : LARGER_SIZES.entries()) {
      const larger = tables.planOf(entries);
      if (!isWorthTrying(larger, plan, level, tables)) continue;
      const heuristic = tables.heuristic(plan);
      const maxNodes = Math.ceil(tables.entriesIn(larger) * statesPerEntry);
      const trial = timed((limits) => idaStar(problem, { ...limits, heuristic, maxNodes }));
      const isTooLong = trial.status === 'stopped' && trial.reason === 'nodes';
      if (!isTooLong || !tables.hasRoomFor(larger)) break;
      plan = larger;
    }
    return tables.heuristic(plan);
  },
};

function isWorthTrying(
  larger: TablePlan,
  plan: TablePlan,
  level: number,
  tables: PuzzleTables,
): boolean {
  const [now, then] = [tables.entriesIn(plan), tables.entriesIn(larger)];
  if (then <= now || level === 0) return then > now;
  // Larger tables are slower to look up, so a sum gains only if it then needs at least two fewer.
  if (tables.sumIn(larger)) return larger.patterns.length < plan.patterns.length - 1;
  // A search expands about as many states as share one entry (Korf 1997).
  return (
    level < LARGER_SIZES.length - 1 || arrangementsOf(tables.homes) / now > then / ENTRIES_PER_STATE
  );
}
