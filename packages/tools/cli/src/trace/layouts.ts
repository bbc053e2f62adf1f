import type { Row } from './columns.js';
import type { Traced } from './format.js';
import { FrontierRows } from './frontier-rows.js';
import { PassRows } from './pass-rows.js';
import { PathRows } from './path-rows.js';
import type { RowMaker } from './row-maker.js';

/** The layout that the engine's description asks for. */
export function rowsFor(traced: Traced, add: (row: Row) => void): RowMaker {
  const layout = traced.description?.layout;
  if (layout === 'passes') return new PassRows(traced, add);
  return new (layout === 'path' ? PathRows : FrontierRows)(traced, add);
}
