import { documentOf, type Style } from '@statespace/text/tables';
import { label } from '../state-text.js';
import { StepReducer, type SearchStep } from '../steps.js';
import { Columns, isText, type TraceRow } from './columns.js';
import type { Traced, TraceFormat } from './format.js';
import { tableFor } from './rows.js';

/** Follows a search, and hands on the rows of each step once that is complete. */
function following(traced: Traced, add: (row: TraceRow) => void) {
  const { headings, rowsOf } = tableFor(traced);
  const addRows = (step: SearchStep<string>) => {
    // A search that is answered before it begins has no events, and so no rows.
    if (step.events.length > 0) rowsOf(step).forEach(add);
  };
  const steps = new StepReducer(traced.notes, addRows);
  const afterStep = () => {
    if (traced.notes.hasFrontier) steps.step.frontier = traced.frontier?.();
  };
  const format: Required<TraceFormat> = {
    observe: (event) => void steps.add(event),
    afterStep,
    finish(ending) {
      // A search that threw has no frontier left to read.
      if (ending && !steps.step.frontier) afterStep();
      addRows(steps.step);
    },
  };
  return { headings, format };
}

/** What a class writes by hand: the instance, a row for each expansion, and the answer. */
export function tableFormat(traced: Traced): TraceFormat {
  const { write } = traced;
  let columns: Columns | undefined;
  const { headings, format } = following(traced, (row) =>
    (columns ??= new Columns(headings, write)).add(row),
  );
  write(`${traced.instanceText()}\n`);
  return {
    ...format,
    finish(ending) {
      format.finish(ending);
      if (columns) write(`${columns.take()}\n`);
      if (ending?.remark) write(`${ending.remark}\n\n`);
      if (ending) write(ending.summaryText + ending.countsText);
    },
  };
}

/** The table in Markdown or LaTeX, for course notes. It is written whole, at the end. */
export function markupFormat(traced: Traced, style: Style): TraceFormat {
  const rows: TraceRow[] = [];
  const { headings, format } = following(traced, (row) => rows.push(row));
  const last = headings.length - 1;
  const { isBare, title } = traced.notes;
  return {
    ...format,
    finish(ending) {
      format.finish(ending);
      const table = style.table({
        title: `${isBare ? traced.engine : title} from ${label(traced, traced.problem.start)}`,
        columns: headings.map((heading, at) => ({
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

function cellsOf(row: TraceRow, last: number): string[] {
  const { cells, lists } = typeof row === 'string' ? { cells: [], lists: [{ items: [row] }] } : row;
  const text = lists.map(({ title = '', items }) => title + items.join(', ')).join('; ');
  return [
    ...Array.from({ length: last }, (_, at) => cells[at] ?? ''),
    text.trim().replace(/ +/g, ' '),
  ];
}
