// Reads text that should be nothing but tiles, whatever stands between them.
import { isFullSet } from './tiles.js';

/** Tiles as they were grouped. Whatever is not a tile holds its place as NaN. */
export interface TileRows {
  readonly rows: number[][];
  /** The words that are not tiles. */
  readonly strays: string[];
  /** Whether only commas, semicolons or spaces make the groups, so that they may not be rows. */
  readonly loose?: boolean;
}

const WORD = /[^\s,;"'[({/|\])}]+/g;
const ROW_END = /[/|\])}]/;
const BLANK = /^(?:[xX]{1,2}|[_.*]+|-1)$/;
/** Whole numbers as NumPy and spreadsheets may save them: `7.0`, `7.000e+00`. */
const FLOAT = /^\d{1,5}(?:\.0+|(?:\.\d+)?e\+0\d)$/i;
const RUN_OF_TILES = /^[\dxX_.*]{2,}$/;
/** Tiles can run together only while each is one digit. */
const LONGEST_RUN = 10;

export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

export const tilesOf = ({ rows }: Pick<TileRows, 'rows'>): number[] =>
  rows.length === 1 ? rows[0] : ([] as number[]).concat(...rows);

export function rowsOf(typed: string): TileRows {
  const list = plainList(typed);
  if (list) return { rows: [list], strays: [] };
  const lettered = hexadecimalRows(typed);
  if (lettered) return { rows: lettered, strays: [] };
  const text = typed.includes('-') && isHyphenated(typed) ? typed.replaceAll('-', ' ') : typed;
  const groups = groupsOf(text, ROW_END);
  if (groups.length > 1) {
    if (groups.some((words) => words.length > 1)) return read(groups.map(apart));
    // One word between each pair of bars is a row such as 123, or else a cell of a ruled table.
    const runs = groups.flat();
    const rows = read(groups.map(apart));
    const isDrawn =
      runs.every((run) => RUN_OF_TILES.test(run)) &&
      (text.includes('/') || runs.some((run) => run.length > 2) || isFullSet(tilesOf(rows), true));
    return isDrawn ? rows : read([runs]);
  }
  const [words = []] = groups;
  if (words.length === 1) return read([apart(words)]);
  if (words.length === 2 && words.every((word) => word.length > 7)) {
    return read(words.map((run) => apart([run])));
  }
  if (areRuns(words)) return { ...read(words.map((run) => [...run])), loose: true };
  for (const separator of [';', ',', '\t']) {
    if (!text.includes(separator)) continue;
    const rows = groupsOf(text, separator);
    if (rows.length > 1 && rows.every((row) => row.length > 1)) {
      return { ...read(rows), loose: true };
    }
  }
  return read([words]);
}

/** `1-2-3`, but not a date such as `3-4-25` or `2025-03-04`. */
const isHyphenated = (text: string): boolean =>
  /^[\s"'[(]*[\dxX_]{1,3}(?:(?:-| - |\s*[/|]\s*)[\dxX_]{1,3})+[\s"'\])]*$/.test(text) &&
  !/^\W*\d\d?-\d\d?-[2-9]\d\W*$/.test(text);

/**
 * A short cut for the lines of most large files: `1 2 3`, `1,2,3` or `123`. Without it, reading
 * 100,000 eight-puzzles takes 1.3 times as long.
 */
function plainList(text: string): number[] | undefined {
  const isRun = /^\d{1,10}$/.test(text);
  if (!isRun && !/^\d\d?(?:(?: +\d\d?)+|(?:,\d\d?)+)$/.test(text)) return undefined;
  const tiles: number[] = [];
  for (let at = 0, isInTile = false; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0) tiles.push(isInTile ? tiles.pop()! * 10 + digit : digit);
    isInTile = digit >= 0 && !isRun;
  }
  return tiles;
}

/** `123456789ABCDE0F`, with A to F for 10 to 15. Only a whole board is read so, never a word. */
function hexadecimalRows(text: string): number[][] | undefined {
  if (!/a/i.test(text) || !/^[\da-fx_.*\s,;"'[\]()/|]{11,100}$/i.test(text)) return undefined;
  const tileOf = (char: string) => (BLANK.test(char) ? 0 : parseInt(char, 16));
  const groups = groupsOf(text, ROW_END);
  const areRows = groups.length === 1 && groups[0].every((word) => word.length > 1);
  const runs = areRows ? groups[0] : groups.map((words) => words.join(''));
  const rows = runs.map((run) => [...run].map(tileOf));
  return isFullSet(tilesOf({ rows }), true) ? rows : undefined;
}

function groupsOf(text: string, separator: RegExp | string): string[][] {
  return text
    .split(separator)
    .map(wordsOf)
    .filter((words) => words.length > 0);
}

/** A row that is one word, as in `4x6`, has a tile for each character. */
function apart(words: string[]): string[] {
  const [word] = words;
  const isRun = words.length === 1 && word.length <= LONGEST_RUN && RUN_OF_TILES.test(word);
  return isRun ? [...word] : words;
}

/** Whether the words are rows, as in `123 456 780`, rather than tiles of three digits. */
function areRuns(words: string[]): boolean {
  if (words.length === 0 || !words.every((w) => w.length > 2 && RUN_OF_TILES.test(w))) return false;
  const all = words.join('');
  return all.length <= LONGEST_RUN && new Set(all).size >= all.length - 1;
}

function read(groups: string[][]): TileRows {
  const strays: string[] = [];
  const tileOf = (word: string): number => {
    const digit = word.charCodeAt(0) - 48;
    if (word.length === 1 && digit >= 0 && digit <= 9) return digit;
    if (word.length <= LONGEST_RUN && /^\d+$/.test(word)) return Number(word);
    if (BLANK.test(word)) return 0;
    if (FLOAT.test(word) && Number.isInteger(Number(word))) return Number(word);
    strays.push(word);
    return NaN;
  };
  return { rows: groups.map((words) => words.map(tileOf)), strays };
}
