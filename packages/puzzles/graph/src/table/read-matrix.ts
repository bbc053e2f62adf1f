import { InputError } from '@statespace/core';
import { cite, type ReadReport } from '@statespace/text/reading';
import type { GraphBuilder, Reading } from '../builder.js';
import { costFrom, isNumber } from '../numbers.js';
import { isHeader } from './headings.js';
import { asLine, marginOf, SPACES, type TableRow } from './rows.js';
import { decimalMarks, type Table } from './table.js';

export interface Matrix {
  /** The place among the rows of the one that names the columns. */
  readonly top: number;
  /** The column that names the rows. */
  readonly side: number;
  readonly names: string[];
}

const NO_EDGE = /^(|[-–—]|inf|infinity|∞)$/i;

/** A matrix has a row of names, most of which begin one of the rows of costs below it. */
export function matrixIn(rows: TableRow[]): Matrix | undefined {
  const side = marginOf(rows);
  for (const [top, { cells }] of rows.slice(0, 10).entries()) {
    if (rows.length - top > 2 * cells.length + 1) continue;
    const below = rows.slice(top + 1);
    const corner = cells[side];
    const hasCorner = corner !== below[0]?.cells[side];
    const names = cells.slice(hasCorner ? side + 1 : side);
    // `1,2,3` above `2,3,4` and `3,1,5` is three edges.
    const couldBeEdge = corner !== '' && isNumber(cells.at(-1)!) && names.length < 3;
    if (names.length < 2 || couldBeEdge || (hasCorner && isNumber(corner))) continue;
    const unseen = new Set(names);
    const fitting = below.filter(
      ({ cells }) =>
        (hasCorner || cells.length === side + names.length + 1) &&
        cells.slice(side + 1).every((cell) => isNumber(cell) || NO_EDGE.test(cell)) &&
        unseen.delete(cells[side]),
    );
    if (fitting.length * 2 > names.length) return { top, side, names };
  }
  return undefined;
}

export function readMatrix(
  table: Table,
  { top, side, names }: Matrix,
  builder: GraphBuilder,
  report: ReadReport,
): Reading {
  const header = table.rows[top];
  const rows = table.rows.slice(top + 1);
  for (const row of table.rows.slice(0, top)) report.skip(asLine(row), 'a title');
  for (const name of names) {
    if (builder.nodes.has(name))
      throw new InputError(`two columns are named ${cite(name)}`, header.line);
    builder.addNode(name, header.line);
  }
  const markOf = decimalMarks(table, rows, (at) => at > side);
  const unseen = new Set(names);
  for (const { cells, line } of rows) {
    const [from = '', ...costs] = cells.slice(side);
    if (!unseen.delete(from) || cells.slice(0, side).some(Boolean)) {
      const fault = builder.nodes.has(from) ? 'has a row already' : 'has a row but no column';
      throw new InputError(`${cite(from)} ${fault}; a matrix has one of each for a node`, line);
    }
    // Spaces cannot show which cell is the empty one.
    if (
      costs.length > names.length ||
      (table.delimiter === SPACES && costs.length < names.length)
    ) {
      throw new InputError(
        `the row of ${cite(from)} needs ${names.length} costs, not ${costs.length}`,
        line,
      );
    }
    costs.forEach((typed, at) => {
      const cost = NO_EDGE.test(typed) ? 0 : costFrom(typed, markOf(typed, line), line);
      if (cost > 0) builder.addEdge({ from, to: names[at], cost, twoWay: false }, line);
    });
  }
  const [absent] = unseen;
  if (absent !== undefined) {
    throw new InputError(
      `${cite(absent)} has a column but no row; add one, even if empty`,
      header.line,
    );
  }
  return {
    how: 'a matrix of costs, from row to column',
    details: ['an empty cell or a 0 is no edge'],
  };
}

/** Spots a matrix without names: square, with 0 down the diagonal. One of 3x3 may be edges too. */
export function doubtIfUnlabelled(all: TableRow[], report: ReadReport): void {
  const hasHeader = all.length === all[0]?.cells.length + 1 && !all[0].cells.some(isNumber);
  const rows = hasHeader ? all.slice(1) : all;
  const fits = ({ cells }: TableRow, at: number) =>
    cells.length === rows.length && cells[at] === '0' && cells.every(isNumber);
  if (rows.length < 3 || isHeader(all[0]) || !rows.every(fits)) return;
  const advice = 'name its nodes in a first row and a first column, as in ,A,B,C';
  if (rows.length > 3) throw new InputError(`this looks like a matrix; ${advice}`, rows[0].line);
  report.note(`took the rows for edges; if they are a matrix, ${advice}`, rows[0].line);
}
