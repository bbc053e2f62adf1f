import { InputError } from '@statespace/core';
import { badOption } from '@statespace/text/advice';
import type { PermutationDeclaration } from './declaration.js';
import { MOST_CELLS } from './limits.js';
import { oncePer } from './once.js';
import { compiled, puzzleOf, type PermutationPuzzle } from './puzzle.js';
import type { Dialect } from './text/dialect.js';
import { hasOperator } from './text/sequence.js';

/** A puzzle with the pieces 1 to `size`, declared anew for each size. */
interface Family extends Omit<PermutationDeclaration, 'goal' | 'moves'> {
  readonly least: number;
  readonly usual: number;
  moves(size: number): PermutationDeclaration['moves'];
}

export const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The cycles that reverse the order of the pieces in some cells. */
export const reversal = (cells: readonly number[]): number[][] =>
  cells.slice(0, cells.length / 2).map((cell, place) => [cell, cells.at(-1 - place)!]);

/** Without the option `size`, a list of pieces shows its own. */
export function sizedPuzzle(
  { least, usual, moves, ...about }: Family,
  dialect: Dialect = {},
): PermutationPuzzle {
  const ofSize = oncePer((size: number) =>
    compiled({ ...about, goal: upTo(size).map((cell) => cell + 1), moves: moves(size) }, dialect),
  );
  const puzzle = puzzleOf(about, ({ size: given }, row) => {
    const arePieces =
      row?.words.some((word) => /^[-+−]?\.?\d/.test(word)) && !hasOperator(row.text);
    const size = Number(given ?? (arePieces ? row!.words.length : usual));
    if (Number.isInteger(size) && size >= least && size <= MOST_CELLS) return ofSize(size);
    const fault = `${about.name} has from ${least} to ${MOST_CELLS} pieces, not ${given ?? size}`;
    throw given === undefined ? new InputError(fault, row?.line) : badOption('size', fault);
  });
  const description = `how many pieces, where the instance does not show it (default: ${usual})`;
  const size = { kind: 'text', description, sweepable: true } as const;
  return { ...puzzle, options: { size, ...puzzle.options } };
}
