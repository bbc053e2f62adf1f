import { defineFrontierEngine, type Engine, type Run, type Steps } from '../engine.js';

function* climb(run: Run, backtracks: boolean): Steps {
  const frontier = run.priorityQueue((_g, h) => h, 'deepest');
  while (!frontier.isEmpty()) {
    const node = frontier.pop();
    if (node.isGoal()) return node;
    if (run.isDue()) yield;

    for (const child = node.expand(); child.next();) {
      if (!child.isNew) continue;
      frontier.add(child);
      if (child.isGoal()) return child;
    }
    if (backtracks) continue;
    const improves = !frontier.isEmpty() && frontier.first().h < node.h;
    frontier.keepFirst(improves ? 1 : 0);
  }
  return backtracks ? 'unsolvable' : 'incomplete';
}

/**
 * Hill climbing: goes to the child with the least estimate, as long as that is less than its own.
 * With `backtrack` it is depth-first search with children in order of estimate, as MIT 6.034 has it.
 *
 * - **Needs** a `heuristic`, admissible or not.
 * - **Guarantees** nothing about cost. At a local minimum it is `stopped` as `incomplete`, and
 *   `closest` leads there. With `backtrack` it finds a path in a finite space if there is one.
 * - **Costs** one path and the children along it; with `backtrack`, the whole space at worst.
 *
 * @example
 * ```ts
 * const result = hillClimbing(problem, { heuristic, backtrack: true });
 * ```
 */
export const hillClimbing: Engine = defineFrontierEngine(
  {
    title: 'Hill climbing',
    guarantee: 'none',
    f: 'h',
    layout: 'priority-queue',
    rules: { ties: 'fifo', duplicates: 'expanded' },
    parameter: { option: 'backtrack', default: false },
    keepsFirstRoute: true,
    reasons: {
      expand: 'it has the least estimate of the deepest that wait',
      prune: 'only the best child is kept, and only if it improves on its parent',
      giveUp: 'the last state has no new child with a lower estimate than its own',
    },
    pseudocode: `
      frontier ← [start]                   # start
      while frontier is not empty:
        node ← the deepest, by least h     # expand
        if node is a goal: return it       # goal goalTest=expand
        for each child of node:
          skip it if {duplicate}           # duplicate
          put it in the frontier           # generate
          if it is a goal: return it       # goal goalTest=generate
        keep the best if its h < node’s h  # backtrack=false
        for each of the others: drop it    # prune backtrack=false`,
  },
  climb,
);
