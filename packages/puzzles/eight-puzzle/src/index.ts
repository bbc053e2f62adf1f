/**
 * The 3x3 sliding puzzle, its table of all distances, and its judge formats. The heuristics of
 * `statespace/sliding-puzzle` are repeated here, so that one import is enough.
 *
 * @module statespace/eight-puzzle
 */
export { eightPuzzle, eightPuzzleTable } from './problem.js';
export { linearConflict, manhattan, misplaced } from '@statespace/sliding-puzzle';
export { puzzle } from './definition.js';
export { judges } from './judges.js';
