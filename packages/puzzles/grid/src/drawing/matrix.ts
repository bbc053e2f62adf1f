// A map whose cells are numbers between separators, as spreadsheets and programs write it.
import { InputError } from '@statespace/core';
import { cellsOf } from '@statespace/text/cells';
import { cite, type Line } from '@statespace/text/reading';
import { numberIn, signOf, type Sign } from '../costs.js';

/** A row of a map, with one sign for each cell. */
export interface SignRow {
  readonly cells: string | readonly Sign[];
  readonly line: number;
}

const BRACKETS = /['[\](){}]/g;
const WORD = /[^\s,;"'[\](){}]+/g;
const GROUPED = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** What programs and spreadsheets write for a value that is missing. */
const MISSING = /^(-?nan|(np|math)\.nan|none|null|na|#?n\/a)$/i;
/** The rows that tell a matrix from a drawing. */
const SAMPLE = 20;

/** The runs of characters between separators, quotes and brackets. */
export const wordsOf = (content: string): string[] => content.match(WORD) ?? [];

const isCell = (word: string): boolean => word.length === 1 || !Number.isNaN(numberIn(word));

/** Whether the line is several numbers or single characters, with separators between them. */
export function isRowOfCells(content: string): boolean {
  const words = wordsOf(content);
  return words.length > 1 && words.every(isCell);
}

/** Left in a row, such a word would be read letter by letter, or make the row pass for a title. */
export function refuseMissingValue({ content, line }: Line): void {
  if (!/n[aou/]/i.test(content)) return;
  const isValue = (word: string) => MISSING.test(word) || isCell(word);
  // One line may hold several lists.
  for (const words of content.split(/[\])}]/).map(wordsOf)) {
    const column = words.findIndex((word) => MISSING.test(word));
    if (column < 0 || words.length < 2 || words[0] === '#' || !words.every(isValue)) continue;
    throw notANumber(words[column], column, line);
  }
}

export const notANumber = (word: string, x: number, line: number): InputError =>
  new InputError(
    `${cite(word)} in column ${x + 1} of the map is not a number; write one, as in 2.5`,
    line,
  );

/** Whether cells are separated, and some number among them is neither 0 nor 1. */
export function isMatrix(lines: readonly Line[]): boolean {
  const sample = lines.map(({ content }) => content).filter((row) => row.search(WORD) >= 0);
  sample.length = Math.min(sample.length, SAMPLE);
  const isSeparated = (row: string) => isRowOfCells(row) || /\d"?[,;\t]\s*"?\w/.test(row);
  if (sample.filter(isSeparated).length * 2 <= sample.length) return false;
  const isCost = (word: string) => ![0, 1, NaN].includes(numberIn(word));
  const isBits = (word: string) => /^[01]+$/.test(word);
  return lines.some(({ content }) => {
    if (!/[2-9∞]|[^\s,;"'[\](){}]{2}/.test(content)) return false;
    const words = wordsOf(content);
    // `1 10 1` holds a ten, but `0110 1001` is a row of a maze, written in groups.
    const areGroups =
      words.length === 1 ||
      words.some((word) => /^0[01]+$/.test(word)) ||
      sample.every((row) => wordsOf(row).every((word) => word.length > 1 && isBits(word)));
    return words.some((word) => isCost(word) && !(areGroups && isBits(word)));
  });
}

export function matrixOf(lines: readonly Line[]): SignRow[] {
  const plain = lines
    .map(({ content, line }) => ({ content: content.replace(BRACKETS, '').trim(), line }))
    .filter(({ content }) => content.search(WORD) >= 0);
  const separator = separatorOf(plain.slice(0, SAMPLE).map(({ content }) => content));
  const rows = plain.map(({ content, line }) => {
    const cells =
      separator === ' '
        ? content.split(/\s+/)
        : cellsOf(content.replace(/;$/, ''), { separator }).map((cell) => cell.trim());
    while (cells.at(-1) === '') cells.pop();
    if (cells.includes('')) throw new InputError('the row has an empty cell; fill it in', line);
    return { cells, line };
  });
  refuseThousands(rows, separator === ';' ? '.' : ',');
  const withPoint = (cell: string) => (cell.includes(',') ? cell.replace(/(\d),/, '$1.') : cell);
  return rows.map(({ cells, line }) => ({
    cells: cells.map((cell) => signOf(withPoint(cell))),
    line,
  }));
}

/** A comma comes last because it may be the decimal mark beside any other separator. */
function separatorOf(rows: string[]): string {
  const has = (pattern: RegExp) => rows.some((row) => pattern.test(row));
  if (has(/;./)) return ';';
  if (has(/[^,\s] *\t\s*[^,\s]/)) return has(/[^,\s] +[^,\s]/) ? ' ' : '\t';
  return has(/[^,\s] +[^,\s]/) ? ' ' : ',';
}

/** `mark` is not the usual decimal mark of such a file, so some number must show that it is one. */
function refuseThousands(rows: { cells: string[]; line: number }[], mark: string): void {
  const marked = rows.flatMap(({ cells, line }) =>
    cells.filter((cell) => cell.length > 1 && cell.includes(mark)).map((cell) => ({ cell, line })),
  );
  if (marked.length === 0 || !marked.every(({ cell }) => GROUPED.test(cell))) return;
  throw new InputError(
    `${cite(marked[0].cell)} may hold a decimal mark or a thousands mark; write it as ` +
      `${marked[0].cell.replace(mark, '')} or as ${marked[0].cell.replace(mark, '.')}0`,
    marked[0].line,
  );
}
