/**
 * Declare what a puzzle's moves do to its cells, and get its speed and its heuristic with it.
 * This module runs in Node and in browsers.
 *
 * @module statespace/permutation
 */
export type {
  IncrementalHeuristic,
  PermutationDeclaration,
  PermutationMove,
  PermutationProblem,
  PermutationState,
  Piece,
} from './declaration.js';
export { fromFacelets, toFacelets } from './cube/facelets.js';
export { permutationPuzzle, type PermutationPuzzle } from './puzzle.js';
export { readTws } from './tws/read-tws.js';

export { puzzle as burntPancake } from './puzzles/burnt-pancake.js';
export { puzzle as pancake } from './puzzles/pancake.js';
export { puzzle as pocketCube } from './puzzles/pocket-cube.js';
export { puzzle as rubiksCube } from './puzzles/rubiks-cube.js';
export { puzzle as topspin } from './puzzles/topspin.js';
