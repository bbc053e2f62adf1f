// A spreadsheet's text as rows of cells.
import { InputError } from '@statespace/core';
import Papa from 'papaparse';
import { tidyName } from './graph.js';

export interface Row {
  /** The cells from the table's first column up to the row's last cell that holds something. */
  readonly cells: string[];
  readonly line: number;
  /** Whether it begins with `#` and a space, outside quotes. `#1` alone may be a name. */
  readonly isComment: boolean;
}

/** Calls `visit` for each row that holds something. It stops after `most` of them. */
function scan(
  text: string,
  delimiter: string,
  most: number,
  visit: (row: Row, hasBadQuotes: boolean) => void,
): void {
  let line = 1;
  let seen = 0;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines at once, even to read a few.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      // Papa takes a quote after a space, as in `A, "B"`, for part of the cell.
      const cells = data.map((cell) => tidyName(cell.replace(/^\s+"([^"]*)"\s*$/, '$1')));
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > 0 || errors.length > 0) {
        const isComment = text[start] === '#' && (/^#+( |$)/.test(cells[0]) || cells.length === 1);
        visit({ cells, line, isComment }, errors.length > 0);
        if (++seen === most) parser.abort();
      }
      start = meta.cursor;
      line++;
      for (const cell of data) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    },
  });
}

/** The rows that hold something. Lines must end in `\n`. */
export function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  scan(text, delimiter, Infinity, (row, hasBadQuotes) => {
    if (hasBadQuotes) {
      throw new InputError('a quoted cell does not end at its closing quote', row.line);
    }
    rows.push(row);
  });
  return rows;
}

/** The first rows, as far as their quotes make sense with this delimiter. */
export function firstRowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  scan(text, delimiter, 100, (row, hasBadQuotes) => void (hasBadQuotes || rows.push(row)));
  return rows;
}
