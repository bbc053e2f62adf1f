// What tables of edges and matrices share: their rows without comments, and their decimal marks.
import { InputError } from '@statespace/core';
import { cite, isClosing, type ReadReport } from '@statespace/text/reading';
import { isAmbiguous, isNumber, markShownBy, type DecimalMark } from '../numbers.js';
import { isHeader } from './headings.js';
import { asLine, rowsOf, SPACES, type TableRow } from './rows.js';

export interface Table {
  readonly rows: TableRow[];
  readonly delimiter: string;
  readonly decimal?: DecimalMark;
  /** Whether the user named the columns. */
  readonly isSettled: boolean;
}

/** The rows that are data, or stand above it. A reader must use each of them, or skip it. */
export function dataRowsOf(text: string, delimiter: string, report: ReadReport): TableRow[] {
  const rows = rowsOf(text, delimiter).filter((row) => {
    const { cells, isComment } = row;
    report.use(row.line, row.lastLine);
    if (!isComment) return true;
    if (delimiter !== SPACES && isHeader(row)) return true;
    const couldBeEdge =
      delimiter === SPACES ? cells.length > 2 && isNumber(cells.at(-1)!) : cells.length > 1;
    report.comment(asLine(row), couldBeEdge);
    return false;
  });
  if (rows.length > 1 && isClosing(rows.at(-1)!.cells.join(' '))) report.skip(asLine(rows.pop()!));
  return rows;
}

/**
 * Chooses each cost's decimal mark. `1,250` and `1.250` follow the file's other costs, or else must
 * have the mark that goes with the delimiter: a comma with semicolons, and a point otherwise.
 */
export function decimalMarks(
  { delimiter, decimal }: Pick<Table, 'delimiter' | 'decimal'>,
  rows: Pick<TableRow, 'cells'>[],
  holdsCosts: (column: number) => boolean,
) {
  if (decimal) return () => decimal;
  const shown = new Set<DecimalMark | undefined>();
  for (const { cells } of rows)
    cells.forEach((cell, at) => holdsCosts(at) && shown.add(markShownBy(cell)));
  shown.delete(undefined);
  const usual: DecimalMark = delimiter === ';' ? 'comma' : 'point';
  return (cost: string, line: number): DecimalMark => {
    if (!isAmbiguous(cost)) return markShownBy(cost) ?? usual;
    if (shown.size === 1) return shown.has('comma') ? 'comma' : 'point';
    if (shown.size === 0 && /[,，]/.test(cost) === (usual === 'comma')) return usual;
    throw new InputError(
      `the cost ${cite(cost)} may hold a decimal mark or a thousands mark`,
      line,
      {
        remedies: ['point', 'comma'].map((value) => ({ option: 'decimal', value })),
      },
    );
  };
}
