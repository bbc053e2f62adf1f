export const MOST_CELLS = 256;
/** Cells, each counted once for each of its orientations. */
export const MOST_ORIENTED_CELLS = 1024;
/** Moves, with their powers and alternatives. */
export const MOST_MOVES = 1024;
/** Moves in a sequence, once its groups are written out. */
export const LONGEST_SEQUENCE = 100_000;
export const DEEPEST_NESTING = 50;
