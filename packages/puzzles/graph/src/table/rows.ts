// A table's text as rows of cells.
import { InputError } from '@statespace/core';
import { rowAt } from '@statespace/text/cells';
import { linesOf, type Line } from '@statespace/text/reading';
import { tidyName } from '../graph.js';

export interface TableRow {
  /** The cells from the table's first column up to the row's last cell that holds something. */
  readonly cells: string[];
  readonly line: number;
  /** A quoted cell may hold line ends. */
  readonly lastLine: number;
  /** Whether it begins with `#` and a space, outside quotes. `#1` alone may be a name. */
  readonly isComment: boolean;
}

/** As a delimiter: any run of spaces and tabs. */
export const SPACES = ' ';

export const asLine = ({ cells, line }: TableRow): Line => ({ content: cells.join(', '), line });

/** The first column of the table, as its last rows show it. One of them may have lost its first cell. */
export function marginOf(rows: TableRow[]): number {
  const margins = rows
    .slice(-3)
    .filter(({ cells }) => cells.filter(Boolean).length > 1)
    .map(({ cells }) => cells.findIndex(Boolean));
  return margins.sort((a, b) => a - b)[(margins.length - 1) >> 1] ?? 0;
}

type Visit = (row: TableRow, hasBadQuotes: boolean) => void;

/** Calls `visit` for each row that holds something. It stops after `most` of them. */
function scan(text: string, separator: string, most: number, visit: Visit): void {
  const format = { separator };
  for (let start = 0, line = 1, seen = 0; start < text.length && seen < most;) {
    const { cells: typed, end, hasBadQuotes } = rowAt(text, start, format);
    let lastLine = line;
    for (const cell of typed) if (cell.includes('\n')) lastLine += cell.split('\n').length - 1;
    const cells = typed.map(tidyName);
    while (cells.at(-1) === '') cells.pop();
    if (cells.length > 0) {
      const isComment = text[start] === '#' && (/^#+( |$)/.test(cells[0]) || cells.length === 1);
      visit({ cells, line, lastLine, isComment }, hasBadQuotes);
      seen++;
    }
    start = end;
    line = lastLine + 1;
  }
}

/** What networkx writes after an edge: `{}`, or `{'weight': 2}`. */
const ATTRIBUTE = /^\{(?:'(?:weight|cost|distance|length)': ([^,]+))?\}$/;

export function wordsOf(content: string): string[] {
  return (content.match(/"[^"]+"(?!\S)|(?<=\s)\{[^{}]*\}|\S+/g) ?? []).map((word) => {
    if (word[0] === '{') return word.replace(ATTRIBUTE, (_, cost = '1') => cost);
    return tidyName(word[0] === '"' ? word.replace(/^"(.+)"$/, '$1') : word);
  });
}

/** The rows that hold something. Lines must end in `\n`. */
export function rowsOf(text: string, delimiter: string): TableRow[] {
  const rows: TableRow[] = [];
  if (delimiter === SPACES) {
    for (const { content, line } of linesOf(text)) {
      const cells = wordsOf(content.replace(/(?<=\S)\s+#(\s.*|$)/, ''));
      const isComment = /^\s*(#+|%+)(\s|$|\S*$)/.test(content);
      if (cells.length > 0) rows.push({ cells, line, lastLine: line, isComment });
    }
    return rows;
  }
  scan(text, delimiter, Infinity, (row, hasBadQuotes) => {
    if (hasBadQuotes) {
      throw new InputError('a quoted cell does not end at its closing quote', row.line);
    }
    rows.push(row);
  });
  return rows;
}

/** The first rows, as far as their quotes make sense with this delimiter. */
export function firstRowsOf(text: string, delimiter: string): TableRow[] {
  const rows: TableRow[] = [];
  scan(text, delimiter, 100, (row, hasBadQuotes) => void (hasBadQuotes || rows.push(row)));
  return rows;
}
