// Where the edges of a table begin, and which column is which.
import { InputError, unknownName, type Advice } from '@statespace/core';
import { badOption } from '@statespace/text/advice';
import { cite } from '@statespace/text/reading';
import { tidyName } from '../graph.js';
import { namesDirections } from './directions.js';
import { COST, endsNamedBy, isHeader, NO_COST, wordOf } from './headings.js';
import { marginOf, type TableRow } from './rows.js';

export interface Columns {
  readonly from: number;
  readonly to: number;
  /** Without it every edge costs 1. */
  readonly cost?: number;
  /** No row may have a cell in this column or after it. */
  readonly end: number;
  /** The place among the rows of the first edge. */
  readonly first: number;
  readonly header?: TableRow;
  /** Whether the header is in words that we do not know, and so could be a faulty edge. */
  readonly isGuess?: boolean;
}

/** How far down a header is looked for. */
const TOP = 100;
const MOST_LISTED = 20;

/** `given` is the option: two or three headings, or numbers from 1. */
export function columnsOf(rows: TableRow[], given?: string): Columns {
  if (given !== undefined) return givenColumns(rows, given);
  const at = rows.slice(0, TOP).findIndex(isHeader);
  return at >= 0 ? namedColumns(rows[at], at + 1) : columnsInOrder(rows);
}

/** Advice to name the columns. It lists them and guesses no roles, as a wrong guess would be obeyed. */
export function nameThem(header: TableRow | undefined, width = header?.cells.length ?? 0): Advice {
  const choices = header
    ? header.cells
        .slice(0, MOST_LISTED)
        .map((cell, at) => (cell ? cite(cell) : at + 1))
        .join(', ') + (width > MOST_LISTED ? ', …' : '')
    : `the columns 1 to ${width}`;
  return {
    remedies: [{ option: 'columns', value: 'FROM,TO,COST', note: `from among ${choices}` }],
  };
}

function namedColumns(header: TableRow, first: number): Columns {
  const { cells, line } = header;
  const words = cells.map(wordOf);
  const named = (pattern: RegExp) => [...words.keys()].filter((at) => pattern.test(words[at]));
  const [froms, tos] = endsNamedBy(header)!.map(named);
  const others = named(/./).filter(
    (at) =>
      ![froms[0], tos[0]].includes(at) && !NO_COST.test(words[at]) && !namesDirections(words[at]),
  );
  const costs = [named(/^cost$/), named(COST), others].find(({ length }) => length > 0) ?? [];
  for (const [role, columns] of Object.entries({ from: froms, to: tos, cost: costs })) {
    if (columns.length <= 1) continue;
    const choices = columns.slice(0, 5).map((at) => cite(cells[at]));
    throw new InputError(
      `the column "${role}" could be ${choices.join(' or ')}`,
      line,
      nameThem(header),
    );
  }
  return { from: froms[0], to: tos[0], cost: costs[0], end: cells.length, first, header };
}

function columnsInOrder(rows: TableRow[]): Columns {
  const from = marginOf(rows);
  const cost = rows.some(({ cells }) => cells.length > from + 2) ? from + 2 : undefined;
  const columns = atFirstEdge(rows, from, from + 1, cost);
  const { header } = columns;
  const namesNoNodes = (heading: string) => COST.test(wordOf(heading)) || wordOf(heading) === 'id';
  if (header?.cells.slice(from, from + 2).some(namesNoNodes)) {
    throw new InputError(
      'the columns are not in the order from, to, cost',
      header.line,
      nameThem(header),
    );
  }
  return { ...columns, end: from + 3 };
}

/** The edges begin where a cost does, and a full row just above that is their header. */
function atFirstEdge(rows: TableRow[], from: number, to: number, cost?: number) {
  const isEdge = ({ cells }: TableRow) =>
    cost === undefined
      ? cells.length > Math.max(from, to)
      : /^[^\p{L}\p{Nd}]*\p{Nd}/u.test(cells[cost] ?? '');
  const first = Math.max(rows.findIndex(isEdge), 0);
  const above = rows[first - 1];
  const header = above?.cells[to] && above.cells.length > (cost ?? to) ? above : undefined;
  return { from, to, cost, first, header, isGuess: true };
}

function givenColumns(rows: TableRow[], given: string): Columns {
  const names = given.split(/[,，]/).map(tidyName);
  if (names.length < 2 || names.length > 3 || names.includes('')) {
    const fault = `write FROM,TO or FROM,TO,COST, as headings or numbers from 1, not ${cite(given)}`;
    throw badOption('columns', fault);
  }
  const headings = names.filter((name) => !/^[1-9]\d*$/.test(name));
  const placeOf = (name: string, { cells }: TableRow) =>
    cells.includes(name) ? cells.indexOf(name) : cells.map(wordOf).indexOf(wordOf(name) || name);
  const top = rows.slice(0, TOP);
  const at = top.findIndex((row) =>
    headings.length > 0 ? headings.every((name) => placeOf(name, row) >= 0) : isHeader(row),
  );
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (at < 0 && headings.length > 0) {
    const likeliest = top.find(({ cells }) => cells.length === widest) ?? top[0];
    const absent = headings.find((name) => placeOf(name, likeliest) < 0)!;
    const choices = likeliest.cells.map((cell) => cite(cell).slice(1, -1));
    throw badOption('columns', unknownName('column', absent, choices).message);
  }
  const header = top[at];
  const places = names.map((name) => (headings.includes(name) ? placeOf(name, header) : +name - 1));
  if (new Set(places).size < places.length || Math.max(...places) >= widest) {
    throw badOption('columns', `name different columns, among the ${widest} of the table`);
  }
  const [from, to, cost] = places;
  return header
    ? { from, to, cost, first: at + 1, header, end: header.cells.length }
    : { ...atFirstEdge(rows, from, to, cost), end: widest };
}

export function checkWidth({ cells, line }: TableRow, { end, header }: Columns): void {
  if (cells.length <= end) return;
  if (header && header.cells.length >= cells.length) {
    const fault = 'the headings do not say which columns are from, to and cost';
    throw new InputError(fault, header.line, nameThem(header));
  }
  throw new InputError(
    `the row has a cell too many, ${cite(cells.at(-1)!)}; put quotes round a cell that holds a delimiter`,
    line,
    header ? undefined : nameThem(header, cells.length),
  );
}
