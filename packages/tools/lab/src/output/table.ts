// A table from a list of things, and a function for each column.
import type { Table } from '@statespace/text/tables';
import { ABSENT } from './numbers.js';

export type Column<T> = Table['columns'][number] & { cell(item: T): string };

export const text = <T>(heading: string, cell: (item: T) => string | null): Column<T> => ({
  heading,
  isText: true,
  cell: (item) => cell(item) ?? ABSENT,
});

export const figure = <T, V>(
  heading: string,
  valueOf: (item: T) => V | null | undefined,
  format: (value: V) => string,
): Column<T> => ({
  heading,
  cell(item) {
    const value = valueOf(item);
    return value === null || value === undefined ? ABSENT : format(value);
  },
});

export const tableOf = <T>(title: string, items: readonly T[], columns: Column<T>[]): Table => ({
  title,
  columns,
  rows: items.map((item) => columns.map((column) => column.cell(item))),
});
