import { distanceTable, exceeds, type Heuristic } from '@statespace/core';
import type { GraphProblem } from './problem.js';

/**
 * The problem's `estimates`, and 0 for a node that has none. They are admissible
 * only if their author made them so.
 */
export const estimates: Heuristic<string, GraphProblem> = Object.assign(
  (node: string, problem: GraphProblem) => problem.estimates.get(node) ?? 0,
  { isConsistent },
);

/** Whether the estimates are 0 at the goals, and fall along no edge by more than its cost. */
function isConsistent(problem: GraphProblem): boolean {
  const h = (node: string) => estimates(node, problem);
  const holds = (from: string, to: string, cost: number) => !exceeds(h(from), cost + h(to));
  return (
    problem.goals.every((goal) => h(goal) === 0) &&
    problem.graph.edges.every(
      ({ from, to, cost, twoWay }) => holds(from, to, cost) && (!twoWay || holds(to, from, cost)),
    )
  );
}

/** The first estimate that exceeds the true cost to a goal, in words. */
export function overestimateIn(problem: GraphProblem): string | undefined {
  if (problem.estimates.size === 0) return undefined;
  const table = distanceTable(problem);
  for (const [node, h] of problem.estimates) {
    const distance = table.distance(node);
    if (!exceeds(h, distance)) continue;
    return `h(${node}) is ${h}, but a goal is only ${distance} away, so the path may not be the cheapest`;
  }
  return undefined;
}
