/**
 * Sliding puzzles from 2x2 to 10x10, and their heuristics.
 *
 * @module statespace/sliding-puzzle
 */
export * from '@statespace/sliding-puzzle';
