/** A row of cells, then lists that each start a line in the last column; or a line of its own. */
export type Row = { readonly cells: string[]; readonly lists: List[] } | string;

export interface List {
  readonly title?: string;
  readonly items: string[];
}

const GAP = '  ';
const PAGE_WIDTH = 100;
/** The last column gets this much even where the others fill the page. */
const LEAST_ROOM = 40;

/** A table that is printed in batches, so its columns can only widen as it goes. */
export class Columns {
  private readonly headings: string[];
  private rows: Row[];
  private readonly widths: number[] = [];

  /** The last heading is that of the lists. */
  constructor(
    headings: string[],
    private readonly isText: (heading: string) => boolean,
  ) {
    this.headings = headings.slice(0, -1);
    this.rows = [{ cells: this.headings, lists: [{ items: headings.slice(-1) }] }];
  }

  add(row: Row): void {
    this.rows.push(row);
  }

  take(): string {
    const { rows, widths } = this;
    this.rows = [];
    for (const row of rows) {
      if (typeof row === 'string') continue;
      row.cells.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
    }
    return rows.map((row) => `${typeof row === 'string' ? row : this.textOf(row)}\n`).join('');
  }

  private textOf({ cells, lists }: Exclude<Row, string>): string {
    const padded = this.widths.map((width, at) => {
      const cell = cells[at] ?? '';
      return this.isText(this.headings[at]) ? cell.padEnd(width) : cell.padStart(width);
    });
    const left = padded.join(GAP) + GAP;
    const room = Math.max(LEAST_ROOM, PAGE_WIDTH - left.length);
    const lines = lists.flatMap((list) => wrapped(list, room));
    return (left + lines.join(`\n${' '.repeat(left.length)}`)).trimEnd();
  }
}

function wrapped({ title = '', items: [first = '', ...others] }: List, room: number): string[] {
  const lines = [title + first];
  for (const item of others) {
    const longer = lines.at(-1) + GAP + item;
    if (longer.length <= room) lines[lines.length - 1] = longer;
    else lines.push(' '.repeat(title.length) + item);
  }
  return lines;
}
