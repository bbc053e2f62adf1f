// What one chunk of text holds: a title, or tiles with perhaps a name before them and notes after.
import { cellsOf } from '@statespace/text/cells';
import type { BoardFormat } from './board.js';
import { rowsOf, tilesOf, wordsOf, type TileRows } from './rows.js';
import { holdsOneBoard } from './shape.js';
import { isFullSet } from './tiles.js';

export interface Content extends TileRows {
  readonly name?: string;
  /** What stands between its cells, if it is a record of a table. */
  readonly separator?: string;
  /** Whether the record has cells other than the name and the board. */
  readonly hasMoreCells?: boolean;
}

export const TITLE: Content = { rows: [], strays: [] };
export const SMALLEST_BOARD = 4;
/** Nothing but separators. */
export const EMPTY = /^[\s,;"']*$/;
/** `12.`, `12)`, `(12)`, or a number before a bracket or before a run of tiles. */
const NUMBER = /^(?:\(?(\d+)[.)]\s+|(\d+)\s+(?=\[|[\dxX_.*]{6,}$))(.+)$/;
const DATE = /\b(?:\d\d?\/\d\d?\/(?:19|20)\d\d|(?:19|20)\d\d\/\d\d?\/\d\d?)\b/;
const NAME = /^\{?([^:=[]+)[:=](.+)$/;

export function contentOf(text: string, format: BoardFormat): Content {
  const plain = rowsOf(text);
  const tiles = tilesOf(plain);
  if (tiles.length === 0) return TITLE;
  if (isFullSet(tiles, format.blank) && holdsOneBoard(plain.rows, format)) return plain;
  const named = labelled(text);
  if (named?.strays.length === 0) return named;
  return (
    inOneCell(text, format) ??
    named ??
    beforeResults(text, format) ??
    (plain.strays.length === 0 ? plain : (afterWords(text, format) ?? titleOr(plain, text)))
  );
}

function labelled(text: string): Content | undefined {
  const [, ...parts] = NUMBER.exec(text) ?? NAME.exec(text) ?? [];
  const [name, rest] = parts.filter((part) => part !== undefined);
  // In `123456780: 867254301` the first board is no name.
  if (rest === undefined || (!/\p{L}/u.test(name) && name.replace(/\D/g, '').length > 7))
    return undefined;
  const content = rowsOf(rest);
  // `Seed: 42` and `Date: 3/4/25` are titles.
  const isTiles = tilesOf(content).length > 2 || wordsOf(rest).length > 1;
  if (!isTiles || DATE.test(rest) || content.strays.length * 2 >= tilesOf(content).length)
    return undefined;
  return { ...content, name: unquoted(name) };
}

const unquoted = (cell: string) =>
  cell
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replaceAll('""', '"');

/** A record of a table, of which one cell is the board. A cell before that is its name. */
function inOneCell(text: string, format: BoardFormat): Content | undefined {
  let faulty: Content | undefined;
  for (const separator of ['\t', ';', ',']) {
    if (!text.includes(separator)) continue;
    const cells = filledCellsOf(text, separator);
    const contents = cells.map(rowsOf);
    const isLong = (content: TileRows) =>
      content.strays.length === 0 && tilesOf(content).length >= SMALLEST_BOARD;
    const isBoard = (content: TileRows) =>
      isLong(content) && isFullSet(tilesOf(content), format.blank);
    // A long number, such as a count of nodes, is a note. Any other list of tiles may be a row.
    const isList = (content: TileRows, at: number) =>
      isBoard(content) || (content.strays.length === 0 && wordsOf(cells[at]).length > 1);
    const lists = contents.filter(isList);
    if (cells.length < 2 || lists.length !== 1 || !isLong(lists[0])) continue;
    const at = contents.indexOf(lists[0]);
    const content = {
      ...lists[0],
      name: at > 0 ? cells[0].trim() : undefined,
      separator,
      hasMoreCells: cells.length > (at > 0 ? 2 : 1),
    };
    if (isBoard(content)) return content;
    faulty ??= content;
  }
  return faulty;
}

/** Columns between spaces, as papers print them: a name perhaps, the board in one word, and results. */
function beforeResults(text: string, format: BoardFormat): Content | undefined {
  if (!text.includes(' ') || !/\S{8}/.test(text)) return undefined;
  const cells = filledCellsOf(text, ' ');
  const contents = cells.map(rowsOf);
  const isBoard = (content: TileRows) =>
    tilesOf(content).length >= 8 && isFullSet(tilesOf(content), format.blank);
  const at = contents.findIndex(isBoard);
  if (at < 0 || at > 1 || at === cells.length - 1 || contents.slice(at + 1).some(isBoard))
    return undefined;
  const isResult = (cell: string) => wordsOf(cell).length === 1 || /^\d+(,\d{3})+$/.test(cell);
  if (!cells.slice(at + 1).every(isResult) || !holdsOneBoard(contents[at].rows, format))
    return undefined;
  return { ...contents[at], name: at > 0 ? cells[0].trim() : undefined, hasMoreCells: true };
}

export const filledCellsOf = (text: string, separator: string): string[] =>
  cellsOf(text, { separator, brackets: true }).filter((cell) => !EMPTY.test(cell));

const hasWord = (text: string) => /\p{L}{2}|[^\P{L}a-zA-Z]/u.test(text);

/** A name with no colon, as in `easy 1 2 3 …`. A lone letter may be a mistyped tile instead. */
function afterWords(text: string, format: BoardFormat): Content | undefined {
  const readings = [/^"?\p{L}[^\t,;[]*[\t,;]/u, /^\p{L}\S*\s/u].flatMap((pattern) => {
    const [name = ''] = pattern.exec(text) ?? [];
    const content = rowsOf(text.slice(name.length));
    const tiles = tilesOf(content);
    if (content.strays.length > 0 || tiles.length < SMALLEST_BOARD) return [];
    const separator = /[\t,;]$/.exec(name)?.[0];
    return { ...content, tiles, name: unquoted(name.slice(0, -1)), separator };
  });
  return (
    readings.find(
      ({ rows, tiles }) => isFullSet(tiles, format.blank) && holdsOneBoard(rows, format),
    ) ??
    // So many tiles after a word are a faulty board, where a few may be a year or a date.
    readings.find(({ name, tiles }) => hasWord(name) && tiles.length > 8)
  );
}

/** Mostly words make a title. Mostly tiles make a mistyped board, which must not be passed over. */
function titleOr(plain: TileRows, text: string): Content {
  const words = wordsOf(text);
  const tiles = wordsOf(text.replace(DATE, '')).length - plain.strays.length;
  const isMistypedRun = (word: string) => {
    const digits = word.replace(/\D/g, '').length;
    return (
      /^[^-:]+$/.test(word) && (digits > 6 || (words.length === 1 && digits * 2 > word.length))
    );
  };
  if (words.some(isMistypedRun)) return plain;
  const isTitle = tiles <= 0 || (hasWord(text) && tiles <= plain.strays.length);
  return isTitle ? TITLE : plain;
}
