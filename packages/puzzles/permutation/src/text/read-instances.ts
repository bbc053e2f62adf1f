// A text of instances. Each may have a name before a colon, and `#` begins a comment.
import { InputError } from '@statespace/core';
import { counted } from '@statespace/text';
import { cite, isClosing, ReadReport, linesOf, type Tell } from '@statespace/text/reading';
import type { Position } from '../position.js';
import type { Notation } from './notation.js';
import { wordsOf } from './words.js';

/** A line with pieces or moves on it. */
export interface InstanceLine {
  readonly line: number;
  readonly name?: string;
  readonly words: readonly string[];
}

/** `choose` gives the puzzle that an instance is for, which may depend on its first row. */
export function* readInstances<Puzzle extends { notation: Notation }>(
  text: string,
  choose: (row?: InstanceLine) => Puzzle,
  tell?: Tell,
) {
  const report = new ReadReport(text, tell);
  const rows = rowsOf(text, report, (words) => choose().notation.couldBeData(words));
  let instances = 0;
  for (const row of rows) {
    const puzzle = choose(row);
    yield { name: row.name, puzzle, position: positionAt(row, rows, puzzle.notation) };
    instances++;
  }
  report.close('pieces or scrambles', [counted(instances, 'instance')]);
}

function* rowsOf(
  text: string,
  report: ReadReport,
  couldBeData: (words: string[]) => boolean,
): Generator<InstanceLine, undefined> {
  let named: { name: string; line: number } | undefined;
  for (const each of linesOf(text)) {
    const { content, line } = each;
    const [, label, data, comment] = /^(?:([^:#]*):)?([^#]*)(?:#(.*))?/s.exec(content)!;
    if (label?.trim() && named) break;
    if (label?.trim()) named = { name: label.trim(), line };
    const words = wordsOf(data);
    if (isClosing(content) && !couldBeData(words)) report.skip(each);
    else if (words.length > 0) {
      for (const used of [line, named?.line ?? line]) report.use(used);
      yield { line, name: named?.name, words };
      named = undefined;
    } else if (comment !== undefined) report.comment(each, couldBeData(wordsOf(comment)));
  }
  if (named)
    throw new InputError(`${cite(named.name)} has no pieces or moves; add them`, named.line);
}

/**
 * Text that could be both pieces and a scramble is pieces. A row with too few pieces takes more from
 * `rest`.
 */
function positionAt(
  { line, words }: InstanceLine,
  rest: Iterator<InstanceLine>,
  notation: Notation,
): Position {
  const pieces = notation.asPieces(words);
  const placed = notation.placed(pieces);
  if (typeof placed !== 'string') return placed;

  const names = notation.asMoves(words);
  const shareOf = (all: string[], isKnown: (word: string) => boolean) =>
    all.filter(isKnown).length / all.length;
  if (shareOf(pieces, notation.isPiece) <= shareOf(names, notation.isMove)) {
    return notation.scrambled(names, line);
  }

  // Rows are equally long, which keeps a short line from swallowing the instance below it.
  const width = pieces.length;
  while (pieces.length < notation.cells) {
    const { value: row, done } = rest.next();
    const more = done || row.name !== undefined ? [] : notation.asPieces(row.words);
    if (more.length !== width) break;
    pieces.push(...more);
  }
  const whole = pieces.length <= notation.cells ? notation.placed(pieces) : placed;
  if (typeof whole === 'string') throw new InputError(whole, line);
  return whole;
}
