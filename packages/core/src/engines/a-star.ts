// A* and its relatives: one search, and five answers to the question of which node goes next.
import { BestFirstSearch, type Strategy } from './best-first.js';
import { defineEngine, type Engine } from './engine.js';

function bestFirst(strategy: Strategy): Engine {
  const { guarantee, usesHeuristic } = strategy;
  return defineEngine(
    { guarantee, usesHeuristic },
    (problem, options) => new BestFirstSearch(problem, options, strategy),
  );
}

const costPlusEstimate = (g: number, h: number): number => g + h;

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
export const aStar: Engine = bestFirst({
  priority: costPlusEstimate,
  usesHeuristic: true,
  guarantee: 'least-cost',
});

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
export const uniformCost: Engine = bestFirst({
  priority: costPlusEstimate,
  usesHeuristic: false,
  guarantee: 'least-cost',
});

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
export const greedy: Engine = bestFirst({
  priority: (_g, h) => h,
  duplicates: 'generated',
  usesHeuristic: true,
  guarantee: 'none',
});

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
export const dfs: Engine = bestFirst({
  priority: (_g, _h, depth) => 0 - depth,
  duplicates: 'expanded',
  ties: 'fifo',
  usesHeuristic: false,
  guarantee: 'none',
});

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
export const weightedAStar: Engine = defineEngine(
  { guarantee: 'none', usesHeuristic: true },
  (problem, options) => {
    const { weight = 2 } = options;
    return new BestFirstSearch(problem, options, {
      priority: (g, h) => g + weight * h,
      usesHeuristic: true,
      guarantee: weight === 1 ? 'least-cost' : 'none',
    });
  },
);
