// A cube as a puzzle: its declaration, and the ways in which cubers read and write it.
import type { PuzzleOptions } from '@statespace/core';
import type { PermutationDeclaration, PermutationState } from '../declaration.js';
import { puzzleInDialect, type PermutationPuzzle } from '../puzzle.js';
import { toFacelets } from './facelets.js';
import { cellsOf, FACES, quarterTurn, type Side } from './geometry.js';
import { whyImpossible } from './impossible.js';
import { stickerReader } from './read-stickers.js';
import { isStickerWord } from './sticker-layouts.js';
import { cubeTurns, turningFaces } from './turns.js';

export function cubePuzzle(
  side: Side,
  about: Pick<PermutationDeclaration, 'name' | 'description' | 'stages'>,
): PermutationPuzzle {
  const cells = cellsOf(side);
  const puzzle = puzzleInDialect(
    {
      ...about,
      goal: cells.map((_, cell) => cell + 1),
      orientations: cells.map((name) => name.length),
      moves: Object.fromEntries(
        [...turningFaces(side)].map((face) => [face, quarterTurn(face, cells)]),
      ),
      powers: true,
      picture: 'stickers',
    },
    { ...cubeTurns(side), read: stickerReader(side), isOwnWord: isStickerWord },
  );
  const forSolving = ({ facelets: _, ...options }: PuzzleOptions = {}) => options;
  return {
    ...puzzle,
    options: {
      ...puzzle.options,
      facelets: { kind: 'switch', description: 'show each cube as one line of stickers' },
    },
    parse: (text, options, tell) => puzzle.parse(text, forSolving(options), tell),
    solved: (options) => puzzle.solved(forSolving(options)),
    random: (random, options) => puzzle.random(random, forSolving(options)),
    // Pieces are the default, because result files know their instances by this text.
    print: (problem, options) =>
      options?.facelets ? toFacelets(problem.start) : puzzle.print(problem),
    draw: (state, _, options) => (options?.facelets ? toFacelets(state) : net(state, side)),
    explainUnsolvable: (problem) =>
      whyImpossible(problem.start, cells) ?? puzzle.explainUnsolvable!(problem),
  };
}

/** U above F and D below it, in the row L F R B. A sticker is the letter of its own face. */
function net(state: PermutationState, side: Side): string {
  const stickers = [...toFacelets(state)];
  function rowOf(face: string, row: number): string {
    if (face === ' ') return ' '.repeat(2 * side - 1);
    const first = (FACES.indexOf(face) * side + row) * side;
    return stickers.slice(first, first + side).join(' ');
  }
  const rows = Array.from({ length: side }, (_, row) => row);
  return [' U', 'LFRB', ' D']
    .flatMap((band) => rows.map((row) => [...band].map((face) => rowOf(face, row)).join('  ')))
    .join('\n');
}
