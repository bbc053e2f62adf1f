// The eight-puzzle as a peer would want it: a state is one small integer, so that a Map finds it at
// once. Each cell takes three bits (the tile less one), and the blank's cell the four above them.

const BLANK = 27;
const steps = (a, b) => Math.abs(((a / 3) | 0) - ((b / 3) | 0)) + Math.abs((a % 3) - (b % 3));
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const NEIGHBOURS = CELLS.map((cell) => CELLS.filter((other) => steps(cell, other) === 1));
const DISTANCE = Int8Array.from({ length: 72 }, (_, at) => steps(at >> 3, at & 7));

export const packed = (tiles) =>
  tiles.reduce((state, tile, cell) => state | (tile ? (tile - 1) << (3 * cell) : cell << BLANK), 0);

export const GOAL = packed([1, 2, 3, 4, 5, 6, 7, 8, 0]);

/** A move is the cell that the blank goes to. */
export const moves = (state) => NEIGHBOURS[state >> BLANK];

export function apply(state, cell) {
  const blank = state >> BLANK;
  const tile = (state >> (3 * cell)) & 7;
  return state ^ (tile << (3 * cell)) ^ (tile << (3 * blank)) ^ ((blank ^ cell) << BLANK);
}

export function manhattan(state) {
  // The blank's bits read as the first tile, whose distance is taken off in advance.
  let sum = -DISTANCE[(state >> BLANK) << 3];
  for (let cell = 0; cell < 9; cell++) sum += DISTANCE[(cell << 3) | ((state >> (3 * cell)) & 7)];
  return sum | 0;
}
