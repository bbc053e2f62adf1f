// From the lines of a drawing to a rectangle, with one sign for each cell.
import { InputError } from '@statespace/core';
import { isFence, linesOf, type ReadReport, type Line } from '@statespace/text/reading';
import { checkSize, LONGEST_SIDE } from '../map.js';
import { drawingOf } from './characters.js';
import { USUAL, type NamedSigns } from './legend.js';
import {
  isMatrix,
  isRowOfCells,
  matrixOf,
  refuseMissingValue,
  wordsOf,
  type SignRow,
} from './matrix.js';
import { checkSizeLines, SIZE_LINE, takeSizeLines } from './size-lines.js';

/** What a program has before its list of rows: `maze =`, `int maze[2][3] =`, `np.array(`. */
const DECLARATION =
  /^\s*(?:[a-z_][\w .:<>[\]]{0,80}=\s*(?=[\w.]*[[({]|$))?(?:[a-z_][\w.]*\((?=\[))?/i;
/** Between the rows on one line: a slash, or the gap between two lists. */
const BETWEEN_ROWS = / \/ |\/|(?<=[\]})]),?\s*(?=[[{(])/;
/**
 * A line of words above the maze, or Excel's `sep=;`. It is left unused, so the user is told that it
 * was skipped. A line with three cells of numbers is a faulty row instead.
 */
const TITLE = /^sep=.$|^(?!.*\d[,;\t][\d.]+[,;\t]\d)"?\p{L}\p{Ll}{2}[^=#%]*$/u;
/** Whether `#` comes before a word, or before a space and a stray character. `# A #` may be a row too. */
export const looksLikeComment = (content: string): boolean =>
  /^\s*#/.test(content) && /\p{Ll}{2}|^\s*#+\s.*[^.GSW@OT#*/\s]/u.test(content);

/** The rows of the map. Those of a drawing whose floor is spaces are made equally long. */
export function rowsOf(
  text: string,
  { walls = '', costs }: NamedSigns,
  report: ReadReport,
): SignRow[] {
  const named = walls + [...costs.keys()].filter((sign) => typeof sign === 'string').join('');
  const isDrawn = (content: string) =>
    content.split('').every((char) => USUAL.includes(char) || named.includes(char) || char === '/');
  const all = linesIn(text).filter(({ content }) => named.includes('`') || !isFence(content));
  if (/\d/.test(text)) all.forEach(refuseMissingValue);
  const isTitle = ({ content }: Line) =>
    content.trim() === '' || (TITLE.test(content) && !isDrawn(content) && !isRowOfCells(content));
  // With named walls any letters may be a row, unless the map is in digits.
  const top = /\D/.test(walls) ? 0 : all.findIndex((line) => !isTitle(line));
  const isOneList = text.indexOf('[') === text.lastIndexOf('[');
  const lines = withoutComments(all.slice(Math.max(top, 0)), isDrawn, report).flatMap(
    ({ content, line }) => {
      report.use(line);
      const parts = rowsOnLine(content, named, isOneList);
      return parts.map((part) => ({ content: part, line }));
    },
  );
  const sizeLines = takeSizeLines(lines);
  const rows = isMatrix(lines) ? matrixOf(lines) : drawingOf(lines, walls, named, report);
  rows.forEach(({ cells, line }, at) => checkSize(cells.length, at + 1, line));
  checkSizeLines(sizeLines, rows[0].cells.length, rows.length);
  return rows;
}

/** A single list holds rows if it is MATLAB's `[1 9; 1 1]`, or has strings, as `["S.", ".G"]` does. */
function rowsOnLine(content: string, named: string, isOneList: boolean): string[] {
  if (named.includes('/')) return [content];
  if (/[({]/.test(named)) return content.split('/');
  if (isOneList && /^\s*\[[^;]*\w[ ,]+\w.*;.*\]/.test(content)) return content.split(';');
  if (isOneList && /^\s*\[\s*["'][^"']{2}/.test(content)) return content.split(/(?<=["'])[,/]/);
  return content.split(BETWEEN_ROWS);
}

function linesIn(text: string): Line[] {
  const lines: Line[] = [];
  for (const { content, line } of linesOf(text.replace(/^\ufeff/, ''))) {
    if (line > 16 * LONGEST_SIDE)
      throw new InputError(`a map has at most ${LONGEST_SIDE} rows`, line);
    const narrow = content.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
    const spaced = narrow
      .replace(/[^\S\t ]/g, ' ')
      .replace(/^\t{1,9}/, (tabs) => ' '.repeat(tabs.length));
    const isCode = /[[({]|=\s*$/.test(spaced);
    lines.push({
      content: isCode
        ? spaced.replace(DECLARATION, (found) => (found.trim() ? '' : found))
        : spaced,
      line,
    });
  }
  return lines;
}

/**
 * A line that begins with `#` may be a comment or a row that begins with a wall. It is a row if it is
 * as wide as the maze, or if it stands inside the maze and is not a sentence.
 */
function withoutComments(
  lines: Line[],
  isDrawn: (content: string) => boolean,
  report: ReadReport,
): Line[] {
  const isPlain = ({ content }: Line) =>
    content.trim() !== '' &&
    !looksLikeComment(content) &&
    !(SIZE_LINE.test(content) && /[2-9]/.test(content));
  const [first, last] = [lines.findIndex(isPlain), lines.findLastIndex(isPlain)];
  const width = lines[first]?.content.trim().length;
  const cellsInRow = wordsOf(
    (lines[last] ?? lines.findLast(({ content }) => isRowOfCells(content)))?.content ?? '',
  ).length;
  const hasSpaces = lines.some((each) => isPlain(each) && /[#%] | [#%]/.test(each.content.trim()));
  return lines.filter((each, at) => {
    const content = each.content.trim();
    if (!looksLikeComment(content)) return true;
    if (isRowOfCells(content) && wordsOf(content).length === cellsInRow) return true;
    if (!/\s/.test(content) && isDrawn(content)) return true;
    const isSentence = /^#+\s.*\p{Ll}{2}/u.test(content) && !content.endsWith('#');
    const isInside = at > first && at < last;
    const isAsWide = content.length === (width ?? content.length);
    const isSparseRow = hasSpaces && /^[#\s.SGABEP]*$/.test(content);
    const isFullRow = isAsWide && isDrawn(content) && !/^#+ [\d ]+$/.test(content);
    const isRow = isSentence
      ? isInside && isAsWide
      : isInside || isSparseRow || isFullRow || (isAsWide && content.endsWith('#'));
    if (!isRow) report.comment(each, !isSentence || isAsWide || isInside);
    return isRow;
  });
}
