// A matrix has:
//   rows, columns   their names
//   cell            from a row and a column, measures a figure, or gives null where there is none
import { whole } from './report.js';

function chosen(names, list) {
  const asked = list?.split(',') ?? names;
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown === undefined) return asked;
  console.error(`There is no "${unknown}" here. Choose from ${names.join(', ')}.`);
  process.exit(2);
}

function markdown(rows) {
  const widths = rows[0].map((_, at) => Math.max(3, ...rows.map((row) => row[at].length)));
  const padded = (cell, at) => cell[at === 0 ? 'padEnd' : 'padStart'](widths[at]);
  const rule = widths.map((width, at) => '-'.repeat(width - 1) + (at === 0 ? '-' : ':'));
  const [header, ...body] = rows.map((row) => row.map(padded));
  return [header, rule, ...body].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

/** Measures the cells that the flags ask for, and gives the least figure of each as Markdown. */
export function matrixOf(name, matrix, flags) {
  const [rows, columns] = [chosen(matrix.rows, flags.rows), chosen(matrix.columns, flags.columns)];
  const figures = rows.map(() => columns.map(() => Infinity));
  for (let round = 0; round < Number(flags.rounds ?? 1); round++) {
    rows.forEach((row, y) =>
      columns.forEach((column, x) => {
        figures[y][x] = Math.min(figures[y][x], matrix.cell(row, column) ?? Infinity);
      }),
    );
  }
  const shown = (figure) => (figure === Infinity ? '–' : whole(figure));
  const body = rows.map((row, y) => [row, ...figures[y].map(shown)]);
  return `[${name}] ${matrix.title}\n\n${markdown([['', ...columns], ...body])}\n`;
}
