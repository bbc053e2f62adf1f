// A position holds one number for each cell: a piece's number above, and its twist in the low bits.
// What a move does is a position too, the one that it makes of `identity`. So one function both
// makes a move and joins two moves into one.

export type Position = readonly number[];

export const TWIST_BITS = 10;
export const TWIST_MASK = 2 ** TWIST_BITS - 1;

export const content = (piece: number, twist = 0): number => (piece << TWIST_BITS) | twist;
export const pieceOf = (held: number): number => held >> TWIST_BITS;
export const twistOf = (held: number): number => held & TWIST_MASK;

/** `twist` is from 0 to `orientations - 1`. */
export function twisted(held: number, twist: number, orientations: number): number {
  return twistOf(held) + twist < orientations ? held + twist : held + twist - orientations;
}

/** Piece 0 in cell 0, piece 1 in cell 1, and so on. */
export const identity = (cells: number): number[] =>
  Array.from({ length: cells }, (_, cell) => content(cell));

export function after(
  position: ArrayLike<number>,
  effect: Position,
  orientations: readonly number[],
): number[] {
  const next = effect.slice();
  for (let cell = 0; cell < next.length; cell++) {
    const source = effect[cell];
    next[cell] = twisted(position[pieceOf(source)], twistOf(source), orientations[cell]);
  }
  return next;
}

export function inverse(effect: Position, orientations: readonly number[]): number[] {
  const back = effect.slice();
  effect.forEach((source, cell) => {
    const twist = (orientations[cell] - twistOf(source)) % orientations[cell];
    back[pieceOf(source)] = content(cell, twist);
  });
  return back;
}

/** The cells whose piece an effect replaces or twists. */
export const touchedBy = (effect: Position): number[] =>
  effect.flatMap((source, cell) => (source === content(cell) ? [] : [cell]));

/** By cell: the lowest cell that these effects connect it with. */
export function orbitsOf(effects: readonly Position[], cells: number): number[] {
  const orbits: number[] = [];
  for (let lowest = 0; lowest < cells; lowest++) {
    const orbit = new Set(lowest in orbits ? [] : [lowest]);
    for (const cell of orbit) {
      orbits[cell] = lowest;
      for (const effect of effects) orbit.add(pieceOf(effect[cell]));
    }
  }
  return orbits;
}
