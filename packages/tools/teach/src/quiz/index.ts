export { exercises, type Method } from './exercises.js';
export { keysOf } from './keys.js';
export { questionsOf } from './questions.js';
export type { Shape } from './random-graph.js';
