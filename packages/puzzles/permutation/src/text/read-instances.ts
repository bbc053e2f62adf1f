// A text of instances, each in pieces, as a scramble, or in a form of the puzzle's own.
import { InputError } from '@statespace/core';
import { counted } from '@statespace/text';
import { cite, ReadReport, type Tell } from '@statespace/text/reading';
import type { Position } from '../position.js';
import { isScr, scramblesIn } from '../tws/read-scr.js';
import type { Notation } from './notation.js';
import { Rows, type InstanceLine } from './rows.js';
import { hasOperator } from './sequence.js';
import { isProse, requoted, wordsOf } from './words.js';

/** `choose` gives the puzzle that an instance is for, which may depend on its first row. */
export function* readInstances<Puzzle extends { notation: Notation }>(
  text: string,
  choose: (row?: InstanceLine) => Puzzle,
  tell?: Tell,
) {
  const report = new ReadReport(text, tell);
  let instances = 0;
  if (isScr(text)) {
    const puzzle = choose();
    for (const { name, line, read } of scramblesIn(text, puzzle.notation, report)) {
      yield { name, puzzle, position: onLine(line, read) };
      instances++;
    }
    return report.close("twsearch's scrambles", [counted(instances, 'instance')]);
  }
  const rows = new Rows(text, report, {
    couldBeData: (words) => choose().notation.couldBeData(words),
    isTitle: (words) => words.some(isProse) && choose().notation.isTitle(words),
  });
  const forms = new Set<string>();
  for (let row = rows.take(); row; row = rows.take()) {
    const puzzle = choose(row);
    const { name, position, form } = onLine(row.line, () => instanceAt(row, rows, puzzle.notation));
    forms.add(form);
    yield { name, puzzle, position };
    instances++;
  }
  report.close([...forms].join(', and ') || USUAL_FORM, [counted(instances, 'instance')]);
}

const USUAL_FORM = 'pieces or scrambles';

/** Gives an error that names no line this one. */
function onLine<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.line !== undefined) throw error;
    throw new InputError(error.fault, line, error.advice);
  }
}

/** Text that could be both pieces and a scramble is pieces. */
function instanceAt(row: InstanceLine, rest: Rows, notation: Notation) {
  const usual = (position: Position) => ({ name: row.name, position, form: USUAL_FORM });
  const pieces = notation.asPieces(row.words);
  const placed = notation.placed(pieces);
  if (typeof placed !== 'string') return usual(placed);

  const own = hasOperator(row.text) ? undefined : notation.dialect.read?.(row, rest, notation);
  if (own) return { name: row.name, ...own, position: orThrow(notation.placed(own.pieces)) };

  const shareOf = (all: readonly string[], isKnown: (word: string) => boolean) =>
    all.filter(isKnown).length / all.length;
  const ofPieces = shareOf(pieces, notation.isPiece);
  const arePieces = ofPieces > 0 && ofPieces > shareOf(row.words, notation.isMove);
  if (arePieces && !hasOperator(row.text)) return usual(withMoreRows(pieces, rest, notation));
  refuseBareConjugate(row, notation);
  refuseSeveralScrambles(row.text);
  return usual(notation.scrambled(row.text));
}

function orThrow(placed: Position | string): Position {
  if (typeof placed === 'string') throw new InputError(placed);
  return placed;
}

/** Rows are equally long, which keeps a short line from swallowing the instance below it. */
function withMoreRows(first: readonly string[], rest: Rows, notation: Notation): Position {
  const pieces = [...first];
  while (pieces.length < notation.cells) {
    const row = rest.take();
    const more = row === undefined || row.name !== undefined ? [] : notation.asPieces(row.words);
    if (more.length !== first.length) break;
    pieces.push(...more);
  }
  return orThrow(notation.placed(pieces.length <= notation.cells ? pieces : first));
}

/** Cubers often leave out the outer brackets of `[F: [R, U]]`, which makes `F:` look like a name. */
function refuseBareConjugate({ name, text }: InstanceLine, notation: Notation): void {
  if (name === undefined || !/^\s*\[[^",]*,[^",]*$/.test(text)) return;
  if (!/\p{L}/u.test(name) || !wordsOf(name).every(notation.isMove)) return;
  throw new InputError(
    `${cite(name)} could name this scramble, or be the first moves of a conjugate; ` +
      `choose another name, or write ${cite(`[${name}: ${text.trim()}]`)}`,
  );
}

/** A list of single moves is one scramble, but `["R U", "F D"]` may be a list of two. */
function refuseSeveralScrambles(text: string): void {
  const items = requoted(text).match(/"[^"]*"/g) ?? [];
  if (items.length < 2) return;
  if (!items.some((item) => wordsOf(item).length > 1) && !/\]\s*,\s*\[/.test(text)) return;
  throw new InputError(
    `${cite(text.trim())} could be one scramble or several; ` +
      'give each scramble a line of its own, without quotes',
  );
}
