// The built-in engines: a line here gives one its export and its name on the command line.
export { aStar, dfs, greedy, uniformCost, weightedAStar } from './a-star.js';
export { anytime } from './anytime.js';
export { beam } from './beam.js';
export { bfs } from './bfs.js';
export { bidirectionalAStar } from './bidirectional-a-star.js';
export { bidirectionalBfs } from './bidirectional-bfs.js';
export { depthLimited } from './depth-limited.js';
export { dfbnb } from './dfbnb.js';
export { hillClimbing } from './hill-climbing.js';
export { idaStar, iterativeDeepening } from './ida-star.js';
export { rbfs } from './rbfs.js';
