// The lines of a text that hold data. Each may have a name before a colon, and a comment.
import { InputError } from '@statespace/core';
import { cite, isClosing, type ReadReport } from '@statespace/text/reading';
import { linesBelowTitles } from './headings.js';
import { splitComment, wordsOf } from './words.js';

/** A line with pieces or moves on it. */
export interface InstanceLine {
  readonly line: number;
  readonly name?: string;
  /** Without the name and the comment. */
  readonly text: string;
  readonly words: readonly string[];
}

/** What the puzzle makes of a line's words. */
interface WordTests {
  couldBeData(words: string[]): boolean;
  isTitle(words: string[]): boolean;
}

export class Rows {
  private readonly source: Iterator<InstanceLine | InputError, undefined>;
  /** Rows that were looked at and not yet taken. A fault waits its turn, after the rows above it. */
  private readonly ahead: (InstanceLine | InputError | undefined)[] = [];

  constructor(text: string, report: ReadReport, tests: WordTests) {
    this.source = untilFault(rowsOf(text, report, tests));
  }

  take(): InstanceLine | undefined {
    const row = this.ahead.length > 0 ? this.ahead.shift() : this.source.next().value;
    if (row instanceof InputError) throw row;
    return row;
  }

  /** The row that `take` would give after `skipped` others. */
  peek(skipped: number): InstanceLine | undefined {
    while (this.ahead.length <= skipped) this.ahead.push(this.source.next().value);
    const row = this.ahead[skipped];
    return row instanceof InputError ? undefined : row;
  }
}

function* untilFault<T>(rows: Iterable<T>): Generator<T | InputError, undefined> {
  try {
    yield* rows;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield error;
  }
}

/** Timers number their scrambles `1.` or `1)`. A colon in square brackets belongs to a conjugate. */
function splitName(data: string): [name: string, text: string] {
  const numbered = /^\s*(\d+)[.)]\s/.exec(data);
  if (numbered && !data.includes(':')) return [numbered[1], data.slice(numbered[0].length)];
  const colon = data.indexOf(':');
  const before = data.slice(0, Math.max(colon, 0));
  const isName = colon >= 0 && before.split('[').length <= before.split(']').length;
  return isName ? [before.trim(), data.slice(colon + 1)] : ['', data];
}

/** It begins like a comment, which would hide the rest of its row. */
const FAILED_CELL = /^(?:[^#]*[,;\t])?"?(#N\/A|#NAME\?|#(?:DIV\/0|NULL|NUM|REF|VALUE)!)/;

function* rowsOf(
  whole: string,
  report: ReadReport,
  { couldBeData, isTitle }: WordTests,
): Generator<InstanceLine, undefined> {
  let named: { name: string; line: number } | undefined;
  for (const each of linesBelowTitles(whole, report, isTitle)) {
    const { content, line } = each;
    const failed = content.includes('#') && FAILED_CELL.exec(content);
    if (failed) {
      throw new InputError(
        `${failed[1]} is a spreadsheet's error; put the value in its place`,
        line,
      );
    }
    const [data, comment] = splitComment(content);
    const [name, text] = splitName(data);
    if (name && named) break;
    if (name) named = { name, line };
    const words = wordsOf(text);
    if (isClosing(content) && !couldBeData(words)) report.skip(each);
    else if (words.length > 0) {
      for (const used of [line, named?.line ?? line]) report.use(used);
      yield { line, name: named?.name ?? (each.name || undefined), text, words };
      named = undefined;
    } else if (comment !== undefined) report.comment(each, couldBeData(wordsOf(comment)));
  }
  if (named)
    throw new InputError(`${cite(named.name)} has no pieces or moves; add them`, named.line);
}
