import { show, usableFastPath } from '@statespace/core/internal';
import type { Allowance } from './coverage.js';
import { CursorCheck } from './cursor-check.js';
import type { HeuristicCheck } from './heuristic-check.js';
import { PackingCheck } from './packing-check.js';
import { StartCheck } from './start-check.js';
import type { StateGraph } from './state-graph.js';

/** A sample always includes the states nearest to the start, which show a fault most plainly. */
const FIRST_STATES = 1000;

/**
 * Compares the problem's cursors with its plain rules, at the given share of the expanded states.
 * Returns how many states that was, or nothing if the problem has no cursor.
 */
export function checkCursors<S, M>(
  graph: StateGraph<S, M>,
  heuristics: readonly HeuristicCheck<S, M>[],
  { share, random, allowance }: { share: number; random: () => number; allowance: Allowance },
): number | undefined {
  const fastPath = usableFastPath(graph.subject.problem);
  if (fastPath === undefined) return undefined;
  const unguided = new PackingCheck(graph, fastPath);
  const guided = heuristics.map((guide) => new CursorCheck(graph, fastPath, guide, unguided));
  const checks = [new StartCheck(graph), unguided, ...guided.filter(({ estimates }) => estimates)];
  let checked = 0;
  for (let node = 0; node < graph.size; node++) {
    if (!graph.isExpanded(node)) continue;
    if (checked >= FIRST_STATES && random() >= share) continue;
    if (checked > 0 && !allowance.permits(0)) break;
    const expansion = graph.expansionOf(node);
    const { at, steps, children } = expansion;
    if (steps.length !== children.length) {
      const message =
        `For state ${show(at.state)}, the number of moves was ${children.length}, and later ` +
        `${steps.length}. Make moves depend on its argument alone.`;
      graph.subject.findings.note('nondeterministic', node, () => ({ state: at.state, message }));
      break;
    }
    for (const each of checks) each.check(expansion);
    checked++;
  }
  return checked;
}
