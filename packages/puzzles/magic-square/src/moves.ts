/** The eight tiles, clockwise from the top left: `1 2 3 4 5 6 7 8` is `1 2 3 4` over `8 7 6 5`. */
export type MagicBoard = readonly number[];

/** A swaps the rows, B shifts both rows right, and C turns the middle four clockwise. */
export type MagicMove = 'A' | 'B' | 'C';

export const MOVES: readonly MagicMove[] = ['A', 'B', 'C'];

export const IN_ORDER: MagicBoard = [1, 2, 3, 4, 5, 6, 7, 8];

/** By move, then by place: the place that its new tile comes from. */
export type Sources = readonly (readonly number[])[];

export const FORWARD: Sources = [
  [7, 6, 5, 4, 3, 2, 1, 0],
  [3, 0, 1, 2, 5, 6, 7, 4],
  [0, 6, 1, 3, 4, 2, 5, 7],
];

/** No single move undoes B or C, so going backwards takes rearrangements of its own. */
export const BACKWARD: Sources = FORWARD.map((from) => from.map((_, place) => from.indexOf(place)));

export function rearranged(board: MagicBoard, sources: Sources, move: MagicMove): MagicBoard {
  const from = sources[MOVES.indexOf(move)];
  if (from === undefined) throw new RangeError(`There is no move "${move}"; choose A, B or C.`);
  return from.map((place) => board[place]);
}

/**
 * A board with its tiles renamed so that the target reads 1 to 8. Moves act on places and not on
 * numbers, so the same moves solve both, and one table serves every target.
 */
export function relativeTo(target: MagicBoard, board: MagicBoard): MagicBoard {
  return board.map((tile) => target.indexOf(tile) + 1);
}

/** Turns clockwise order into row by row, and back again. */
export function flipBottomRow(tiles: readonly number[]): number[] {
  return [...tiles.slice(0, 4), ...tiles.slice(4).reverse()];
}
