// From the lines of a drawing to a rectangle of characters, one for each cell.
import { InputError } from '@statespace/core';
import { cite, linesOf, type ReadReport, type Line } from '@statespace/text/reading';
import { checkSize, LONGEST_SIDE } from '../map.js';

export const MARKS = { start: 'SAP', goal: 'GBE', 'start and goal': '*' } as const;

const SIZE_LINE = /^\s*(\d+)(?:(?:\s*[x×,;]\s*|\s+)(\d+))?[\s,;]*$/;
/** A line of words above the maze. It is left unused, so the user is told that it was skipped. */
const TITLE = /^"?\p{L}\p{Ll}{2}[^=#%]*$/u;
/** What stands between the cells of a list of lists, or of a spreadsheet. */
const BETWEEN_CELLS = /^\s*\w+\s*=|[\s,;"'[\](){}]/g;
/** As NumPy saves a 0 or a 1. */
const FLOAT = /\b([01])(?:\.0*)?(?:e[+-]0+)?(?![\w.])/gi;

/** It has a word, or a space and something that is no terrain. A row can look so too: `# A #`. */
export const looksLikeComment = (content: string): boolean =>
  /^\s*#/.test(content) && /\p{Ll}{2}|^\s*#+\s.*[^.GSW@OT#*/\s]/u.test(content);

/** The rows, all of one length. `walls` are the characters that the user named as walls. */
export function rowsOf(text: string, walls: string, report: ReadReport): Line[] {
  const all = linesIn(text);
  // With named walls, any letters may be a row.
  const top = walls
    ? 0
    : all.findIndex(({ content }) => content.trim() !== '' && !TITLE.test(content));
  const lines = withoutComments(all.slice(Math.max(top, 0)), report).flatMap(
    ({ content, line }) => {
      report.use(line);
      const parts = walls.includes('/') ? [content] : content.split(/ \/ |\/|(?<=\]),?\s*(?=\[)/);
      return parts.map((part) => ({ content: part, line }));
    },
  );
  const sizeLines = takeSizeLines(lines);
  const cells = withoutSeparators(lines, walls);
  const filled = cells.filter(({ content }) => content.trim() !== '');
  if (filled.length === 0) throw new InputError('the map is empty');
  const trimmed = filled.map(({ content, line }) => ({ content: content.trim(), line }));
  const rows = hasSpacesForFloor(filled, trimmed) ? squared(cells, filled, report) : trimmed;
  rows.forEach(({ content, line }, at) => checkSize(content.length, at + 1, line));
  checkSizeLines(sizeLines, rows);
  return rows;
}

function linesIn(text: string): Line[] {
  const lines: Line[] = [];
  for (const { content, line } of linesOf(text.replace(/^\ufeff/, ''))) {
    if (line > 16 * LONGEST_SIDE)
      throw new InputError(`a map has at most ${LONGEST_SIDE} rows`, line);
    const narrow = content.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
    lines.push({ content: narrow.replace(/[^\S\t ]|(?<=^\t{0,8})\t/g, ' '), line });
  }
  return lines;
}

/** A line as wide as the maze is a row. So is any line inside it that is not a sentence. */
function withoutComments(lines: Line[], report: ReadReport): Line[] {
  const isPlain = ({ content }: Line) =>
    content.trim() !== '' && !looksLikeComment(content) && !/^[\d\s]*[2-9][\d\s]*$/.test(content);
  const [first, last] = [lines.findIndex(isPlain), lines.findLastIndex(isPlain)];
  const width = lines[first]?.content.trim().length;
  const hasSpaces = lines.some((each) => isPlain(each) && /[#%] | [#%]/.test(each.content.trim()));
  return lines.filter((each, at) => {
    const content = each.content.trim();
    if (!looksLikeComment(content)) return true;
    const isSentence = /^#+\s.*\p{Ll}{2}/u.test(content) && !content.endsWith('#');
    const isInside = at > first && at < last;
    const isAsWide = content.length === (width ?? content.length);
    const isDrawn = /^[#\s.SGABEP]*$/.test(content) && (isAsWide || hasSpaces);
    const isRow = isSentence
      ? isInside && isAsWide
      : isInside || isDrawn || (isAsWide && content.endsWith('#'));
    if (!isRow) report.comment(each, !isSentence || isAsWide || isInside);
    return isRow;
  });
}

/** One line or two of numbers before the rows. `1 0` above `0 0` is a row. */
function takeSizeLines(lines: Line[]): Line[] {
  const filled = lines.filter(({ content }) => content.trim() !== '');
  const cellsIn = ({ content }: Line) => content.replace(BETWEEN_CELLS, '');
  const isSize = (line: Line, next?: Line) =>
    next !== undefined &&
    SIZE_LINE.test(line.content) &&
    !/^\s*(0|\d{5,}\s*$)/.test(line.content) &&
    !(
      /^\d+$/.test(cellsIn(next)) &&
      cellsIn(line).length === cellsIn(next).length &&
      /^[01]+$/.test(cellsIn(line))
    );
  if (!filled[0] || !isSize(filled[0], filled[1])) return [];
  const isPair =
    [0, 1].every((at) => /^\s*\d+\s*$/.test(filled[at].content)) && isSize(filled[1], filled[2]);
  const taken = filled.slice(0, isPair ? 2 : 1);
  lines.splice(0, lines.indexOf(taken.at(-1)!) + 1);
  return taken;
}

/** Courses differ on whether the height or the width comes first. One number is the height. */
function checkSizeLines(lines: Line[], rows: Line[]): void {
  const said = lines.flatMap(({ content }) => content.match(/\d+/g)!.map(Number));
  const [height, width] = [rows.length, rows[0].content.length];
  if (['', `${height}`, `${height},${width}`, `${width},${height}`].includes(said.join())) return;
  throw new InputError(
    `${cite(said.join(' '))} is neither a row nor the size of this map, which is ${width} wide and ${height} high`,
    lines[0].line,
  );
}

/** Rows of 0 and 1 may be set out in any way; other cells, with one separator between each two. */
function withoutSeparators(lines: Line[], walls: string): Line[] {
  const filled = lines.map(({ content }) => content.trim()).filter(Boolean);
  const most = (pattern: RegExp) =>
    filled.filter((row) => pattern.test(row)).length * 2 > filled.length;
  const isSeparated =
    filled.some((row) => /[01].*[01]/.test(row)) ||
    most(/^[^,;\t]*([,;\t][^,;\t]+)+[,;]?$/) ||
    ((most(/^\S( \S)+$/) || isInColumns(filled)) && drawsItsFloor(filled, walls));
  if (!isSeparated) return lines;
  return lines.map(({ content, line }) => {
    if (/(^|[,;])\s*[,;]/.test(content.slice(0, content.search(/\w\W*$/) + 1)))
      throw new InputError('the row has an empty cell; fill it in', line);
    return { content: content.replace(FLOAT, '$1').replace(BETWEEN_CELLS, ''), line };
  });
}

/** Whether single characters stand one above another, with only spaces between the columns. */
function isInColumns(rows: string[]): boolean {
  const [first, ...others] = rows.map((row) => row.replace(/\S/g, 'x'));
  return others.length > 0 && /^x( +x){2,}$/.test(first) && others.every((row) => row === first);
}

/** Whether some character other than a space is floor, so that spaces need not be. */
function drawsItsFloor(rows: string[], walls: string): boolean {
  const notFloor = ` @${walls}${Object.values(MARKS).join('')}`;
  const isFloor = (char: string) => (walls ? !notFloor.includes(char) : char === '.');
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
