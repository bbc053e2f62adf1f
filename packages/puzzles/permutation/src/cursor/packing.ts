/** How a position is stored by the engines that keep states. `cells` is always that position. */
export interface Packing {
  readonly words: number;
  /** Set if `rank` numbers all positions, reachable or not. */
  readonly ranks: number | undefined;
  pack(cells: Int32Array, packed: Int32Array): void;
  unpack(packed: Int32Array, cells: Int32Array): void;
  /** Rewrites `packed` as the child's. */
  repack(cells: Int32Array, move: number, packed: Int32Array): void;
  rank(packed: Int32Array): number;
}

/** How many ways there are to order the pieces, if all differ, and to twist them. */
export function countsOf(orientations: readonly number[]): { orders: number; twistings: number } {
  return {
    orders: orientations.reduce((product, _, cell) => product * (cell + 1), 1),
    twistings: orientations.reduce((product, k) => product * k, 1),
  };
}

export const bitsFor = (values: number): number => 32 - Math.clz32(values - 1);
