// Cuts a text into the pieces that can be read alone: lines, lists in brackets, and quoted cells.
import { InputError } from '@statespace/core';
import { depthChange } from '@statespace/text/cells';
import { linesOf, type Line } from '@statespace/text/reading';

/** A line without its comment, or several lines that brackets or quotes hold together. */
export interface Chunk {
  readonly text: string;
  readonly line: number;
  /** With its comment, if it is one whole line. */
  readonly typed?: string;
}

/** Is told of each line, as part of a chunk or as a comment. */
export interface LineReport {
  use(line: number): void;
  comment(line: Line): void;
}

/** A 10x10 board takes 300 characters. In a JSON list of boards, each board counts apart. */
const LONGEST_CHUNK = 100_000;

const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\u200b-\u200f\u2060\ufeff]/g, ''],
  [/[^\S\t ]/g, ' '],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/[│┃║]/g, '|'],
  [/、/g, ','],
  [/。/g, '.'],
  [/×/g, 'x'],
  [/【/g, '['],
  [/】/g, ']'],
];

/** A quoted cell of tiles that its line does not close: a board drawn in a spreadsheet's cell. */
const OPEN_CELL = /^(?:[^"]|"[^"]*")*"[\dxX_.* ,]+$/;
/** A bracket that tiles may follow, as opposed to one in a title. */
const OPENS_LIST = /(?:^|[\s:=,;])[[({]\s*(?:$|[\d[({"'xX_.*])/;

/** `isCollection` tells from its first two items whether a list holds boards, or rows or tiles. */
export function* chunksOf(
  text: string,
  report: LineReport,
  isCollection: (first: string, second: string) => boolean,
): Generator<Chunk> {
  const lines = plainLinesOf(text, report);
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const chunk = next.value;
    if (chunk.text.startsWith('[')) yield* listFrom(chunk, lines, isCollection);
    else yield completed(withinLimit(chunk), lines);
  }
}

function* plainLinesOf(text: string, report: LineReport): Generator<Chunk> {
  for (const each of linesOf(text, Infinity)) {
    const { content, line } = each;
    const plain = /[^\t -~]/.test(content) ? inAscii(content) : content;
    const kept = withoutComment(plain).trim();
    if (kept !== '') report.use(line);
    else if (plain.includes('#')) report.comment(each);
    yield { text: kept, line, typed: plain };
  }
}

function inAscii(typed: string): string {
  const narrow = typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
  return LOOK_ALIKES.reduce((text, [pattern, plain]) => text.replace(pattern, plain), narrow);
}

function withoutComment(text: string): string {
  if (!text.includes('#')) return text;
  for (const { 0: found, index } of text.matchAll(/"[^"]*"|#/g)) {
    if (found === '#') return text.slice(0, index);
  }
  return text;
}

function withinLimit(chunk: Chunk): Chunk {
  if (chunk.text.length <= LONGEST_CHUNK) return chunk;
  throw new InputError(
    'the line is longer than the limit of 100,000 characters; put each board on its own line',
    chunk.line,
  );
}

function depthOf(text: string): number {
  let depth = 0;
  for (const char of text) depth += depthChange(char);
  return depth;
}

const neverClosed = (what: string, line: number) =>
  new InputError(`a ${what} opens on this line and is never closed`, line);

/** Adds lines to a chunk until what it opened is closed. */
function completed(chunk: Chunk, lines: Iterator<Chunk>): Chunk {
  let { text } = chunk;
  const { line } = chunk;
  const extend = (what: string, joint: string): string => {
    const next = lines.next();
    if (next.done) throw neverClosed(what, line);
    withinLimit({ text: (text += joint + next.value.text), line });
    return next.value.text;
  };
  if (text.includes('"') && OPEN_CELL.test(text)) {
    while (!extend('quote', '/').includes('"'));
  } else if (OPENS_LIST.test(text)) {
    let depth = depthOf(text.replace(/"[^"]*"/g, ''));
    while (depth > 0) depth += depthOf(extend('bracket', ' '));
  }
  return text === chunk.text ? chunk : { text, line };
}

/** A list of boards gives a chunk for each. Any other list is one, with the rest of its line. */
function* listFrom(
  opening: Chunk,
  lines: Iterator<Chunk>,
  isCollection: (first: string, second: string) => boolean,
): Generator<Chunk> {
  const items = itemsOf(opening, lines);
  const first = items.next();
  let next = first.done ? first : items.next();
  if (!first.done && isCollection(first.value.text, next.done ? '' : next.value.text)) {
    yield first.value;
    for (; !next.done; next = items.next()) yield next.value;
    yield withinLimit(next.value);
    return;
  }
  const { line } = opening;
  let text = first.done ? '[' : `[${first.value.text}`;
  for (; !next.done; next = items.next()) {
    withinLimit({ text: (text += `,${next.value.text}`), line });
  }
  yield withinLimit({ text: `${text}]${next.value.text}`, line });
}

/** Yields the items between a list's own commas, and returns what follows it on its last line. */
function* itemsOf(opening: Chunk, lines: Iterator<Chunk>): Generator<Chunk, Chunk> {
  let { text, line } = opening;
  let [item, itemLine, depth, quoted] = ['', line, 1, false];
  for (let from = 1; ; from = 0) {
    for (let at = from; at < text.length; at++) {
      const char = text[at];
      if (char === '"') quoted = !quoted;
      else if (!quoted) depth += depthChange(char);
      if (depth > 1 || quoted || (depth === 1 && char !== ',')) continue;
      item = (item + text.slice(from, at)).trim();
      if (item !== '') yield withinLimit({ text: item, line: itemLine });
      if (depth === 0) return { text: text.slice(at + 1), line };
      [item, itemLine, from] = ['', line, at + 1];
    }
    const rest = text.slice(from);
    if (rest !== '') withinLimit({ text: (item += `${rest} `), line: itemLine });
    const next = lines.next();
    if (next.done) throw neverClosed('bracket', opening.line);
    ({ text, line } = next.value);
    if (item === '') itemLine = line;
  }
}
