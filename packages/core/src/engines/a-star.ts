// A* and its relatives: one search, and five answers to the question of which node goes next.
import { defineFrontierEngine } from '../engine.js';
import type { Engine, EngineDescription, Priority, Run, Steps } from '../engine.js';

function* bestFirst(run: Run, f: Priority): Steps {
  const frontier = run.priorityQueue(f);
  while (!frontier.isEmpty()) {
    const node = frontier.pop();
    if (node.isGoal()) return node;
    if (run.guarantee === 'least-cost') run.prove(node.f);
    if (run.isDue()) yield;

    for (const child = node.expand(); child.next();) {
      // A state that was reached before waits again only if this route to it is cheaper.
      if (child.g >= child.knownG) continue;
      frontier.add(child);
      if (child.isGoal()) return child;
    }
  }
  return 'unsolvable';
}

type Description = Partial<EngineDescription<number>> & Pick<EngineDescription, 'title' | 'f'>;

/** Each engine below says only how it differs from these defaults. */
const define = (own: Description, search: (run: Run, weight: number) => Steps): Engine =>
  defineFrontierEngine({ layout: 'priority-queue', guarantee: 'least-cost', ...own }, search);

// `@__PURE__` lets a bundler leave out the engines of this file that an app does not import.

/**
 * A*: expands the state with the lowest f = g + h, the cost so far plus the estimate. Ties go to the
 * highest g, then the newest. An expanded state is reopened if a cheaper route reaches it.
 *
 * - **Needs** an admissible `heuristic`, consistent or not.
 * - **Guarantees** the least cost.
 * - **Costs** time and memory in proportion to the states whose f is below the optimal cost.
 *
 * @example
 * ```ts
 * const result = aStar(eightPuzzle('867254301'), { heuristic: manhattan });
 * ```
 */
export const aStar: Engine = /* @__PURE__ */ define(
  { title: 'A*', aliases: ['astar', 'a*'], f: 'g + h' },
  (run) => bestFirst(run, (g, h) => g + h),
);

/**
 * Uniform-cost search (Dijkstra's algorithm): A* with every estimate 0.
 *
 * - **Needs** nothing beyond the problem.
 * - **Guarantees** the least cost.
 * - **Costs** time and memory in proportion to the states cheaper to reach than the goal.
 *
 * @example
 * ```ts
 * const result = uniformCost(problem);
 * ```
 */
export const uniformCost: Engine = /* @__PURE__ */ define(
  { title: 'Uniform cost', aliases: ['ucs', 'dijkstra'], f: 'g', usesHeuristic: false },
  (run) => bestFirst(run, (g) => g),
);

/**
 * Greedy best-first search: expands the state that looks nearest to a goal, whatever it cost to reach.
 *
 * - **Needs** a `heuristic`, admissible or not.
 * - **Guarantees** nothing about cost. In a finite space it finds a path if there is one.
 * - **Costs** little with a good heuristic, and the whole space at worst.
 *
 * @example
 * ```ts
 * const result = greedy(problem, { heuristic });
 * ```
 */
export const greedy: Engine = /* @__PURE__ */ define(
  { guarantee: 'none', title: 'Greedy', f: 'h', rules: { duplicates: 'generated' } },
  (run) => bestFirst(run, (_g, h) => h),
);

/**
 * Weighted A*: f = g + `weight` × h, which trades the quality of the path for speed.
 *
 * - **Needs** an admissible `heuristic`.
 * - **Guarantees** `none`, though its path costs at most `weight` times the least.
 * - **Costs** usually far less than {@link aStar}.
 *
 * @example
 * ```ts
 * const result = weightedAStar(problem, { heuristic, weight: 1.5 });
 * ```
 */
export const weightedAStar: Engine = /* @__PURE__ */ define(
  {
    guarantee: 'none',
    title: 'Weighted A*',
    f: 'g + w × h',
    parameter: {
      option: 'weight',
      symbol: 'w',
      default: 2,
      least: 1,
      example: 1.5,
      leastCostAt: 1,
      isCostFactor: true,
    },
  },
  (run, weight) => bestFirst(run, (g, h) => g + weight * h),
);

/**
 * Depth-first search: expands the deepest state, and of those the one reached by the first move.
 *
 * - **Needs** a finite space.
 * - **Guarantees** nothing about cost. It finds a path if there is one, often a very long one.
 * - **Costs** the whole space at worst, in memory too, since it remembers what it has expanded.
 *
 * @example
 * ```ts
 * const result = dfs(problem);
 * ```
 */
export const dfs: Engine = /* @__PURE__ */ define(
  {
    guarantee: 'none',
    title: 'DFS',
    usesHeuristic: false,
    f: '−depth',
    layout: 'stack',
    rules: { duplicates: 'expanded' },
  },
  (run) => bestFirst(run, (_g, _h, depth) => 0 - depth),
);
