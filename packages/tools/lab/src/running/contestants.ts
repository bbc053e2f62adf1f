import { loadEngine, loadHeuristic, loadSolver } from '@statespace/node/tools';
import {
  fileIn,
  withoutAlias,
  type AnyProblem,
  type AnyPuzzle,
  type Setup,
} from '@statespace/solver';
import { contestantKey, distinct, type Contestant } from '../results/run.js';

export const setupFor = (setup: Setup, { engine, heuristic }: Contestant): Setup => ({
  ...setup,
  engine,
  heuristic: heuristic ?? undefined,
});

/**
 * Each engine with each heuristic, but once only if it ignores them. Where a list is empty, the
 * puzzle's choice for `problem` stands in. Names are checked now, not an hour into the experiment.
 */
export async function contestantsOf(
  puzzle: AnyPuzzle,
  setup: Setup,
  { engines, heuristics }: Record<'engines' | 'heuristics', readonly string[]>,
  problem: AnyProblem,
): Promise<Contestant[]> {
  const choiceWith = async (given: Partial<Setup>) =>
    (await loadSolver({ ...setup, ...given })).choose(problem);
  for (const name of heuristics) if (!fileIn(name)) await loadHeuristic(puzzle, name);

  // Naming any heuristic asks for an engine that uses one, and `zero` runs nobody's code here.
  const informed = heuristics.length > 0 ? { heuristic: 'zero' } : {};
  const contestants: Contestant[] = [];
  for (const engine of engines.length > 0 ? engines : [(await choiceWith(informed)).engine]) {
    const choice = await choiceWith({ engine, ...informed });
    const { usesHeuristic } = await loadEngine(engine);
    const partners = heuristics.length > 0 ? heuristics : [choice.heuristic];
    for (const heuristic of usesHeuristic ? partners : [null]) {
      contestants.push({ engine: withoutAlias(engine), heuristic });
    }
  }
  return distinct(contestants, contestantKey);
}
