import type { ReadReport } from '@statespace/text/reading';
import type { GraphBuilder, Reading } from '../builder.js';
import type { DecimalMark } from '../numbers.js';
import { columnsOf } from './columns.js';
import { afterCounts } from './counts.js';
import { readEdges } from './read-edges.js';
import { doubtIfUnlabelled, matrixIn, readMatrix } from './read-matrix.js';
import { SPACES } from './rows.js';
import { dataRowsOf } from './table.js';

export function readTable(
  text: string,
  { delimiter, decimal, columns }: { delimiter: string; decimal?: DecimalMark; columns?: string },
  builder: GraphBuilder,
  report: ReadReport,
): Reading {
  const isSettled = columns !== undefined;
  const all = dataRowsOf(text, delimiter, report);
  const rows = delimiter === SPACES ? afterCounts(all, isSettled, report) : all;
  const table = { rows, delimiter, decimal, isSettled };
  if (!isSettled) {
    const matrix = matrixIn(rows);
    if (matrix) return readMatrix(table, matrix, builder, report);
    doubtIfUnlabelled(rows, report);
  }
  return readEdges(table, columnsOf(rows, columns), builder, report);
}
