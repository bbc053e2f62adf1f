import { documentOf, type Style } from '@statespace/text/tables';
import { isText, type List, type Row } from './columns.js';
import type { Traced, TraceFormat } from './format.js';
import { rowsFor } from './layouts.js';
import { label } from './state-text.js';

/** The table in Markdown or LaTeX, for course notes. It is written whole, at the end. */
export function markupFormat(traced: Traced, style: Style): TraceFormat {
  const rows: Row[] = [];
  const maker = rowsFor(traced, (row) => rows.push(row));
  const last = maker.headings.length - 1;
  return {
    observe: (event) => maker.observe(event),
    afterStep: () => maker.afterStep?.(),
    finish(ending) {
      maker.finish?.(ending);
      const table = style.table({
        title: `${traced.description?.title ?? traced.engine} from ${label(traced, traced.problem.start)}`,
        columns: maker.headings.map((heading, at) => ({
          heading,
          isText: at === last || isText(heading),
        })),
        rows: rows.map((row) => cellsOf(row, last)),
      });
      const outcome = ending?.summary.map((field) => field.join(': ')) ?? [];
      traced.write(documentOf(style, [table, style.list(outcome)]));
    },
  };
}

function cellsOf(row: Row, last: number): string[] {
  const { cells, lists } = typeof row === 'string' ? { cells: [], lists: [{ items: [row] }] } : row;
  const text = lists.map(({ title = '', items }: List) => title + items.join(', ')).join('; ');
  return [
    ...Array.from({ length: last }, (_, at) => cells[at] ?? ''),
    text.trim().replace(/ +/g, ' '),
  ];
}
