// Turns a text into entries: its chunks, each with what it holds and where it stands.
import { InputError } from '@statespace/core';
import type { BoardFormat } from './board.js';
import { chunksOf, type LineReport } from './chunks.js';
import { contentOf, EMPTY, SMALLEST_BOARD, TITLE, type Content } from './content.js';
import { rowsOf, tilesOf } from './rows.js';
import { countRepeats } from './tiles.js';

/** A chunk that says something. A title has no rows. */
export interface Entry extends Content {
  readonly text: string;
  /** The same with its comment. */
  readonly typed: string;
  readonly line: number;
  readonly tiles: number[];
  /** Whether an empty line comes before it. */
  readonly afterGap: boolean;
  /** Why the text cannot be read from here on. It is thrown when its turn comes. */
  readonly fault?: InputError;
}

/** A ruled line, such as `+---+---+`. */
const RULE = /^(?:[-=+|:~\s,;\u2500-\u257f]+|[_*`]{3,})$/;

export function* entriesOf(
  text: string,
  format: BoardFormat,
  report: LineReport,
): Generator<Entry> {
  let afterGap = false;
  try {
    for (const { text: chunk, line, typed = chunk } of chunksOf(text, report, isCollection)) {
      if (EMPTY.test(chunk)) afterGap = true;
      else if (!RULE.test(chunk)) {
        const content = contentOf(chunk, format);
        const { rows, strays, loose, name, separator, hasMoreCells } = content;
        yield {
          text: chunk,
          typed,
          line,
          rows,
          strays,
          loose,
          name,
          separator,
          hasMoreCells,
          tiles: tilesOf(content),
          afterGap,
        };
        afterGap = false;
      }
    }
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    yield { ...TITLE, text: '', typed: '', line: fault.line!, tiles: [], afterGap, fault };
  }
}

/** The rows of one board share no tile; two boards share nearly all. */
function isCollection(first: string, second: string): boolean {
  const content = rowsOf(first);
  const tiles = tilesOf(content);
  if (tiles.length < SMALLEST_BOARD) return false;
  if (content.rows.length > 1 && second === '') return false;
  const others = tilesOf(rowsOf(second));
  return countRepeats(others, new Set(tiles)) * 2 > Math.min(tiles.length, others.length);
}
