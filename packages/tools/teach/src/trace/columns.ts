import { aligned, widthsOf, wrapped } from '@statespace/text/columns';

/** A row of cells, then lists that each start a line in the last column; or a line of its own. */
export type TraceRow = { readonly cells: string[]; readonly lists: List[] } | string;

export interface List {
  readonly title?: string;
  readonly items: string[];
}

export const isText = (heading: string): boolean => heading === 'state' || heading === 'side';

const GAP = '  ';
const PAGE_WIDTH = 100;
/** The last column gets this much even where the others fill the page. */
const LEAST_ROOM = 40;

/** A count of rows, unlike a time, gives the same columns on every run. */
const ROWS_PER_BATCH = 200;

/** A table that is written in batches, so its columns can only widen as it goes. */
export class Columns {
  private readonly headings: string[];
  private rows: TraceRow[];
  private widths: number[] = [];

  /** The last heading is that of the lists. */
  constructor(
    headings: string[],
    private readonly write: (text: string) => void,
  ) {
    this.headings = headings.slice(0, -1);
    this.rows = [{ cells: this.headings, lists: [{ items: headings.slice(-1) }] }];
  }

  add(row: TraceRow): void {
    if (this.rows.push(row) === ROWS_PER_BATCH) this.write(this.take());
  }

  /** The text of the rows that have not been written. */
  take(): string {
    const { rows } = this;
    this.rows = [];
    const cells = rows.flatMap((row) => (typeof row === 'string' ? [] : [row.cells]));
    this.widths = widthsOf(cells, this.widths);
    return rows.map((row) => `${typeof row === 'string' ? row : this.textOf(row)}\n`).join('');
  }

  private textOf({ cells, lists }: Exclude<TraceRow, string>): string {
    const { widths, headings } = this;
    const [padded] = aligned([cells], (at) => !isText(headings[at]), widths);
    const indent = widths.reduce((sum, width) => sum + width + GAP.length, 0);
    const lines = lists.flatMap((list) => linesOf(list, Math.max(LEAST_ROOM, PAGE_WIDTH - indent)));
    return [...padded, lines.join(`\n${' '.repeat(indent)}`)].join(GAP).trimEnd();
  }
}

const linesOf = ({ title = '', items }: List, room: number): string[] =>
  wrapped(items, room - title.length, GAP).map(
    (line, at) => (at === 0 ? title : ' '.repeat(title.length)) + line,
  );
