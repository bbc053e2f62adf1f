// Reads a cube from its stickers. Face letters are moves too, so this file also decides which of the
// two a text holds.
import { InputError } from '@statespace/core';
import { cite } from '@statespace/text/reading';
import type { Dialect } from '../text/dialect.js';
import { countsOf, fromFacelets, placesIn, solvedFacelets } from './facelets.js';
import type { Side } from './geometry.js';
import { coloursIn, layoutAt, type StickerLayout } from './sticker-layouts.js';

export const stickerReader =
  (side: Side): NonNullable<Dialect['read']> =>
  (row, rest, notation) => {
    const reid = side === 3 ? reidStickers(row.words) : undefined;
    if (reid) return { form: "Reid's notation", pieces: piecesWith(reid) };
    refuseStickersAmong(row.words, side);

    const layout = layoutAt(row, rest, side);
    if (layout === undefined) return undefined;
    const { rows, colours, shape } = layout;
    const areMoves = shape === 'plain' && rows.every(({ words }) => words.every(notation.isMove));
    if (shape === 'plain' && !lookLikeStickers(layout, areMoves, side)) return undefined;
    try {
      const due = 6 * side * side;
      if (colours.length !== due) {
        throw new InputError(`this cube has ${due} stickers, but there are ${colours.length}`);
      }
      const pieces = piecesWith(colours);
      for (let taken = 1; taken < rows.length; taken++) rest.take();
      return { form: 'stickers', pieces, ...(shape === 'faces' && { name: undefined }) };
    } catch (error) {
      if (!areMoves || !(error instanceof InputError)) throw error;
      throw new InputError(`as stickers, ${error.fault}. If these are turns, write them as (…)1`);
    }
  };

function piecesWith(colours: readonly string[]): string[] {
  // R and r are one colour, unless that leaves too few.
  const state = fromFacelets(
    new Set(colours).size > 6 ? colours.map((colour) => colour.toUpperCase()) : colours,
  );
  const cells = state.length / 2;
  return state.slice(0, cells).map((piece, cell) => `${piece}+${state[cells + cell]}`);
}

/** The sticker counts, the commonest colour first, whatever the letter case. */
const countsIn = (colours: readonly string[]) =>
  countsOf(colours.map((colour) => colour.toUpperCase())).map(([, count]) => count);

/** A table may give a whole cube beside its name or its scramble. */
function refuseStickersAmong(words: readonly string[], side: Side): void {
  const isCube = (word: string) =>
    word.length === 6 * side * side &&
    String(countsIn(coloursIn([word]))) === String(Array(6).fill(side * side));
  const cube = words.findIndex(isCube);
  if (cube < 0 || words.length === 1) return;
  throw new InputError(
    `this line has a cube's stickers and also ${cite(words[cube === 0 ? 1 : 0])}; ` +
      'give each cube a line of its own, with any name before a colon',
  );
}

/** Whether the text was meant as stickers, perhaps with a slip or with some left out. */
function lookLikeStickers(
  { rows, colours }: StickerLayout,
  areMoves: boolean,
  side: Side,
): boolean {
  const due = 6 * side * side;
  const counts = countsIn(colours);
  const words = rows.flatMap((row) => row.words);
  if (!areMoves) {
    if (arePieces(words)) return false;
    // A cube that is half painted may have few colours.
    if (counts.length < 5) return colours.length === due;
    return counts.length <= 8 && counts[0] >= 4 && colours.length >= 20;
  }
  // A scramble seldom turns a face twice running, but nearly every cube has a colour twice running.
  const doubles = doublesIn(colours);
  // Even a scramble that writes every R' as RRR has no more doubles than this.
  const areWholeFaces = doubles > (colours.length * 2) / 3;
  if (areWholeFaces && counts.length >= 3 && colours.length >= due / 2) return true;
  if (counts.length < 5 || counts.length > 7) return false;
  if (words.some((word) => word.length >= 3 && doublesIn([...word]) > 0)) {
    const isOfAnotherSize = counts[0] >= 4 && counts[0] === counts[5];
    return isOfAnotherSize || Math.abs(colours.length - due) <= due / 3;
  }
  // Spaced letters are how scrambles are written, so they must come close to a cube's counts.
  const miscounted = counts.reduce(
    (sum, count, place) => sum + Math.abs(count - (place < 6 ? due / 6 : 0)),
    0,
  );
  return counts.length >= 6 && miscounted <= (doubles > 0 ? 4 : 2);
}

/** How many of the letters are the same as the one before. */
const doublesIn = (letters: readonly string[]) =>
  letters.filter((letter, place) => letter === letters[place - 1]).length;

/** Colours are numbered up to 6. Pieces go higher, and a slip among them has a message of its own. */
const arePieces = (words: readonly string[]) =>
  words.some((word) => /^\d\d?$/.test(word) && Number(word) > 6) &&
  words.some((word) => word.length === 1);

/** Reid's notation gives the stickers of each of these cells in turn. */
const REID = 'UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR'.split(' ');

function reidStickers(words: readonly string[]): string[] | undefined {
  const fits = (word: string, place: number) =>
    /^[URFDLB]+$/.test(word) && word.length === REID[place].length;
  if (words.length !== REID.length || !words.every(fits)) return undefined;
  const stickers = solvedFacelets(3);
  REID.forEach((cell, word) => {
    placesIn(3)(cell).forEach((place, face) => (stickers[place] = words[word][face]));
  });
  return stickers;
}
