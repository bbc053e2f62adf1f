import { InputError, isProvedUnsolvable } from '@statespace/core';
import { loadSolver } from '@statespace/node/tools';
import { fileIn, namedEngine, type AnyProblem, type Setup } from '@statespace/solver';
import type { Contestant } from '../results/run.js';
import { setupFor } from './contestants.js';

/** Ends a dry run where a table would be built, for that work is timed in the real run. */
class TableWanted extends Error {}

/**
 * Sets up a contestant's search on a built-in puzzle, without running it, and throws if no instance
 * will take its parameter or the course rules: that is bad usage, not a fault of each run.
 * Users' files stay out of it, because they could hang this process.
 */
export async function dryRun(
  setup: Setup,
  { engine, heuristic }: Contestant,
  problems: readonly AnyProblem[],
): Promise<void> {
  if (fileIn(engine)) return;
  const standIn = { engine, heuristic: heuristic && fileIn(heuristic) ? 'zero' : heuristic };
  const solver = await loadSolver(setupFor(setup, standIn), {
    cache() {
      throw new TableWanted();
    },
  });
  let refusal: InputError | undefined;
  for (const problem of problems) {
    if (isProvedUnsolvable(problem)) continue;
    try {
      // A distance table is built without the cache, and the move order is all that it could refuse.
      if (namedEngine(engine).buildsTable) solver.confirmOrder(problem);
      else solver.prepare(problem).start!();
      return;
    } catch (error) {
      if (error instanceof TableWanted) return;
      if (!(error instanceof InputError)) throw error;
      refusal ??= error;
    }
  }
  if (refusal) throw refusal;
}
