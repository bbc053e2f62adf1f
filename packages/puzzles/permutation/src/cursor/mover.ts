import { pieceOf, touchedBy, twisted, twistOf } from '../position.js';
import type { PermutationRules } from '../rules.js';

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
  private readonly lifted: Int32Array;

  constructor({ moves, orientations }: PermutationRules) {
    const touched = moves.map(({ effect }) => touchedBy(effect));
    const sources = touched.flatMap((cells, move) => cells.map((cell) => moves[move].effect[cell]));
    this.starts = new Int32Array(moves.length + 1);
    touched.forEach((cells, move) => (this.starts[move + 1] = this.starts[move] + cells.length));
    this.to = Int32Array.from(touched.flat());
    this.from = Int32Array.from(sources, pieceOf);
    this.twist = Int32Array.from(sources, twistOf);
    this.orientations = this.to.map((cell) => orientations[cell]);
    this.lifted = new Int32Array(sources.length);
  }

  /** What a step would put in its cell. */
  arriving(cells: Int32Array, step: number): number {
    return twisted(cells[this.from[step]], this.twist[step], this.orientations[step]);
  }

  apply(cells: Int32Array, move: number): void {
    const { to, lifted } = this;
    const start = this.starts[move];
    const end = this.starts[move + 1];
    for (let step = start; step < end; step++) lifted[step] = this.arriving(cells, step);
    for (let step = start; step < end; step++) cells[to[step]] = lifted[step];
  }
}
