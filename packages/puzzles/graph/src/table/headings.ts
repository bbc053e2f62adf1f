// What the headings of a table of edges mean.
import { isNumber } from '../numbers.js';
import type { TableRow } from './rows.js';

const FROM = /^(from|source|src|origin)(node|city|id)?$/;
const TO = /^(to|target|dest|dst|destination)(node|city|id)?$/;
export const COST = /^(cost|weight|distance|dist|length)$/;
export const NO_COST = /^(id|key|type|label|name|notes?|comments?)$/;

/** A heading without its case, its punctuation or a unit in brackets. */
export const wordOf = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .split(/[([]/, 1)[0]
    .replace(/[^\p{L}\d]/gu, '');

/** The patterns of the headings that name an edge's ends, if the row has both. */
export function endsNamedBy({ cells }: TableRow): [from: RegExp, to: RegExp] | undefined {
  const words = cells.map(wordOf);
  const has = (pattern: RegExp) => words.some((word) => pattern.test(word));
  if (has(FROM) && has(TO)) return [FROM, TO];
  // Alone, `u,v` is as likely an edge.
  return has(/^u$/) && has(/^v$/) && has(COST) ? [/^u$/, /^v$/] : undefined;
}

/** Whether a row names the columns in words that we know. Edges can look so only with a cost. */
export const isHeader = (row: TableRow): boolean =>
  endsNamedBy(row) !== undefined && !row.cells.some(isNumber);
