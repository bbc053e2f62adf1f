import { latex, markdown } from '@statespace/text/tables';
import { DotFormat } from './dot-format.js';
import type { Traced, TraceFormat } from './format.js';
import { jsonlFormat, orderFormat } from './line-formats.js';
import { markupFormat, tableFormat } from './table-format.js';

export type { TraceEnding, TraceFormat } from './format.js';
export { walkOf } from './table-walk.js';

export const FORMATS = {
  table: tableFormat,
  markdown: (traced) => markupFormat(traced, markdown),
  latex: (traced) => markupFormat(traced, latex),
  order: orderFormat,
  jsonl: jsonlFormat,
  dot: (traced) => new DotFormat(traced),
} satisfies Record<string, (traced: Traced) => TraceFormat>;
