import { defineFrontierEngine, type Engine, type Run, type Steps } from '../engine.js';

function* fromBothEnds(run: Run): Steps {
  const forward = run.queue();
  if (forward.first().isGoal()) return forward.first();
  const backward = forward.opposite();

  for (let layers = 1; ; layers++) {
    // Changing sides only between layers is what makes the first meeting a shortest path.
    const frontier = backward.size < forward.size ? backward : forward;
    run.prove(layers);
    if (frontier.isEmpty()) return 'unsolvable';

    for (let left = frontier.size; left > 0; left--) {
      if (run.isDue()) yield;
      for (const child = frontier.pop().expand(); child.next();) {
        if (!child.isNew) continue;
        frontier.add(child);
        // The other side has reached this state too: the two searches meet.
        if (child.rest < Infinity) return child;
      }
    }
  }
}

/**
 * Bidirectional breadth-first search: one search from the start and one from the goals, a whole
 * layer at a time on the side with the smaller frontier, until they meet.
 *
 * - **Needs** `goals`, and `reversible` or `predecessors`. Moves may be one-way.
 * - **Guarantees** the fewest moves.
 * - **Costs** two searches of half the depth: about the square root of what {@link bfs} costs.
 *
 * @example
 * ```ts
 * const result = bidirectionalBfs({ ...problem, goals: [solved], reversible: true });
 * ```
 */
export const bidirectionalBfs: Engine = defineFrontierEngine(
  {
    title: 'Bidirectional BFS',
    guarantee: 'fewest-moves',
    usesHeuristic: false,
    searchesBackward: true,
    f: 'depth',
    layout: 'queue',
    rules: { goalTest: 'generate', duplicates: 'generated' },
    allows: {
      goalTest: ['generate'],
      duplicates: ['generated', 'reopen'],
      because: 'finds its meeting point among generated states',
    },
    pseudocode: `
      frontiers ← [start] and [goal]     # start
      while neither is empty:
        side ← the smaller (tie: start’s)
        for each node in its layer:      # expand
          for each child of node:
            skip it if {duplicate}       # duplicate
            add it to the next layer     # generate
            if both sides have it: join  # meet goal`,
  },
  fromBothEnds,
);
