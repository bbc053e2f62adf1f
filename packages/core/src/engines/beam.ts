import { defineFrontierEngine, type Engine, type Run, type Steps } from '../engine.js';

function* beamSearch(run: Run, width: number): Steps {
  const frontier = run.priorityQueue((_g, h) => h, 'shallowest');
  for (let depth = 0; !frontier.isEmpty();) {
    if (frontier.first().depth > depth) {
      depth++;
      frontier.keepFirst(width);
    }
    const node = frontier.pop();
    if (node.isGoal()) return node;
    if (run.isDue()) yield;

    for (const child = node.expand(); child.next();) {
      if (!child.isNew) continue;
      frontier.add(child);
      if (child.isGoal()) return child;
    }
  }
  return 'incomplete';
}

/**
 * Beam search: breadth first, but at each depth it keeps only the `width` states of least estimate.
 * Under `duplicates: 'path'` it keeps that many paths, as MIT 6.034 does.
 *
 * - **Needs** a `heuristic`, admissible or not.
 * - **Guarantees** nothing. When the beam runs empty, it is `stopped` as `incomplete`.
 * - **Costs** time and memory in proportion to the width times the depth.
 *
 * @example
 * ```ts
 * const result = beam(problem, { heuristic, width: 100 });
 * ```
 */
export const beam: Engine = defineFrontierEngine(
  {
    title: 'Beam',
    guarantee: 'none',
    f: 'h',
    layout: 'priority-queue',
    rules: { ties: 'fifo', duplicates: 'generated' },
    parameter: {
      option: 'width',
      default: 100,
      isRequired: true,
      least: 1,
      isWhole: true,
      example: 2,
    },
    keepsFirstRoute: true,
    reasons: {
      expand:
        'a layer is finished before the next begins, and it has the least estimate left in its layer',
      prune: 'it does not fit in the beam',
      giveUp: 'the beam has run empty',
    },
    pseudocode: `
      beam ← [start]                     # start
      while the beam is not empty:
        for each node in it, by h:       # expand
          if node is a goal: return it   # goal goalTest=expand
          for each child of node:
            skip it if {duplicate}       # duplicate
            make it a candidate          # generate
            if it is a goal: return it   # goal goalTest=generate
        beam ← the W candidates of least h
        for each of the others: drop it  # prune`,
  },
  beamSearch,
);
