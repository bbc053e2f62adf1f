import { cubePuzzle } from '../cube/cube.js';
import type { PermutationPuzzle } from '../puzzle.js';

/**
 * The 3x3x3 cube. Pieces 1 to 8 belong at URF, UFL, ULB, UBR, DFR, DLF, DRB and DBL, and 9 to 20 at
 * UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL and BR. A half turn is one move.
 */
export const puzzle: PermutationPuzzle = cubePuzzle(3, {
  name: 'rubiks-cube',
  description: "the 3x3x3 cube; give a scramble, as in R U2 F', or its 54 stickers",
  // Kociemba's two phases.
  stages: [['U', 'D', 'R2', 'L2', 'F2', 'B2']],
});
