// States and moves as text, for puzzles that say how and for those that do not.
import type { Path, Puzzle, PuzzleOptions, SearchProblem } from '@statespace/core';
import { show } from '@statespace/core/internal';

export const moveText = (move: unknown): string => (typeof move === 'string' ? move : show(move));

export function drawState<S, M>(
  puzzle: Puzzle<S, M>,
  state: S,
  problem: SearchProblem<S, M>,
  options: PuzzleOptions,
): string {
  return (
    puzzle.draw?.(state, problem, options) ?? (typeof state === 'string' ? state : show(state))
  );
}

/** How the puzzle shows the states and moves of one problem, as `check` and `verify` take it. */
export const namingOf = <S, M>(
  puzzle: Puzzle<S, M>,
  problem: SearchProblem<S, M>,
  options: PuzzleOptions,
) => ({
  draw: (state: S): string => drawState(puzzle, state, problem, options),
  nameMove: (move: M, from: S): string =>
    puzzle.nameMove?.(move, from, problem, options) ?? moveText(move),
});

export function nameMoves<S, M>(
  puzzle: Puzzle<S, M>,
  { moves, states }: Path<S, M>,
  problem: SearchProblem<S, M>,
  options: PuzzleOptions,
): string[] {
  const { nameMove } = namingOf(puzzle, problem, options);
  return moves.map((move, step) => nameMove(move, states[step]));
}
