import { aStar, dfs, greedy, uniformCost, weightedAStar } from './a-star.js';
import { bfs } from './bfs.js';
import { bidirectionalBfs } from './bidirectional-bfs.js';
import type { Engine } from './engine.js';
import { idaStar, iterativeDeepening } from './ida-star.js';

/** The built-in engines, by the names that the command line uses. */
export const engines: ReadonlyMap<string, Engine> = new Map([
  ['bfs', bfs],
  ['bidirectional-bfs', bidirectionalBfs],
  ['a-star', aStar],
  ['ida-star', idaStar],
  ['uniform-cost', uniformCost],
  ['greedy', greedy],
  ['weighted-a-star', weightedAStar],
  ['dfs', dfs],
  ['iterative-deepening', iterativeDeepening],
]);
