// The lines of words among boards. Each is a title, or a mistyped board that must be refused.
import { InputError } from '@statespace/core';
import { cite, isClosing, type ReadReport, type Line } from '@statespace/text/reading';
import { filledCellsOf } from './content.js';
import type { Entry } from './entries.js';
import type { Lookahead } from './lookahead.js';

const BOARD_HEADING = /^\W*(initial |start )?(board|state|tiles|puzzle|start|target)\W*$/i;
const NO_VALUE = /(^|[\t,;])\W*(n\/?a|nan|null|none|\?+|-+)\W*$/i;
/** How far down the first record of a table is looked for. */
const TOP = 20;

export class Titles {
  /** The last title before the first board, with each number as 0, so that `Case 2` matches `Case 1`. */
  private first: string | undefined = undefined;
  /** The row of headings, if the boards are the records of a table. */
  private header: { readonly entry: Entry; readonly separator: string } | undefined = undefined;
  /** What stands between the cells of the last board's record. */
  private separator: string | undefined = undefined;
  /** Comments ahead that may be rows of a table whose first cell is, say, `#1` or `#N/A`. */
  private readonly doubtful: Line[] = [];

  constructor(
    private readonly entries: Lookahead<Entry>,
    private readonly report: ReadReport,
  ) {}

  noteComment(comment: Line): void {
    const couldBeBoard = holdsTiles(comment.content);
    this.report.comment(comment, couldBeBoard);
    if (couldBeBoard && /^#\S/.test(comment.content)) this.doubtful.push(comment);
  }

  /** Skips the titles before the next board, and returns the last of them. */
  skip(isFirst: boolean): Entry | undefined {
    const { entries, report } = this;
    if (isFirst) this.findHeader();
    let title: Entry | undefined;
    for (let entry = entries.peek(); entry; entry = entries.peek()) {
      if (entry.fault) throw entry.fault;
      const { text, typed: content, line } = entry;
      if (this.isEmptyRecord(entry)) {
        throw new InputError(
          `the row ${cite(content.trim())} has no board; fill it in or remove the row`,
          line,
        );
      }
      if (entry.rows.length > 0) break;
      const pattern = text.replace(/\d+/g, '0');
      if (isFirst) this.first = pattern;
      const isPlain = pattern.endsWith(':') || (!isFirst && pattern === this.first);
      const isHeading = isFirst || title || isPlain || (this.first !== undefined && entry.afterGap);
      entries.skip(1);
      const isEnd = !entries.peek() && !isFirst && isClosing(text);
      if (!isEnd && !(isHeading && entries.peek())) {
        const advice = 'write tiles as numbers, and start a comment with #';
        throw new InputError(`${cite(text)} is not a board; ${advice}`, line);
      }
      const isCertain =
        isEnd ||
        BOARD_HEADING.test(text) ||
        (text === this.header?.entry.text && this.namesBoards(entry));
      // `alpha:` is a heading, or a name that has lost its board.
      report.skip(
        { content, line },
        isCertain || (isPlain && !text.endsWith(':') && /\d/.test(text)) ? undefined : 'a title',
      );
      title = entry;
    }
    this.refuseDoubtful(entries.peek()?.line ?? Infinity);
    this.separator = entries.peek()?.separator;
    return title;
  }

  private refuseDoubtful(upTo: number): void {
    const { doubtful, header } = this;
    const passed = doubtful.splice(0, doubtful.findLastIndex(({ line }) => line < upTo) + 1);
    const row =
      header &&
      passed.find(
        ({ content, line }) => line > header.entry.line && content.includes(header.separator),
      );
    if (!row) return;
    throw new InputError(
      `${cite(row.content)} may be a row or a comment; put its first cell in quotes, or a space after the #`,
      row.line,
    );
  }

  /** The header is the last title with a heading that we know, or else the first that is full. */
  private findHeader(): void {
    const above: Entry[] = [];
    for (
      let entry;
      above.length < TOP && (entry = this.entries.peek(above.length));
      above.push(entry)
    ) {
      const { separator } = entry;
      if (separator === undefined) continue;
      const full = above.filter(
        ({ rows, text }) => rows.length === 0 && filledCellsOf(text, separator).length > 1,
      );
      const known = above.findLast(
        (title) =>
          title.rows.length === 0 && title.text.includes(separator) && this.namesBoards(title),
      );
      const lost = above.at(-1);
      const header =
        known ??
        (lost && hasNoValue(lost, separator) ? full.findLast((e) => e !== lost) : undefined);
      this.header = header && { entry: header, separator };
      return;
    }
  }

  private namesBoards({ text }: Entry): boolean {
    return text.split(/[\t,;]/).some((cell) => BOARD_HEADING.test(cell));
  }

  /** Inside a table, a row is never a title, a size or a count, unless it is set off as a heading. */
  private isEmptyRecord({ rows, tiles, text, typed, line, afterGap }: Entry): boolean {
    const { header } = this;
    const separator = header && line > header.entry.line ? header.separator : this.separator;
    if (separator === undefined || text === header?.entry.text || isClosing(text)) return false;
    if (!typed.includes(separator)) {
      return (
        header !== undefined &&
        !afterGap &&
        (rows.length === 0 ? !text.endsWith(':') : tiles.length < 3)
      );
    }
    return rows.length === 0 ? text !== this.first : tiles.length === 1;
  }
}

const holdsTiles = (comment: string) =>
  /(\d[^\p{L}\d:-]{0,3}){6}|^\W*(\d+\W+){2}\d+\W*$/u.test(comment.slice(0, 1000));

const hasNoValue = ({ text, typed }: Entry, separator: string): boolean =>
  NO_VALUE.test(text) || (typed.includes(separator) && filledCellsOf(text, separator).length === 1);
