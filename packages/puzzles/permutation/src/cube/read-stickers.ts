// Finds a cube's stickers in a text: on one line, a face or a row to a line, or as the drawn net.
// Face letters are moves too, so this file also decides which of the two a text holds.
import { InputError } from '@statespace/core';
import type { Dialect } from '../text/dialect.js';
import type { InstanceLine, Rows } from '../text/rows.js';
import { countsOf, fromFacelets, placesIn, solvedFacelets } from './facelets.js';
import { FACES, type Side } from './geometry.js';

export const stickerReader =
  (side: Side): NonNullable<Dialect['read']> =>
  (row, rest, notation) => {
    const reid = side === 3 ? reidStickers(row.words) : undefined;
    if (reid) return { form: "Reid's notation", pieces: piecesWith(reid) };

    const found = onSeveralRows(row, rest, side) ?? { rows: [row], colours: coloursIn(row) };
    const { rows, colours } = found;
    const areMoves = rows.every(({ words }) => words.every(notation.isMove));
    if (!lookLikeStickers(colours, rows, areMoves, side)) return undefined;
    try {
      const due = 6 * side * side;
      if (colours.length !== due) {
        throw new InputError(`this cube has ${due} stickers, but there are ${colours.length}`);
      }
      const pieces = piecesWith(colours);
      for (let taken = 1; taken < rows.length; taken++) rest.take();
      return { form: 'stickers', pieces, ...(rows[1]?.name && { name: undefined }) };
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

const COLOUR_NAME = /^(white|yellow|red|orange|green|blue|black|pink|purple|gr[ae]y)$/i;

/** Colours are all letters, all digits, all symbols such as 🟥, or all names. `R2 U'` has none. */
function coloursIn({ words }: InstanceLine): string[] {
  if (words.some((word) => COLOUR_NAME.test(word))) return [...words];
  const signs = words.join('').replaceAll('\ufe0f', '');
  return /^(\p{L}+|\d+|\p{So}+)$/u.test(signs) && !signs.includes('ʼ') ? [...signs] : [];
}

/**
 * Whether the text was meant as stickers, perhaps with a slip. Text that is also a scramble must come
 * closer to a cube's counts, the more it looks like one.
 */
function lookLikeStickers(
  colours: readonly string[],
  rows: readonly InstanceLine[],
  areMoves: boolean,
  side: Side,
): boolean {
  const perFace = side * side;
  const counts = countsOf(colours.map((colour) => colour.toUpperCase())).map(([, count]) => count);
  if (counts.length < 5) return false;
  const surplus = Math.abs(colours.length - 6 * perFace);
  if (!areMoves)
    return counts.length <= 8 && counts[0] >= 4 && colours.length >= 20 && !arePieces(rows);
  const isSpaced = rows.every(({ words }) => words.every((word) => word.length <= 2));
  const miscounted = counts.reduce(
    (sum, count, place) => sum + Math.abs(count - (place < 6 ? perFace : 0)),
    0,
  );
  if (isSpaced || rows.length > 1) return counts.length >= 6 && miscounted <= 2;
  const isOtherCube =
    counts.length === 6 && counts.every((n) => n === counts[0] && [4, 9, 16, 25].includes(n));
  return isOtherCube || (counts.length <= 7 && surplus <= perFace);
}

/** Numbered pieces with a slip among them, which have a message of their own. */
const arePieces = (rows: readonly InstanceLine[]) =>
  rows.some(
    ({ words }) =>
      words.some((word) => /^\d\d$/.test(word)) && words.some((word) => word.length === 1),
  );

/** A cube that begins at `first` and goes on below it. */
function onSeveralRows(first: InstanceLine, rest: Rows, side: Side) {
  /** The rows, if they have these numbers of colours. */
  function shaped(widths: readonly number[]): InstanceLine[] | undefined {
    const rows: InstanceLine[] = [];
    for (const width of widths) {
      const row = rows.length === 0 ? first : rest.peek(rows.length - 1);
      if (row === undefined || coloursIn(row).length !== width) return undefined;
      rows.push(row);
    }
    return rows;
  }
  const times = (count: number, width: number) => new Array<number>(count).fill(width);
  const areUnnamed = (rows: InstanceLine[]) => rows.slice(1).every(({ name }) => !name);

  const faces = shaped(times(6, side * side));
  const byName = [...FACES].flatMap((face) => faces?.find(({ name }) => name === face) ?? []);
  if (byName.length === 6) return { rows: byName, colours: byName.flatMap(coloursIn) };

  const rows = faces ?? shaped(times(6 * side, side));
  if (rows && areUnnamed(rows)) return { rows, colours: rows.flatMap(coloursIn) };

  const net = shaped([side, 4 * side, side].flatMap((width) => times(side, width)));
  if (net === undefined || !areUnnamed(net)) return undefined;
  const [up, band, down] = [0, 1, 2].map((part) =>
    net.slice(part * side, (part + 1) * side).map(coloursIn),
  );
  const [left, front, right, back] = [0, 1, 2, 3].map((face) =>
    band.map((row) => row.slice(face * side, (face + 1) * side)),
  );
  return { rows: net, colours: [up, right, front, down, left, back].flat(2) };
}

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
