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
import { readPlan, type Plan } from './plan.js';
import { shelfOf, type Shelf } from './shelf.js';

/** The most entries in one of the first tables, which are built in milliseconds. */
const SMALLEST = 2 ** 14;
/**
 * The larger tables, and the states that a trial may expand for each entry that it would save
 * building. Tables are built once but each instance has its trials, so the last is kept short.
 */
const LADDER = [
  { entries: 2 ** 20, patience: 1 / 500 },
  { entries: 2 ** 25, patience: 1 / 500 },
  { entries: 2 ** 28, patience: 1 / 5000 },
];
/** The largest tables are built only for a search that may expand a state for this many entries. */
const ENTRIES_PER_STATE = 40;

const untimed: NonNullable<Preparation['timed']> = (search) => search({});

/**
 * Without a parameter it spends on tables in step with the search: it tries IDA* with small tables,
 * and builds larger ones only if that fails. The trials count states, so the choice depends neither
 * on what is cached nor, while there is time left, on the clock.
 */
export const pdb: PreparedHeuristic<State, Problem> = {
  prepare(problem, preparation = {}) {
    refuseUnknownOptions(preparation, ['parameter', 'cache', 'timed']);
    const { parameter, cache = uncachedTables, timed = untimed } = preparation;
    const shelf = shelfOf(Model.of(problem), cache);
    if (parameter !== undefined) return shelf.heuristic(readPlan(parameter, shelf.homes));

    let plan = shelf.planOf(SMALLEST);
    for (const [rung, { entries, patience }] of isProvedUnsolvable(problem)
      ? []
      : LADDER.entries()) {
      const larger = shelf.planOf(entries);
      if (!mayPay(larger, plan, rung, shelf)) continue;
      const heuristic = shelf.heuristic(plan);
      const maxNodes = Math.ceil(shelf.entriesIn(larger) * patience);
      const trial = timed((limits) => idaStar(problem, { ...limits, heuristic, maxNodes }));
      const isTooLong = trial.status === 'stopped' && trial.reason === 'nodes';
      if (!isTooLong || !shelf.hasRoomFor(larger)) break;
      plan = larger;
    }
    return shelf.heuristic(plan);
  },
};

function mayPay(larger: Plan, plan: Plan, rung: number, shelf: Shelf): boolean {
  const [now, then] = [shelf.entriesIn(plan), shelf.entriesIn(larger)];
  if (then <= now || rung === 0) return then > now;
  // Larger tables are slower to look up, which a sum makes good only if they are clearly fewer.
  if (shelf.sumIn(larger)) return larger.patterns.length < plan.patterns.length - 1;
  // A search expands about as many states as share one entry (Korf 1997).
  return rung < LADDER.length - 1 || arrangementsOf(shelf.homes) / now > then / ENTRIES_PER_STATE;
}
