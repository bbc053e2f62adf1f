import {
  defineEngine,
  seededRandom,
  shuffled,
  solutionFinder,
  type Engine,
  type Run,
  type Steps,
} from '../engine.js';

function* wideningBeams(run: Run): Steps {
  const finder = solutionFinder(run);
  const random = seededRandom(1);
  let lowerBound = 0;
  for (let round = 1, width = 1; lowerBound < run.bestCost; round++, width *= 2) {
    lowerBound = Math.max(lowerBound, yield* finder.takeTurn());
    if (lowerBound >= run.bestCost) break;
    // If three beams have found nothing, dives help out, with half as much work as the next beam.
    for (let dives = width / 8; dives >= 1 && !run.best; dives--) {
      yield* dive(run, 64 * round, random);
    }
    // A narrow beam can wander for ever, so each has only so much patience.
    lowerBound = Math.max(lowerBound, yield* beam(run, width, 16 * round * width));
    if (lowerBound < Infinity) run.prove(lowerBound);
  }
  return run.best ?? 'unsolvable';
}

/**
 * One beam search, which reports each better solution that it meets. It gives up after `patience`
 * expansions that come no closer to a goal. It returns the least f that it cut off: any solution
 * that it missed leads through a node that was cut off, and so costs at least that.
 */
function* beam(run: Run, width: number, patience: number): Generator<void, number, unknown> {
  run.restart(`a beam of width ${width}`);
  const frontier = run.priorityQueue((g, h) => g + h, 'shallowest');
  let leastCutOff = Infinity;
  let leastH = Infinity;
  let patienceLeft = patience;
  for (let depth = 0, room = width, cutOffs = 0; !frontier.isEmpty();) {
    const node = frontier.pop();
    if (node.depth > depth) {
      depth = node.depth;
      room = width;
    }
    const fits = room > 0 && patienceLeft > 0;
    // A node that does not fit is still worth the goal test, if its estimate allows it to be a goal.
    if ((fits || node.h === 0) && node.f < run.bestCost && node.isGoal()) run.report(node);
    if (!fits || node.f >= run.bestCost) {
      leastCutOff = Math.min(leastCutOff, node.f);
      node.cutOff();
      // A wide beam cuts off so many in a row that it could miss its time limit.
      if (++cutOffs % 256 === 0) {
        run.pauseSoon();
        yield;
      }
      continue;
    }
    room--;
    // Only whole steps count as coming closer, since an estimate could shrink by fractions for ever.
    patienceLeft = Math.ceil(node.h) < leastH ? patience : patienceLeft - 1;
    leastH = Math.min(leastH, Math.ceil(node.h));
    if (run.isDue()) yield;

    for (const child = node.expand(); child.next();) {
      if (child.g < child.knownG) frontier.add(child);
    }
  }
  return leastCutOff;
}

/**
 * A short depth-first search for any solution: the lowest h first, and ties in random order. Where the
 * heuristic cannot tell states apart, a beam keeps only states that are much alike, and so they all
 * get stuck together. Without dives, three of five deals in the benchmark `anytime-water` get no answer.
 */
function* dive(run: Run, expansions: number, random: () => number): Generator<void, void, unknown> {
  run.restart('a random dive');
  // The frontier remembers the states that were reached, and the stack says which goes next.
  const stack = [run.priorityQueue((g, h) => g + h, 'deepest').pop()];
  for (let left = expansions; left > 0 && stack.length > 0; left--) {
    const node = stack.pop()!;
    if (node.isGoal()) return run.report(node);
    if (run.isDue()) yield;

    const children = [];
    for (const child = node.expand(); child.next();) {
      if (child.isNew) children.push(child.toNode());
    }
    const alive = children.filter(({ h }) => h < Infinity);
    for (const child of shuffled(alive, random).sort((a, b) => b.h - a.h)) stack.push(child);
  }
}

/**
 * Anytime search: beam searches of width 1, 2, 4 and so on, each of which cuts off what cannot beat
 * the best solution so far. It gives a first solution quickly, and better ones as time allows. While
 * the beams find nothing, short random dives help them, with the same results on every run. If the
 * problem has `findSolutions`, as a puzzle with stages does, that takes turns with the beams.
 *
 * - **Needs** nothing beyond the problem. A `heuristic` helps, and must be admissible for the bound.
 * - **Guarantees** the least cost if it finishes. If it is stopped, it has its `best` and a `lowerBound`.
 * - **Costs** the memory of its latest beam. The proof takes a few times as long as {@link aStar}'s.
 *
 * @example
 * ```ts
 * const result = anytime(problem, { heuristic, timeoutMs: 1000 });
 * const path = result.status === 'stopped' ? result.best : result;
 * ```
 */
export const anytime: Engine = /* @__PURE__ */ defineEngine(
  {
    title: 'Anytime',
    guarantee: 'least-cost',
    f: 'g + h',
    layout: 'priority-queue',
    improves: true,
    rules: { ties: 'fifo' },
    allows: {
      goalTest: ['expand'],
      duplicates: ['none', 'parent', 'path', 'reopen'],
      because: 'must not lose the cheapest route to a state',
    },
    reasons: {
      expand: 'a beam takes each layer in order of f, and a dive takes the deepest node of least h',
      prune: 'this beam has no room or patience left for it, or it cannot beat the best solution',
    },
    pseudocode: `
      for W = 1, 2, 4, …: start anew       # start
        take each layer's nodes by f:
          if a better goal: keep it        # goal
          if f ≥ best, or W are taken,
            or h stalls: cut it off        # prune
          else for each child of node:     # expand
            skip it if {duplicate}         # duplicate
            put it in the next layer       # generate improve reopen
        bound ← the least f cut off        # again return
        if bound ≥ best: return best       # return
        if W ≥ 4 and there is no best:
          try some short random dives`,
  },
  wideningBeams,
);
