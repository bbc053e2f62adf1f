// What may stand above the first instance: titles, and the headings of a table's columns.
import { InputError } from '@statespace/core';
import { counted } from '@statespace/text';
import { cellsOf } from '@statespace/text/cells';
import { isFence, linesOf, type Line, type ReadReport } from '@statespace/text/reading';
import { splitComment, wordsOf } from './words.js';

/** A line of the text or, in a table, its cell with the instance. */
export interface BodyLine extends Line {
  /** From the table's column of names. */
  readonly name?: string;
}

const INSTANCES = /^(scrambles?|stacks?|stickers|facelets|pieces|state|instance)$/i;
const NAMES = /^(name|id|no\.?)$/i;

/** The lines below the titles, without Markdown's fences. */
export function* linesBelowTitles(
  text: string,
  report: ReadReport,
  isTitle: (words: string[]) => boolean,
): Generator<BodyLine, undefined> {
  const titles: Line[] = [];
  let read: ((line: Line) => BodyLine) | undefined;
  for (const each of linesOf(text)) {
    if (isFence(each.content) || /^\W*sep=.\W*$/.test(each.content)) {
      report.skip(each);
      continue;
    }
    if (read === undefined) {
      const [data] = splitComment(each.content);
      const words = wordsOf(data);
      if (!data.includes(':') && isTitle(words)) {
        titles.push(each);
        continue;
      }
      if (words.length > 0) read = readerBelow(titles, each, report);
    }
    yield read?.(each) ?? each;
  }
  // With nothing below them, they are more likely mistyped instances.
  if (read === undefined) yield* titles;
}

/** The last title heads a table if a separator parts both it and the `first` line below it. */
function readerBelow(titles: Line[], first: Line, report: ReadReport) {
  const headingsBy = (separator: string) =>
    cellsOf(titles.at(-1)?.content ?? '', { separator }).map((cell) => cell.trim());
  const separator = [...'\t;,|'].find(
    (mark) => first.content.includes(mark) && headingsBy(mark).filter(Boolean).length > 1,
  );
  const table = separator && tableReader(headingsBy(separator), separator, titles.at(-1)!.line);
  if (table) report.use(titles.pop()!.line);
  for (const title of titles) report.skip(title, 'a title');
  return table || ((line: Line) => line);
}

function tableReader(headings: string[], separator: string, headingLine: number) {
  const [column, another] = headings.flatMap((cell, place) => (INSTANCES.test(cell) ? place : []));
  if (column === undefined || another !== undefined) {
    throw new InputError(
      'head just one column "scramble" or "instance", or remove these headings if each row is one instance',
      headingLine,
    );
  }
  const nameColumn = headings.findIndex((cell) => NAMES.test(cell));
  return ({ content, line }: Line): BodyLine => {
    if (/^[\s,;|:-]*$/.test(content)) return { content: '', line };
    const cells = cellsOf(content, { separator, brackets: true });
    if (cells.length !== headings.length) {
      if (/^\s*(#|\/\/)/.test(content)) return { content, line };
      const found = `this row has ${counted(cells.length, 'cell')} under ${headings.length} headings`;
      throw new InputError(`${found}; give it one for each, in quotes if need be`, line);
    }
    if (wordsOf(cells[column]).length === 0) {
      throw new InputError(
        `this row has no ${headings[column]}; fill it in or remove the row`,
        line,
      );
    }
    return { content: cells[column], line, name: cells[nameColumn]?.trim() };
  };
}
