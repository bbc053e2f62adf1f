/**
 * The kit that every engine is built on, the built-in ones too. An engine is a description of itself
 * and one generator; limits, counts, course rules, events and stepping come from the kit.
 *
 * @module
 */
export { defineEngine, defineFrontierEngine, type Engine } from './kit/define-engine.js';
export { solutionFinder, type SolutionFinder } from './kit/solution-finder.js';
export { seededRandom, shuffled } from './random.js';
export type { EngineDescription, EngineParameter, Rules } from './kit/description.js';
export type {
  Answer,
  Best,
  Child,
  Frontier,
  PathNode,
  Priority,
  Run,
  Steps,
  TreeNode,
  Walk,
} from './kit/parts.js';
