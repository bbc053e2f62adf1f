import { CORNERS, cube } from '../cube.js';
import { permutationPuzzle, type PermutationPuzzle } from '../puzzle.js';

/**
 * The 2x2x2 cube, held by its corner DBL, so that U, R and F are all its moves. Pieces 1 to 7 belong
 * at URF, UFL, ULB, UBR, DFR, DLF and DRB. A half turn is one move.
 */
export const puzzle: PermutationPuzzle = permutationPuzzle({
  name: 'pocket-cube',
  description: "the 2x2x2 cube; give a scramble in U, R and F, as in R U2 F'",
  ...cube(CORNERS.slice(0, -1), 'URF'),
});
