import { namedEngine, withoutAlias, type NamedEngine } from './engine-by-name.js';
import type { AnyProblem, AnyPuzzle } from './puzzle-in-file.js';
import { hasAny, type Setup } from './setup.js';

export interface Choice {
  readonly engine: string;
  readonly heuristic: string;
  /** Why the heuristic is known to overestimate, if the puzzle knows that it does. */
  readonly warning?: string;
}

/** The name of the puzzle's best heuristic of those that need no tables. */
export const quickHeuristicOf = ({ heuristics = {} }: AnyPuzzle): string | undefined =>
  Object.keys(heuristics).findLast((name) => typeof heuristics[name] === 'function');

/** Fills in whichever of engine and heuristic the user left out. `given` is the engine, if named. */
export function choose(
  puzzle: AnyPuzzle,
  setup: Setup,
  given: NamedEngine | undefined,
  problem: AnyProblem,
  count: number,
): Choice {
  const engine = withoutAlias(setup.engine ?? '');
  if (given && (setup.heuristic || !given.usesHeuristic)) {
    return { engine, heuristic: given.usesHeuristic ? setup.heuristic! : 'zero' };
  }
  // The problem's own way gives an answer long before a heuristic's tables could be built.
  if (engine === 'anytime' && problem.findSolutions) {
    return { engine, heuristic: quickHeuristicOf(puzzle) ?? 'zero' };
  }
  const last = Object.keys(puzzle.heuristics ?? {}).at(-1) ?? 'zero';
  const adviceFor = (instances: number): Choice =>
    puzzle.recommend?.(problem, instances) ?? {
      engine: last === 'zero' && problem.cost === undefined ? 'bfs' : 'a-star',
      heuristic: last,
    };

  if (given?.description?.needsConsistency) {
    const [suited] =
      Object.entries(puzzle.heuristics ?? {}).findLast(
        ([, h]) => typeof h === 'function' && h.backward && h.isConsistent?.(problem) !== false,
      ) ?? [];
    if (suited) return { engine, heuristic: suited };
  }

  // Limits, course rules and heuristics are all about a search for each instance.
  const wantsSearch = given || setup.heuristic || hasAny(setup.limits) || hasAny(setup.rules);
  let advice = adviceFor(count);
  if (wantsSearch && namedEngine(advice.engine).buildsTable) advice = adviceFor(1);

  const isInformed = namedEngine(advice.engine).usesHeuristic;
  if (given) return { engine, heuristic: isInformed ? advice.heuristic : last };
  if (!setup.heuristic) return isInformed ? advice : { ...advice, heuristic: 'zero' };
  return { engine: isInformed ? advice.engine : 'a-star', heuristic: setup.heuristic };
}
