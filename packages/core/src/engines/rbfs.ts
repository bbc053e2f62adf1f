import { defineEngine, type Engine, type PathNode, type Run, type Steps } from '../engine.js';

/** One call of the textbook's recursion. It goes on while the best child stays within `limit`. */
interface Call {
  readonly node: PathNode;
  readonly children: PathNode[];
  /** The f of the best path elsewhere. */
  readonly limit: number;
  readonly caller: Call | undefined;
}

function* search(run: Run): Steps {
  let node = run.root();
  let limit = Infinity;
  for (let call: Call | undefined; ;) {
    if (node.isGoal()) return node;
    const { f } = node;
    run.prove(f);
    if (run.isDue()) yield;

    // What was backed up into a node holds for all its children too.
    const children = node.expand(limit, (child) => Math.max(child.f, f));
    call = { node, children, limit, caller: call };

    let best = lowest(children);
    while (best === undefined || best.f > call.limit || best.f === Infinity) {
      call.node.f = best?.f ?? Infinity;
      call.node.cutOff(call.limit);
      call = call.caller;
      if (call === undefined) return 'unsolvable';
      best = lowest(call.children);
    }
    const alternative = lowest(call.children, best);
    limit = alternative === undefined ? call.limit : Math.min(call.limit, alternative.f);
    node = best;
  }
}

/** The first of the nodes with the lowest f. */
function lowest(nodes: PathNode[], except?: PathNode): PathNode | undefined {
  let best: PathNode | undefined;
  for (const node of nodes) {
    if (node !== except && (best === undefined || node.f < best.f)) best = node;
  }
  return best;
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
  search,
);
