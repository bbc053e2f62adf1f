import { InputError } from '@statespace/core';
import { count, counted } from '@statespace/text';
import type { ReadReport } from '@statespace/text/reading';
import { asLine, type TableRow } from './rows.js';

const isWhole = (cell: string) => /^\d+$/.test(cell);

/**
 * The rows after the counts of nodes and edges with which courses begin a list: on two lines, or on
 * one. The count of edges must be right, since it shows whether a row was lost.
 */
export function afterCounts(rows: TableRow[], isSettled: boolean, report: ReadReport): TableRow[] {
  const lines = rows[0]?.cells.length === 1 ? 2 : 1;
  const counts = rows.slice(0, lines).flatMap(({ cells }) => cells);
  const edges = rows.slice(lines);
  if (counts.length !== 2 || !counts.every(isWhole) || edges.length === 0) return rows;
  const [nodes, promised] = counts.map(Number);
  if (lines === 1 && edges[0].cells.length === 2) {
    // Among edges without costs, the line is one more unless everything fits.
    const isNode = (cell: string) => isWhole(cell) && Number(cell) <= nodes;
    const fits = promised === edges.length && edges.every(({ cells }) => cells.every(isNode));
    if (isSettled || !fits) return rows;
    report.skip(asLine(rows[0]), 'the counts of nodes and edges', {
      remedies: [{ option: 'columns', value: '1,2', note: 'if it is an edge' }],
    });
  } else if (promised !== edges.length) {
    throw new InputError(
      `this line promises ${counted(promised, 'edge')}, but ${count(edges.length)} follow; correct it, or remove the counts`,
      rows[lines - 1].line,
    );
  }
  return edges;
}
