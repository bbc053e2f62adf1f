import { defineEngine, type Engine, type PathNode, type Run, type Steps } from '../engine.js';

function* branchAndBound(run: Run): Steps {
  let best: PathNode | undefined;
  let bound = Infinity;
  const stack = [run.root()];
  while (stack.length > 0) {
    const node = stack.pop()!;
    if (node.f >= bound) {
      node.cutOff(bound);
    } else if (node.isGoal()) {
      run.report(node);
      best = node;
      bound = node.g;
    } else {
      if (run.isDue()) yield;
      // The likeliest child goes first, so that a good bound comes early.
      pushLowestLast(stack, node.expand(bound));
    }
  }
  return best ?? 'unsolvable';
}

/** Stacks the children so that they come off by lowest f, and then in move order. */
function pushLowestLast(stack: PathNode[], children: PathNode[]): void {
  // An insertion sort is far quicker than `sort` for a few children, and far slower for many.
  if (children.length > 32) children.sort((a, b) => a.f - b.f);
  const bottom = stack.length;
  for (let child = children.pop(); child !== undefined; child = children.pop()) {
    let at = stack.length;
    for (; at > bottom && stack[at - 1].f < child.f; at--) stack[at] = stack[at - 1];
    stack[at] = child;
  }
}

/**
 * Depth-first branch and bound: goes on past each goal, and cuts off every path that cannot beat the
 * cheapest solution so far. Children are tried in order of f.
 *
 * - **Needs** an admissible `heuristic`, and a finite space.
 * - **Guarantees** the least cost. If it is stopped, the cheapest solution so far is its `best`.
 * - **Costs** memory linear in the depth. It suits a space where every path soon ends, as in a tour:
 *   nothing is cut off until it has a first solution.
 *
 * @example
 * ```ts
 * const result = dfbnb(problem, { heuristic });
 * ```
 */
export const dfbnb: Engine = defineEngine(
  {
    title: 'Branch and bound',
    guarantee: 'least-cost',
    f: 'g + h',
    layout: 'path',
    improves: true,
    rules: { duplicates: 'path' },
    reasons: {
      expand: 'it is the untried child with the lowest f, and might beat the bound',
      prune: 'it cannot beat the best solution so far',
    },
    pseudocode: `
      bound ← ∞, then visit(start)       # start
      return the last goal found         # return goalTest=expand
      visit(node):
        if f ≥ bound: cut it off         # prune
        else if it is a goal: bound ← g  # goal goalTest=expand
        else for each child of node:     # expand
          skip it if {duplicate}         # duplicate
          list it                        # generate
          if it is a goal: return it     # goal goalTest=generate
        visit those listed, lowest f first`,
  },
  branchAndBound,
);
