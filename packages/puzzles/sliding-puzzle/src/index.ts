/**
 * Sliding-tile puzzles of any size from 2x2 to 10x10, with any goal, and their heuristics.
 *
 * @module statespace/sliding-puzzle
 */
export { slidingPuzzle, type SlidingOptions, type SlidingProblem } from './problem.js';
export type { SlidingBoard, SlidingMove } from './layout.js';
export type { SlidingGoal } from './goals.js';
export { linearConflict, manhattan, misplaced } from './heuristics.js';
export type { SlidingHeuristic } from './incremental.js';
export { additivePdb, type PdbOptions } from './pdb/additive-pdb.js';
export type { Partition } from './pdb/partition.js';
export { slidingPuzzles as puzzle } from './definition.js';
