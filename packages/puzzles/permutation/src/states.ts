// Between the states that users see and the positions that the derived parts work on.
import { ProblemError } from '@statespace/core';
import type { PermutationState, Piece } from './declaration.js';
import { content, pieceOf, twistOf } from './position.js';
import { isTwisted, type Board } from './rules.js';

export type State = PermutationState<Piece>;

export class States {
  private readonly numbers: ReadonlyMap<Piece, number>;
  private readonly hasTwists: boolean;
  /** As long as a state. Copying it is faster than growing a list. */
  private readonly template: readonly Piece[];

  constructor(private readonly board: Board) {
    this.numbers = new Map(board.labels.map((label, piece) => [label, piece]));
    this.hasTwists = isTwisted(board);
    const zeros = board.goal.map(() => 0);
    this.template = this.hasTwists ? [...zeros, ...zeros] : [...zeros];
  }

  stateOf(position: ArrayLike<number>): State {
    return this.write(position, this.template.slice());
  }

  /** Overwrites a state with this position. */
  write(position: ArrayLike<number>, state: Piece[]): State {
    const { labels } = this.board;
    const cells = position.length;
    for (let cell = 0; cell < cells; cell++) state[cell] = labels[pieceOf(position[cell])];
    if (!this.hasTwists) return state;
    for (let cell = 0; cell < cells; cell++) state[cells + cell] = twistOf(position[cell]);
    return state;
  }

  /** It refuses what is no arrangement of the goal's pieces, since ranks and tables rely on that. */
  positionOf(state: State): number[] {
    const { orientations, copies } = this.board;
    const cells = orientations.length;
    if (state.length !== (this.hasTwists ? 2 * cells : cells)) throw this.foreign(state);
    const left = copies.slice();
    const position = orientations.slice();
    for (let cell = 0; cell < cells; cell++) {
      const piece = this.numbers.get(state[cell]);
      const twist = this.hasTwists ? (state[cells + cell] as number) : 0;
      const isTwist = twist >>> 0 === twist && twist < orientations[cell];
      if (piece === undefined || left[piece]-- === 0 || !isTwist) throw this.foreign(state);
      position[cell] = content(piece, twist);
    }
    return position;
  }

  private foreign(state: State): ProblemError {
    return new ProblemError(
      `${JSON.stringify(state)} is not a state of this puzzle. List the pieces of the goal in any ` +
        `order${this.hasTwists ? ', and then the twist in each cell' : ''}.`,
    );
  }
}
