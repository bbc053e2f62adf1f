// Lining text up for a terminal, where a Chinese character or an emoji takes two places.
import stringWidth from 'fast-string-width';

export { stringWidth };

type Rows = readonly (readonly string[])[];

/** The width of each column, and no less than `least` gives for it. */
export function widthsOf(rows: Rows, least: readonly number[] = []): number[] {
  const widths = [...least];
  for (const row of rows) {
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, stringWidth(cell))));
  }
  return widths;
}

/** The rows with each cell padded to its column. Numbers go to the right, and the rest to the left. */
export function aligned(
  rows: Rows,
  isNumeric: (column: number) => boolean = () => false,
  widths: readonly number[] = widthsOf(rows),
): string[][] {
  return rows.map((row) =>
    widths.map((width, column) => {
      const cell = row[column] ?? '';
      const padding = ' '.repeat(Math.max(0, width - stringWidth(cell)));
      return isNumeric(column) ? padding + cell : cell + padding;
    }),
  );
}

/** The rows as lines, with two spaces between columns. */
export const inColumns = (...table: Parameters<typeof aligned>): string[] =>
  aligned(...table).map((row) => row.join('  ').trimEnd());

/** The items with `gap` between them, on as few lines of that width as will hold them whole. */
export function wrapped([first = '', ...others]: readonly string[], width: number, gap = ' ') {
  const lines = [first];
  for (const item of others) {
    const longer = lines.at(-1) + gap + item;
    if (stringWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
}
