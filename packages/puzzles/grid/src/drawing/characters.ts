// A map whose cells are single characters, with or without quotes and separators between them.
import { InputError } from '@statespace/core';
import type { Line, ReadReport } from '@statespace/text/reading';
import { checkSize } from '../map.js';
import { MARKS } from './legend.js';
import type { SignRow } from './matrix.js';

/** What stands between the cells of a list of lists, or of a spreadsheet. */
const BETWEEN_CELLS = /[\s,;"'[\](){}]/g;
/** A cell of floor in a list of characters, such as `['#', ' ']`. */
const QUOTED_SPACE = /(?<=^|[,;[{]\s?)(["']) \1/g;
/** As NumPy saves a 0 or a 1. */
const FLOAT = /\b([01])(?:\.0*)?(?:e[+-]0+)?(?![\w.])/gi;

/** `named` has every character to which an option gives a meaning, `walls` among them. */
export function drawingOf(
  lines: Line[],
  walls: string,
  named: string,
  report: ReadReport,
): SignRow[] {
  const cells = withoutSeparators(withoutQuotes(lines, named), walls, named);
  const filled = cells.filter(({ content }) => content.trim() !== '');
  if (filled.length === 0) throw new InputError('the map is empty');
  const trimmed = filled.map(({ content, line }) => ({ content: content.trim(), line }));
  const rows = hasSpacesForFloor(filled, trimmed) ? squared(cells, filled, report) : trimmed;
  return rows.map(({ content, line }) => ({ cells: content, line }));
}

/** A program's list of strings, or a column that a spreadsheet has quoted, is a row to each string. */
function withoutQuotes(lines: Line[], named: string): Line[] {
  const filled = lines.filter(({ content }) => !/^[\s,;[\]{}]*$/.test(content));
  const strings = filled.map(({ content }) => /^[\s[{]*(["'])([^"']*)\1[\s,;\]}]*$/.exec(content));
  if (/["']/.test(named) || filled.length === 0 || strings.includes(null)) return lines;
  return filled.map(({ line }, at) => ({ content: strings[at]![2], line }));
}

/** Rows of 0 and 1 may be set out in any way; other cells, in brackets or with a separator between them. */
function withoutSeparators(lines: Line[], walls: string, named: string): Line[] {
  const filled = lines.map(({ content }) => content.trim()).filter(Boolean);
  const has = (pattern: RegExp) => filled.some((row) => pattern.test(row));
  const most = (pattern: RegExp) =>
    filled.filter((row) => pattern.test(row)).length * 2 > filled.length;
  const isSeparated =
    (has(/[01].*[01]/) && !has(/[2-9]/) && has(/[\s,;"'[\](){}]/)) ||
    (most(/^[[({]|^[\]})][\s,;\]})]*$/) && !/[[({]/.test(named)) ||
    most(/^[^,;\t]*([,;\t][^,;\t]+)+[,;]?$/) ||
    ((most(/^\S( \S)+$/) || isInColumns(filled)) && drawsItsFloor(filled, walls, named));
  if (!isSeparated) return lines;
  return lines.map(({ content, line }) => {
    if (/(^|[,;])\s*[,;]/.test(content.slice(0, content.search(/\w\W*$/) + 1)))
      throw new InputError('the row has an empty cell; fill it in', line);
    const plain = content.replace(FLOAT, '$1').replace(QUOTED_SPACE, '.');
    return { content: plain.replace(BETWEEN_CELLS, ''), line };
  });
}

/** Whether single characters stand one above another, with only spaces between the columns. */
function isInColumns(rows: string[]): boolean {
  const shapeOf = (row: string) => row.replace(/\S/g, 'x');
  const first = shapeOf(rows[0] ?? '');
  return (
    rows.length > 1 && /^x( +x){2,}$/.test(first) && rows.every((row) => shapeOf(row) === first)
  );
}

/** Whether some character other than a space is floor, so that spaces need not be. */
function drawsItsFloor(rows: string[], walls: string, named: string): boolean {
  const notFloor = ` @${walls}${Object.values(MARKS).join('')}`;
  const isFloor = (char: string) =>
    walls ? !notFloor.includes(char) : char !== ' ' && `.1${named}`.includes(char);
  return rows.some((row) => [...row].some(isFloor));
}

/** Spaces that only stand around a rectangle are its margin. */
function hasSpacesForFloor(rows: Line[], trimmed: Line[]): boolean {
  if (trimmed.some(({ content }) => content.includes(' '))) return true;
  const isRectangle = (lines: Line[]) =>
    lines.every(({ content }) => content.length === lines[0].content.length);
  return !isRectangle(trimmed) && isRectangle(rows);
}

/** Where spaces are floor, those round the drawing are a margin, and an editor may have cut rows short. */
function squared(lines: Line[], filled: Line[], report: ReadReport): Line[] {
  const margin = filled.reduce(
    (least, { content }) => Math.min(least, content.search(/\S/)),
    Infinity,
  );
  const end = filled.reduce((most, { content }) => Math.max(most, content.trimEnd().length), 0);
  checkSize(end - margin, filled.length, filled[0].line);
  const isWalledIn = filled.every(({ content }) =>
    /^([^\s.\w]).*\1$/.test(content.slice(margin, end)),
  );
  if (!isWalledIn && (margin > 0 || filled.every(({ content }) => content.length > end))) {
    report.note(
      'took the spaces beside the maze for a margin; write them as dots if they are floor',
      filled[0].line,
    );
  }

  const [top, bottom] = [lines.indexOf(filled[0]), lines.indexOf(filled.at(-1)!)];
  return lines.flatMap(({ content, line }, at) => {
    const isInside = at > top && at < bottom;
    if (content.trim() === '') {
      if (isInside ? isWalledIn : content.length !== end) return [];
      if (content.length < end) {
        throw new InputError(
          'an empty line inside the maze may be a row of floor; fill it with spaces, or remove it',
          line,
        );
      }
    } else if (content.length < end) {
      report.note('the row is short, so it was filled up with floor', line);
    }
    return { content: content.padEnd(end).slice(margin, end), line };
  });
}
