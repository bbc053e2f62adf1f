import { defineFrontierEngine, type Engine, type Run, type Steps } from '../engine.js';

function* breadthFirst(run: Run): Steps {
  const frontier = run.queue();
  // Where goals are caught on generation, all of a node's own depth has been tested already.
  const testedAhead = run.rules.goalTest === 'generate' ? 1 : 0;
  while (!frontier.isEmpty()) {
    const node = frontier.pop();
    if (node.isGoal()) return node;
    run.prove(node.f + testedAhead);
    if (run.isDue()) yield;

    for (const child = node.expand(); child.next();) {
      // No later route has fewer moves, so the first to reach a state is the one to keep.
      if (!child.isNew) continue;
      frontier.add(child);
      if (child.isGoal()) return child;
    }
  }
  return 'unsolvable';
}

/**
 * Breadth-first search: expands every state at one depth before any at the next.
 *
 * - **Needs** nothing beyond the problem. It ignores costs and heuristics in choosing.
 * - **Guarantees** the fewest moves; of those paths, the first in move order.
 * - **Costs** time and memory in proportion to the states nearer than the goal.
 *
 * @example
 * ```ts
 * const result = bfs(problem);
 * if (result.status === 'solved') console.log(result.moves);
 * ```
 */
export const bfs: Engine = defineFrontierEngine(
  {
    title: 'BFS',
    guarantee: 'fewest-moves',
    usesHeuristic: false,
    f: 'depth',
    layout: 'queue',
    rules: { goalTest: 'generate', duplicates: 'generated' },
  },
  breadthFirst,
);
