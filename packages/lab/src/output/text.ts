// Tables for a terminal and for Markdown. Any text in them may be a user's.
import stringWidth from 'string-width';
import type { Table } from './tables.js';

export interface Style {
  /** Makes text safe, and keeps it on one line. */
  escape(text: string): string;
  heading(text: string): string;
  table(table: Table): string;
  list(items: readonly string[]): string;
}

/** Without what a terminal would obey, and the marks that reverse the direction of writing. */
export const printable = (text: string): string =>
  text.replace(/[\t\r\n]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\uFFFD');

function aligned({ columns, rows }: Table, escape: Style['escape'], least: number): string[][] {
  const lines = [columns.map(({ heading }) => heading), ...rows].map((row) => row.map(escape));
  const widths = columns.map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, stringWidth(line[column])), least),
  );
  return lines.map((line) =>
    line.map((cell, column) => {
      const padding = ' '.repeat(widths[column] - stringWidth(cell));
      return columns[column].isText ? cell + padding : padding + cell;
    }),
  );
}

export const terminal: Style = {
  escape: printable,
  heading: printable,
  table(table) {
    const lines = aligned(table, printable, 1).map((line) => line.join('  ').trimEnd());
    return [table.title, ...lines].join('\n');
  },
  list: (items) => items.map(printable).join('\n'),
};

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

export const markdown: Style = {
  escape: (text) =>
    printable(text)
      .replace(/[\\`*_[\]|~#$]|:(?=\/\/)/g, '\\$&')
      .replace(/[&<>]/g, (mark) => ENTITIES[mark]),
  heading: (text) => `## ${markdown.escape(text)}`,
  table(table) {
    const [headings, ...rows] = aligned(table, markdown.escape, 3);
    const rule = headings.map((heading, column) =>
      '-'.repeat(stringWidth(heading) - 1).concat(table.columns[column].isText ? '-' : ':'),
    );
    const lines = [headings, rule, ...rows].map((line) => `| ${line.join(' | ')} |`);
    return [`### ${table.title}`, '', ...lines].join('\n');
  },
  list: (items) => items.map((item) => `- ${markdown.escape(item)}`).join('\n'),
};
