import { pieceOf, touchedBy, twisted, twistOf, type Position } from '../position.js';
import type { PermutationRules } from '../rules.js';

/** Where each list begins when they are laid end to end, and where the last one ends. */
function startsOf(lists: readonly (readonly unknown[])[]): Int32Array {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach(({ length }, place) => (starts[place + 1] = starts[place] + length));
  return starts;
}

/** Pairs of cells, end to end, which move the pieces as the effect does if swapped in turn. */
function swapsOf(effect: Position): number[] {
  const swaps: number[] = [];
  const isFilled: boolean[] = [];
  for (let first = 0; first < effect.length; first++) {
    for (let cell = first; !isFilled[cell]; cell = pieceOf(effect[cell])) {
      isFilled[cell] = true;
      if (pieceOf(effect[cell]) !== first) swaps.push(cell, pieceOf(effect[cell]));
    }
  }
  return swaps;
}

/**
 * Makes moves in place, touching only the cells that they change.
 *
 * Invariant: move m is the steps from `starts[m]` up to `starts[m + 1]`. A step fills the cell
 * `to[step]` from the cell `from[step]` and adds `twist[step]`.
 */
export class Mover {
  readonly starts: Int32Array;
  readonly to: Int32Array;
  readonly from: Int32Array;
  private readonly twist: Int32Array;
  private readonly orientations: Int32Array;
  /** The same moves as swaps, which need no room to lift the pieces into. */
  private readonly swapStarts: Int32Array;
  private readonly swaps: Int32Array;
  /** By move: 1 if it twists any piece. */
  private readonly twists: Uint8Array;

  constructor({ moves, orientations }: PermutationRules) {
    const touched = moves.map(({ effect }) => touchedBy(effect));
    const sources = touched.flatMap((cells, move) => cells.map((cell) => moves[move].effect[cell]));
    this.starts = startsOf(touched);
    this.to = Int32Array.from(touched.flat());
    this.from = Int32Array.from(sources, pieceOf);
    this.twist = Int32Array.from(sources, twistOf);
    this.orientations = this.to.map((cell) => orientations[cell]);
    const swaps = moves.map(({ effect }) => swapsOf(effect));
    this.swapStarts = startsOf(swaps);
    this.swaps = Int32Array.from(swaps.flat());
    this.twists = Uint8Array.from(moves, ({ effect }) => Number(effect.some(twistOf)));
  }

  /** What a step would put in its cell. */
  arriving(cells: Int32Array, step: number): number {
    return twisted(cells[this.from[step]], this.twist[step], this.orientations[step]);
  }

  apply(cells: Int32Array, move: number): void {
    // This repeats `rearrange`, because V8 makes a loop slower once it has met two kinds of array.
    const { swaps } = this;
    for (let at = this.swapStarts[move], end = this.swapStarts[move + 1]; at < end; at += 2) {
      const held = cells[swaps[at]];
      cells[swaps[at]] = cells[swaps[at + 1]];
      cells[swaps[at + 1]] = held;
    }
    if (this.twists[move] === 1) this.addTwists(cells, move);
  }

  private addTwists(cells: Int32Array, move: number): void {
    const { to, twist, orientations } = this;
    for (let step = this.starts[move], end = this.starts[move + 1]; step < end; step++) {
      cells[to[step]] = twisted(cells[to[step]], twist[step], orientations[step]);
    }
  }

  /** Moves the items of a list by cell as the pieces move, and twists nothing. */
  rearrange(items: unknown[], move: number): void {
    const { swaps } = this;
    for (let at = this.swapStarts[move], end = this.swapStarts[move + 1]; at < end; at += 2) {
      const item = items[swaps[at]];
      items[swaps[at]] = items[swaps[at + 1]];
      items[swaps[at + 1]] = item;
    }
  }
}
