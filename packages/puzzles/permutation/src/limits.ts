export const MOST_CELLS = 256;
/** Cells, each counted once for each of its orientations. */
export const MOST_ORIENTED_CELLS = 1024;
/** Moves, with their powers and alternatives. */
export const MOST_MOVES = 1024;
