// The heuristic `pdb`.
import {
  idaStar,
  isProvedUnsolvable,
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
 * The larger tables, and the states that a trial may expand to do without them. Tables are built
 * once but each instance has its trials, so a trial gets a small part of the time of the building.
 */
const LADDER = [
  { entries: 2 ** 20, maxNodes: 2000 },
  { entries: 2 ** 25, maxNodes: 10_000 },
  { entries: 2 ** 28, maxNodes: 50_000 },
];
/** About how many entries are filled in the time that it takes to expand a state. */
const ENTRIES_PER_STATE = 40;

const untimed: NonNullable<Preparation['timed']> = (search) => search({});

/**
 * Without a parameter it spends on tables in step with the search: it tries IDA* with small tables,
 * and builds larger ones only if that fails. The trials count states, so the choice depends neither
 * on what is cached nor, while there is time left, on the clock.
 */
export const pdb: PreparedHeuristic<State, Problem> = {
  prepare(problem, { parameter, cache = uncachedTables, timed = untimed } = {}) {
    const shelf = shelfOf(Model.of(problem), cache);
    if (parameter !== undefined) return shelf.heuristic(readPlan(parameter, shelf.homes));

    let plan = shelf.planOf(SMALLEST);
    for (const rung of isProvedUnsolvable(problem) ? [] : LADDER) {
      const { entries, maxNodes } = rung;
      if (rung !== LADDER[0] && !mayPay(entries, plan, shelf)) continue;
      const heuristic = shelf.heuristic(plan);
      const trial = timed((limits) => idaStar(problem, { ...limits, heuristic, maxNodes }));
      const isTooLong = trial.status === 'stopped' && trial.reason === 'nodes';
      if (!isTooLong || !shelf.hasRoomFor(shelf.planOf(entries))) break;
      plan = shelf.planOf(entries);
    }
    return shelf.heuristic(plan);
  },
};

function mayPay(entries: number, plan: Plan, shelf: Shelf): boolean {
  const larger = shelf.planOf(entries);
  const [now, then] = [shelf.entriesIn(plan), shelf.entriesIn(larger)];
  // Larger tables are slower to look up, which a sum makes good only if they are clearly fewer.
  if (shelf.sumIn(larger)) return larger.patterns.length < plan.patterns.length - 1;
  if (then <= now || entries < LADDER.at(-1)!.entries) return then > now;
  // A search expands about as many states as share one entry (Korf 1997).
  return arrangementsOf(shelf.homes) / now > then / ENTRIES_PER_STATE;
}
