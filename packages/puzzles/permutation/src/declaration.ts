import type { Heuristic, Picture, PreparedHeuristic, SearchProblem } from '@statespace/core';

/** What a piece is called: a number, or a word without spaces. */
export type Piece = number | string;

/**
 * The piece in each cell. If the puzzle has `orientations`, the twist of each follows: with n cells,
 * the piece `state[cell]` has the twist `state[n + cell]`.
 */
export type PermutationState<P extends Piece = number> = readonly (P | number)[];

/** An instance of a declared puzzle. Its moves are their names. */
export interface PermutationProblem<P extends Piece = number> extends SearchProblem<
  PermutationState<P>,
  string
> {
  /** The goal, as a list of one. */
  readonly goals: readonly PermutationState<P>[];
}

/**
 * A heuristic that can work out a child's estimate from its parent's, which spares a search the
 * making of every child. Its estimates must not depend on the problem's start.
 */
export type IncrementalHeuristic<P extends Piece = number> = Heuristic<
  PermutationState<P>,
  PermutationProblem<P>
> & {
  /**
   * Called once for each move, by its name. The function that it returns is given a state in which
   * the move is legal and the estimate `h` there, and returns the estimate after the move. It must
   * neither change nor keep that state.
   */
  afterMove(move: string): (state: PermutationState<P>, h: number) => number;
};

/** What a move does. Cells are counted from 0. */
export interface PermutationMove<P extends Piece = number> {
  /** The piece in each listed cell goes to the next, and the last to the first. */
  readonly cycles?: readonly (readonly number[])[];
  /** By cell: what is added to the twist of the piece that arrives there, or stays there. */
  readonly twists?: { readonly [cell: number]: number | undefined };
  /** By cell: the piece that must be there for the move to be legal. */
  readonly when?: { readonly [cell: number]: P | undefined };
  /** Finite, and 0 or more. The default is 1. */
  readonly cost?: number;
}

/**
 * A puzzle whose moves rearrange cells. It may have 256 cells, 1,024 cells when each is counted once
 * for each orientation, and 1,024 moves, powers and alternatives included.
 */
export interface PermutationDeclaration<P extends Piece = number> {
  /** Its name in output. */
  readonly name: string;
  /** One line about it. */
  readonly description?: string;
  /** The piece in each cell when it is solved, untwisted. Equal pieces are interchangeable. */
  readonly goal: readonly P[];
  /**
   * The moves by name, in the order in which they are tried. A name may hold a list of alternatives,
   * of which `when` must leave at most one legal.
   */
  readonly moves: Readonly<Record<string, PermutationMove<P> | readonly PermutationMove<P>[]>>;
  /** How many twists a piece can have, in every cell or in each. The default is 1. */
  readonly orientations?: number | readonly number[];
  /** Adds `X2`, `X3`, … and `X'` for each move `X`: it made several times, for the cost of once. */
  readonly powers?: boolean;
  /**
   * The moves left to each later stage, by name, with their powers. Each stage must make only part of
   * what the one before it can. `anytime` then solves the puzzle a stage at a time, which is quick.
   */
  readonly stages?: readonly (readonly string[])[];
  /** Heuristics of your own, to offer beside `pdb`. */
  readonly heuristics?: Readonly<
    Record<
      string,
      | Heuristic<PermutationState<P>, PermutationProblem<P>>
      | IncrementalHeuristic<P>
      | PreparedHeuristic<PermutationState<P>, PermutationProblem<P>>
    >
  >;
  /** Draws a state as text. The default is its pieces on one line. */
  draw?(state: PermutationState<P>, problem: PermutationProblem<P>): string;
  /** How the playground shows that text, as in `ring`. */
  readonly picture?: Picture;
}
