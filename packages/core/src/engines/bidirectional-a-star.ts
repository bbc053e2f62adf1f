import {
  defineFrontierEngine,
  type Engine,
  type Run,
  type Steps,
  type TreeNode,
} from '../engine.js';

function* fromBothEnds(run: Run): Steps {
  // To g + h it adds g - hBack, the error that the other side's estimate is now known to make.
  const forward = run.priorityQueue((g, h, _depth, hBack) => 2 * g + h - hBack);
  if (!forward.isEmpty() && forward.first().isGoal()) return forward.first();
  const backward = forward.opposite();
  let meeting: TreeNode | undefined;
  let bestCost = Infinity;

  while (!forward.isEmpty() && !backward.isEmpty()) {
    // No path still to be found costs less than the mean of the two least priorities.
    const bound = forward.first().f / 2 + backward.first().f / 2;
    if (bestCost <= bound) break;
    run.prove(bound);
    if (run.isDue()) yield;

    const frontier = backward.size < forward.size ? backward : forward;
    for (const child = frontier.pop().expand(); child.next();) {
      if (child.g >= child.knownG) continue;
      frontier.add(child);
      const cost = child.g + child.rest;
      if (cost < bestCost) [meeting, bestCost] = [child.toNode(), cost];
    }
  }
  return meeting ?? 'unsolvable';
}

/**
 * Bidirectional A* (BAE*): one search from the start and one from the goals, each guided towards the
 * other end. The estimate of the cost from the start is `backwardHeuristic`, or else the `backward`
 * that the heuristic declares, or else 0.
 *
 * - **Needs** `goals`, `reversible` or `predecessors`, and estimates that are **consistent** both ways.
 * - **Guarantees** the least cost; but `none` where an estimate is declared, or seen, to be inconsistent.
 * - **Costs** fewer states than {@link aStar} when the heuristic is weak, and more time for each.
 *
 * @example
 * ```ts
 * const result = bidirectionalAStar(slidingPuzzle(board), { heuristic: manhattan });
 * ```
 */
export const bidirectionalAStar: Engine = defineFrontierEngine(
  {
    title: 'Bidirectional A*',
    guarantee: 'least-cost',
    searchesBackward: true,
    needsConsistency: true,
    f: '2g + h − hBack',
    layout: 'priority-queue',
    allows: {
      goalTest: ['expand'],
      duplicates: ['reopen'],
      because: 'must find the cheapest meeting point',
    },
    reasons: { expand: 'it has the lowest f on the side with the smaller frontier' },
    pseudocode: `
      hBack: estimate back to a side’s root
      best ← ∞, the cheapest path found
      frontiers ← [start] and [goal]    # start
      while best > mean of their lowest f:
        node ← lowest f of the smaller  # expand
        for each child of node:
          skip it if {duplicate}        # duplicate
          put it in that frontier       # generate improve reopen
          if both have it: update best  # best
      join the two halves of the best   # meet goal`,
  },
  fromBothEnds,
);
