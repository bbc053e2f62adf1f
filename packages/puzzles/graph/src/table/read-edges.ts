import { InputError } from '@statespace/core';
import { abridged, cite, type ReadReport } from '@statespace/text/reading';
import type { GraphBuilder, Reading } from '../builder.js';
import { costFrom, isNumber, numberFrom } from '../numbers.js';
import { checkWidth, nameThem, type Columns } from './columns.js';
import { isTwoWay, namesDirections } from './directions.js';
import { wordOf } from './headings.js';
import { asLine, type TableRow } from './rows.js';
import { decimalMarks, type Table } from './table.js';

/** Reads a table with a row for each edge. */
export function readEdges(
  table: Table,
  columns: Columns,
  builder: GraphBuilder,
  report: ReadReport,
): Reading {
  const { header, first, cost: costAt } = columns;
  // Files that were joined end to end repeat their header.
  const repeats = ({ cells }: TableRow) =>
    cells[0] === header?.cells[0] && cells.join() === header.cells.join();
  const rows = table.rows.slice(first).filter((row) => !repeats(row));
  if (rows.length === 0) throw new InputError('the table has no edges; write rows of from,to,cost');
  const words = header?.cells.map(wordOf) ?? [];
  const direction = directionColumn(table, columns, rows);
  const reverse = costAt === undefined ? -1 : words.indexOf(`reverse${words[costAt]}`);
  const markOf = decimalMarks(table, rows, (at) => at === costAt || at === reverse);

  /** Beside a reverse cost, as pgRouting has it, a negative cost is no edge. */
  function costIn(row: TableRow, column: number): number | undefined {
    const typed = cellOf(row, column, column === reverse ? 'reverse cost' : 'cost');
    const mark = markOf(typed, row.line);
    return reverse >= 0 && numberFrom(typed, mark) < 0
      ? undefined
      : costFrom(typed, mark, row.line);
  }

  for (const row of rows) {
    const { cells, line } = row;
    checkWidth(row, columns);
    const from = builder.addNode(cellOf(row, columns.from, 'from'), line);
    const to = builder.addNode(cellOf(row, columns.to, 'to'), line);
    const cost = costAt === undefined ? 1 : costIn(row, costAt);
    const back = reverse < 0 ? undefined : costIn(row, reverse);
    const said = direction >= 0 && isTwoWay(words[direction], cells[direction]);
    if (said === undefined) report.note(`took ${cite(cells[direction])} for one-way`, line);
    if (cost === undefined && back === undefined)
      report.note('both costs are negative, so there is no edge', line);
    if (cost !== undefined)
      builder.addEdge({ from, to, cost, twoWay: said || back === cost }, line);
    if (back !== undefined && back !== cost) {
      builder.addEdge({ from: to, to: from, cost: back, twoWay: false }, line);
    }
  }
  accountForTop(table, columns, builder, report);

  const name = (at: number) => (header?.cells[at] ? cite(header.cells[at]) : `column ${at + 1}`);
  const roles = {
    from: columns.from,
    to: columns.to,
    cost: costAt ?? -1,
    'reverse cost': reverse,
    direction,
  };
  const used = Object.entries(roles).filter(([, at]) => at >= 0);
  const unused = Array.from({ length: columns.end }, (_, at) => at).filter(
    (at) => !Object.values(roles).includes(at) && rows.some(({ cells }) => cells[at]),
  );
  return {
    how: `a table of edges: ${used.map(([role, at]) => `${role} ${name(at)}`).join(', ')}`,
    details: [
      costAt === undefined && 'each costs 1',
      unused.length > 0 && `not used: ${abridged(unused.map(name))}`,
    ],
  };
}

/** The column that says which rows are two-way, or -1. */
function directionColumn(
  { isSettled }: Table,
  { header, from, to, cost }: Columns,
  rows: TableRow[],
): number {
  const words =
    header?.cells.map((cell, at) => ([from, to, cost].includes(at) ? '' : wordOf(cell))) ?? [];
  const at = words.findIndex(namesDirections);
  if (at < 0) {
    const type = words.indexOf('type');
    const says = ({ cells }: TableRow) =>
      cells[type] && isTwoWay('type', cells[type]) !== undefined;
    return type >= 0 && rows.some(says) ? type : -1;
  }
  const unclear = rows.find(({ cells }) => isTwoWay(words[at], cells[at]) === undefined);
  if (!unclear) return at;
  if (isSettled) return -1;
  throw new InputError(
    `${cite(unclear.cells[at] ?? '')} in the column ${cite(header!.cells[at])} is no direction; write one-way or two-way`,
    unclear.line,
    nameThem(header),
  );
}

function cellOf(row: TableRow, column: number, heading: string): string {
  if (row.cells[column]) return row.cells[column];
  const fault = `the row ${cite(asLine(row).content)} has no "${heading}"; fill it in or remove the row`;
  const couldBeEstimate = row.cells.length <= 2 && /[\s,]\d[\d.]*$/.test(row.cells.join());
  const remedies = [{ option: 'estimates', value: 'FILE', note: 'if such rows are estimates' }];
  throw new InputError(fault, row.line, couldBeEstimate ? { remedies } : undefined);
}

/** A row taken for a title may be a faulty edge. If it names no node, no path can depend on it. */
function accountForTop(
  { rows }: Table,
  columns: Columns,
  { nodes }: GraphBuilder,
  report: ReadReport,
): void {
  const { from, to, header, isGuess, first } = columns;
  for (const row of rows.slice(0, first)) {
    if (row === header && !isGuess) continue;
    const { cells, line } = row;
    const couldBeEdge = (isGuess || cells.some(isNumber)) && cells[from] && cells[to];
    if (couldBeEdge && (nodes.has(cells[from]) || nodes.has(cells[to]))) {
      throw new InputError(
        `the row ${cite(asLine(row).content)} is neither a title nor an edge; an edge goes below ` +
          'any header and has a number for its cost',
        line,
      );
    }
    if (row !== header) report.skip(asLine(row), 'a title');
    else report.note(`took ${cite(asLine(row).content)} for the header of from, to, cost`, line);
  }
}
