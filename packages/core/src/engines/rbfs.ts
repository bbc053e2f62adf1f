import { defineEngine, type Engine, type PathNode, type Run, type Steps } from '../engine.js';

/** Searches below a node while its best path stays within `limit`, the f of the best elsewhere. */
function* search(run: Run, node: PathNode, limit: number): Steps {
  if (node.isGoal()) return node;
  run.prove(node.f);
  if (run.isDue()) yield;

  // What was backed up into a node holds for all its children too.
  const children = node.expand(limit, (child) => Math.max(child.f, node.f));
  for (;;) {
    const [best, alternative] = children.toSorted((a, b) => a.f - b.f);
    const bestF = best?.f ?? Infinity;
    if (bestF > limit || bestF === Infinity) {
      node.f = bestF;
      node.cutOff(limit);
      return 'unsolvable';
    }
    const answer = yield search(run, best, Math.min(limit, alternative?.f ?? Infinity));
    if (answer !== 'unsolvable') return answer;
  }
}

/**
 * Recursive best-first search: follows the best child while no other path looks better. When one
 * does, it forgets the subtree and backs its least f up into its root, to come back to later.
 *
 * - **Needs** an admissible `heuristic`, consistent or not.
 * - **Guarantees** the least cost. It ends on any finite space, zero-cost cycles included.
 * - **Costs** memory linear in the depth, and time for each subtree that it has to grow again.
 *
 * @example
 * ```ts
 * const result = rbfs(problem, { heuristic });
 * ```
 */
export const rbfs: Engine = defineEngine(
  {
    title: 'RBFS',
    guarantee: 'least-cost',
    f: 'max(g + h, parent’s f)',
    layout: 'path',
    reasons: {
      expand: 'it has the lowest f among its siblings, and is within the limit',
      prune: 'no child is within the limit, so their least f is backed up',
    },
    pseudocode: `
      visit(start, ∞)                    # start
      visit(node, limit):
        if node is a goal: return it     # goal goalTest=expand
        for each child of node:          # expand
          skip it if {duplicate}         # duplicate
          its f ← max(g + h, f of node)  # generate
          if it is a goal: return it     # goal goalTest=generate
        while the best has f ≤ limit:
          visit(best, min(limit, next f))
        f of node ← the best child’s f   # prune`,
  },
  (run) => search(run, run.root(), Infinity),
);
