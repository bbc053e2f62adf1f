import { cubePuzzle } from '../cube/cube.js';
import type { PermutationPuzzle } from '../puzzle.js';

/**
 * The 2x2x2 cube, held by its corner DBL, so that U, R and F are all its moves. Pieces 1 to 7 belong
 * at URF, UFL, ULB, UBR, DFR, DLF and DRB. A half turn is one move.
 */
export const puzzle: PermutationPuzzle = cubePuzzle(2, {
  name: 'pocket-cube',
  description: "the 2x2x2 cube; give a scramble, as in R U2 F', or its 24 stickers",
});
