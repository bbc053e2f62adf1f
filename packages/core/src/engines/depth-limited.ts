import {
  defineEngine,
  type Answer,
  type Engine,
  type PathNode,
  type Run,
  type Steps,
} from '../engine.js';

function* descend(run: Run, node: PathNode, limit: number): Steps {
  if (node.isGoal()) return node;
  if (node.depth >= limit) {
    node.cutOff(limit);
    return 'incomplete';
  }
  if (run.isDue()) yield;

  // Failure is a proof only if nothing below was cut off.
  let failure: Answer = 'unsolvable';
  for (const child of node.expand(limit, ({ depth }) => depth)) {
    const answer = yield descend(run, child, limit);
    if (answer === 'incomplete') failure = answer;
    else if (answer !== 'unsolvable') return answer;
  }
  return failure;
}

/**
 * Depth-limited search: depth first, to at most `depthLimit` moves.
 *
 * - **Needs** a limit that some path is within.
 * - **Guarantees** nothing about cost. It finds a path if there is one within the limit; if it finds
 *   none and cut a path off, it is `stopped` as `incomplete`.
 * - **Costs** memory linear in the limit, and time exponential in it.
 *
 * @example
 * ```ts
 * const result = depthLimited(problem, { depthLimit: 8 });
 * ```
 */
export const depthLimited: Engine = defineEngine(
  {
    title: 'Depth-limited',
    guarantee: 'none',
    usesHeuristic: false,
    f: 'depth',
    layout: 'path',
    rules: { duplicates: 'path' },
    parameter: { option: 'depthLimit', default: 10, isRequired: true, isWhole: true, example: 5 },
    reasons: {
      expand: 'it is the next within the limit',
      prune: 'it lies at the limit',
      giveUp: 'no goal lies within the depth limit',
    },
    pseudocode: `
      visit(start)                    # start
      visit(node):
        if node is a goal: return it  # goal goalTest=expand
        if depth = limit: cut it off  # prune
        else for each child of node:  # expand
          skip it if {duplicate}      # duplicate
          list it                     # generate
          if it is a goal: return it  # goal goalTest=generate
        visit each child listed`,
  },
  (run, limit) => descend(run, run.root(), limit),
);
