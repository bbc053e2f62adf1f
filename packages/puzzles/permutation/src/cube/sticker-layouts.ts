// The ways in which a cube's stickers are laid out in a text: by named faces, as the drawn net, or
// simply in order, on one line or several.
import { InputError } from '@statespace/core';
import type { InstanceLine, Rows } from '../text/rows.js';
import { FACES, type Side } from './geometry.js';

export interface StickerLayout {
  /** The rows that it takes up. */
  readonly rows: readonly InstanceLine[];
  /** In the order of a facelet string. */
  readonly colours: readonly string[];
  /** Named faces and a net are no list of scrambles, whatever their letters. */
  readonly shape: 'faces' | 'net' | 'plain';
}

/** How the text from `first` on is laid out, if it is stickers. It takes no row from `rest`. */
export function layoutAt(first: InstanceLine, rest: Rows, side: Side): StickerLayout | undefined {
  const rowAt = (place: number) => (place === 0 ? first : rest.peek(place - 1));
  const due = 6 * side * side;
  // Rows of colours, up to a cube's worth with a label for each face.
  const rows: InstanceLine[] = [];
  for (let found = 0, row; found < due + 6 && (row = rowAt(rows.length)); rows.push(row)) {
    if (coloursIn(row.words).length === 0) break;
    found += coloursIn(row.words).length;
  }
  if (rows.length === 0) return undefined;
  const named = rows.findIndex(({ name }, place) => place > 0 && name !== undefined);
  const unnamed = named < 0 ? rows : rows.slice(0, named);
  return byFaces(rows, side) ?? asNet(unnamed, side) ?? inOrder(unnamed, due);
}

const COLOUR_NAME = /^(white|yellow|red|orange|green|blue|black|pink|purple|gr[ae]y)$/i;

/**
 * Colours are all letters, all digits, all symbols such as 🟥, or all names. `R2 U'` has none. Among
 * letters, a 0 or a ? is kept as a slip, to be reported.
 */
export function coloursIn(words: readonly string[]): string[] {
  if (words.some((word) => word.length > 2 && COLOUR_NAME.test(word))) return [...words];
  const signs = words
    .join('')
    .replaceAll('\ufe0f', '')
    .replace(/^'(.*)'$/, '$1');
  return /^([\p{L}0?]+|\d+|\p{So}+)$/u.test(signs) && !signs.includes('ʼ') ? [...signs] : [];
}

const FACE_NAMES = ['u|up|top', 'r|right', 'f|front', 'd|down|bottom', 'l|left', 'b|back'].map(
  (names) => new RegExp(`^(${names})$`, 'i'),
);
const faceCalled = (name = '') => FACES[FACE_NAMES.findIndex((names) => names.test(name))];

/** Whether the word names a colour or a face, or is a run of a few letters, as stickers are. */
export const isStickerWord = (word: string): boolean =>
  COLOUR_NAME.test(word) ||
  faceCalled(word) !== undefined ||
  /^([urfdlbwyog]+|[a-f]+)$/i.test(word) ||
  new Set(word).size <= Math.min(6, (word.length * 2) / 3);

/** Each face follows its name, as in `U: …` or `Up …`. They may come in any order. */
function byFaces(rows: readonly InstanceLine[], side: Side): StickerLayout | undefined {
  const perFace = side * side;
  const faces = new Map<string, string[]>();
  let taken = 0;
  while (faces.size < 6 && taken < rows.length) {
    const { name, words } = rows[taken++];
    const face = faceCalled(name ?? words[0]);
    const colours = coloursIn(name === undefined ? words.slice(1) : words);
    if (face === undefined || faces.has(face)) return undefined;
    if (name === undefined && colours.length !== perFace) return undefined;
    while (colours.length <= perFace - side && taken < rows.length && !rows[taken].name) {
      colours.push(...coloursIn(rows[taken++].words));
    }
    faces.set(face, colours);
  }
  // Six scrambles may be named after the faces too.
  const wrong = [...faces].filter(([, colours]) => colours.length !== perFace);
  if (faces.size < 6 || wrong.length > 2) return undefined;
  if (wrong.length > 0) {
    const [[face, { length }]] = wrong;
    throw new InputError(`the face ${face} needs ${perFace} stickers, but there are ${length}`);
  }
  const colours = [...FACES].flatMap((face) => faces.get(face)!);
  return { rows: rows.slice(0, taken), colours, shape: 'faces' };
}

/** U above the band L F R B, and D below it. */
function asNet(all: readonly InstanceLine[], side: Side): StickerLayout | undefined {
  const rows = all.slice(0, 3 * side);
  const lines = rows.map(({ words }) => coloursIn(words));
  const widthAt = (place: number) => (place >= side && place < 2 * side ? 4 * side : side);
  const slips = lines.map(({ length }, place) => Math.abs(length - widthAt(place)));
  if (rows.length < 3 * side || slips.reduce((sum, slip) => sum + slip) > 2) return undefined;
  const wrong = slips.findIndex((slip) => slip > 0);
  if (wrong >= 0) {
    throw new InputError(
      `this row of the net needs ${widthAt(wrong)} stickers, but there are ${lines[wrong].length}`,
      rows[wrong].line,
    );
  }
  const [up, band, down] = [0, 1, 2].map((part) => lines.slice(part * side, (part + 1) * side));
  const [left, front, right, back] = [0, 1, 2, 3].map((face) =>
    band.map((row) => row.slice(face * side, (face + 1) * side)),
  );
  return { rows, colours: [up, right, front, down, left, back].flat(2), shape: 'net' };
}

/** The rows that come nearest to `due` stickers, if they are equally long but for one slip. */
function inOrder(all: readonly InstanceLine[], due: number): StickerLayout {
  const lines: string[][] = [];
  let found = 0;
  for (const { words } of all) {
    const line = coloursIn(words);
    if (lines.length > 0 && found + line.length / 2 > due) break;
    lines.push(line);
    found += line.length;
  }
  const widths = lines.map(({ length }) => length).sort((a, b) => a - b);
  const usual = widths[widths.length >> 1];
  const isEven = widths.filter((width) => width !== usual).length <= 1;
  const areNearlyFaces = Math.abs(usual - due / 6) <= 2;
  const count = isEven && due % usual === 0 ? lines.length : isEven && areNearlyFaces ? 6 : 1;
  const rows = all.slice(0, count);
  return { rows, colours: rows.flatMap(({ words }) => coloursIn(words)), shape: 'plain' };
}
