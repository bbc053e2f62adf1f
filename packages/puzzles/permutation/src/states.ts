// Between the states that users see and the positions that the derived parts work on.
import { ProblemError } from '@statespace/core';
import type { PermutationState, Piece } from './declaration.js';
import { content, pieceOf, twistOf } from './position.js';
import { isTwisted, type Board } from './rules.js';

export type State = PermutationState<Piece>;

export class States {
  private readonly numbers: ReadonlyMap<Piece, number>;
  private readonly hasTwists: boolean;

  constructor(private readonly board: Board) {
    this.numbers = new Map(board.labels.map((label, piece) => [label, piece]));
    this.hasTwists = isTwisted(board);
  }

  stateOf(position: ArrayLike<number>): State {
    const { labels } = this.board;
    const state: Piece[] = [];
    for (let cell = 0; cell < position.length; cell++) state.push(labels[pieceOf(position[cell])]);
    if (!this.hasTwists) return state;
    for (let cell = 0; cell < position.length; cell++) state.push(twistOf(position[cell]));
    return state;
  }

  /** It refuses what is no arrangement of the goal's pieces, since ranks and tables rely on that. */
  positionOf(state: State): number[] {
    const { orientations, copies } = this.board;
    const cells = orientations.length;
    if (state.length !== (this.hasTwists ? 2 * cells : cells)) throw this.foreign(state);
    const left = copies.slice();
    return orientations.map((k, cell) => {
      const piece = this.numbers.get(state[cell]);
      const twist = this.hasTwists ? (state[cells + cell] as number) : 0;
      const fits = piece !== undefined && left[piece]-- > 0 && twist >>> 0 === twist && twist < k;
      if (!fits) throw this.foreign(state);
      return content(piece, twist);
    });
  }

  private foreign(state: State): ProblemError {
    return new ProblemError(
      `${JSON.stringify(state)} is not a state of this puzzle. List the pieces of the goal in any ` +
        `order${this.hasTwists ? ', and then the twist in each cell' : ''}.`,
    );
  }
}
