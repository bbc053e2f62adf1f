import type { Advice, Remark } from '@statespace/core';
import { abridged, cite, linesOf, type Line } from './lines.js';
import { counted } from './numbers.js';

export type Tell = (remark: Remark) => void;

const MOST_NOTES = 10;
/** Nothing but what stands between a spreadsheet's cells. */
const EMPTY = /^[\s,;|"'，；]*$/;

/**
 * Tells the user how a text was read. Every line is used, or it is reported: a reader marks the lines
 * that it uses, and `close` reports all the others, so a line that a reader forgets is not lost in silence.
 */
export class ReadReport {
  /** A bit for each line that is used or already reported. A text has no more lines than characters. */
  private readonly marked: Uint8Array;
  private readonly skipped: number[] = [];
  private readonly comments: number[] = [];
  private notes = 0;

  constructor(
    private readonly text: string,
    private readonly tell?: Tell,
  ) {
    this.marked = new Uint8Array(tell ? (text.length >> 3) + 2 : 0);
  }

  use(first: number, last = first): void {
    for (let line = first; line <= last; line++) this.marked[line >> 3] |= 1 << (line & 7);
  }

  /** A comment is only counted, unless it could be data. */
  comment(line: Line, couldBeData = false): void {
    if (couldBeData) return this.skip(line, 'a comment');
    this.use(line.line);
    this.comments.push(line.line);
  }

  /** Lists the line in the summary. With `as`, the guess at what it is, it also gets a note. */
  skip({ content, line }: Line, as?: string, advice?: Advice): void {
    this.use(line);
    this.skipped.push(line);
    if (as) this.note(`skipped ${cite(content.trim())} as ${as}`, line, advice);
  }

  /** Reports a guess. */
  note(text: string, line?: number, advice?: Advice): void {
    if (this.notes++ < MOST_NOTES) this.tell?.({ text, line, advice });
  }

  /** Ends the reading. `how` is the format, and `details` are what was made of it. */
  close(how: string, details: (string | false | undefined)[] = [], advice?: Advice): void {
    if (!this.tell) return;
    for (const each of linesOf(this.text, Infinity)) {
      const isMarked = this.marked[each.line >> 3] & (1 << (each.line & 7));
      if (!isMarked && !EMPTY.test(each.content)) this.skip(each, 'no part of the data');
    }
    if (this.notes > MOST_NOTES) {
      this.tell({ text: `${counted(this.notes - MOST_NOTES, 'more note')} left out` });
    }
    const lines = this.skipped.toSorted((a, b) => a - b);
    const skipped = [
      lines.length > 0 && `${lines.length > 1 ? 'lines' : 'line'} ${abridged(lines)}`,
      this.comments.length > 0 && counted(this.comments.length, 'comment'),
    ].filter(Boolean);
    const parts = [`read as ${how}`, ...details, skipped[0] && `skipped ${skipped.join(' and ')}`];
    const text = parts.filter(Boolean).join('; ');
    this.tell({ text, advice, isSummary: true, skippedLines: lines.concat(this.comments) });
  }
}
