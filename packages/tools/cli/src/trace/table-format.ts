import { fields, instanceText } from '../output/answer-text.js';
import { countsText } from '../output/counts-text.js';
import { Columns } from './columns.js';
import type { Traced, TraceFormat } from './format.js';
import { rowsFor } from './layouts.js';

/** What a class writes by hand: the instance, a row for each expansion, and the answer. */
export function tableFormat(traced: Traced): TraceFormat {
  const { puzzle, problem, write } = traced;
  const rows = rowsFor(traced, (row) => columns!.add(row));
  /** A search with no events has no table. */
  let columns: Columns | undefined;
  write(`${instanceText(puzzle, problem)}\n`);
  return {
    observe(event) {
      columns ??= new Columns(rows.headings);
      rows.observe(event);
    },
    afterStep: () => columns && rows.afterStep?.(),
    flush: () => write(columns?.take() ?? ''),
    finish(ending) {
      if (columns) {
        rows.finish?.(ending);
        write(`${columns.take()}\n`);
      }
      if (ending?.remark) write(`${ending.remark}\n\n`);
      if (ending) write(fields([...ending.summary, ['counts', countsText(ending.result.stats)]]));
    },
  };
}
