/**
 * The magic square of IOI 1996: a 2x4 board with three moves, two of them one-way.
 *
 * @module statespace/magic-square
 */
export { magicSquare, type MagicProblem } from './problem.js';
export type { MagicBoard, MagicMove } from './moves.js';
export { pattern } from './pattern.js';
export { puzzle } from './definition.js';
export { judges } from './judges.js';
