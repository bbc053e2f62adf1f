// The syntax of a .tws file: sets of cells, and blocks that give each set a row of pieces and twists.
import { InputError, unknownName } from '@statespace/core';
import { counted } from '@statespace/text';
import { linesOf } from '@statespace/text/reading';
import { MOST_CELLS } from '../limits.js';

export interface TwsLine {
  readonly line: number;
  readonly words: readonly string[];
}

export interface TwsSet {
  readonly name: string;
  readonly size: number;
  readonly orientations: number;
}

export interface Block {
  readonly line: number;
  readonly keyword: string;
  /** A move's name. */
  readonly name: string | undefined;
  /** A set that is left out is unchanged. */
  readonly rows: ReadonlyMap<TwsSet, { readonly pieces: TwsLine; readonly twists?: TwsLine }>;
}

const BLOCKS = ['Solved', 'StartState', 'Move', 'MoveTransformation'];

export function sectionsOf(text: string): { sets: TwsSet[]; blocks: Block[] } {
  const rows: TwsLine[] = [...linesOf(text)]
    .map(({ content, line }) => ({ line, words: content.replace(/#.*/, '').match(/\S+/g) ?? [] }))
    .filter(({ words }) => words.length > 0);
  const sets: TwsSet[] = [];
  const blocks: Block[] = [];
  for (let next = 0; next < rows.length; next++) {
    const { line, words } = rows[next];
    const [keyword, name, ...more] = words;
    if (keyword === 'Set') sets.push(setAt(rows[next], sets));
    else if (BLOCKS.includes(keyword)) {
      const isMove = keyword.startsWith('Move');
      if (isMove !== (name !== undefined) || more.length > 0) {
        throw new InputError(`write ${keyword}${isMove ? ' NAME' : ''} alone`, line);
      }
      const body = bodyOf(rows, next, BLOCKS);
      blocks.push({ line, keyword, name, rows: setsIn(body, sets) });
      next += body.length + 1;
    } else if (keyword !== 'Name') {
      const known = ['Name', 'Set', ...BLOCKS].join(', ');
      throw new InputError(`${keyword} is not supported; a .tws file may hold ${known}`, line);
    }
  }
  return { sets, blocks };
}

/** The lines between the one at `head` and its `End`. One of `keywords` would begin the next block. */
export function bodyOf(rows: readonly TwsLine[], head: number, keywords: readonly string[]) {
  for (let end = head + 1; end < rows.length && !keywords.includes(rows[end].words[0]); end++) {
    if (rows[end].words.join(' ') === 'End') return rows.slice(head + 1, end);
  }
  throw new InputError(`this ${rows[head].words[0]} has no End; add it`, rows[head].line);
}

/** What the body of a block gives each set. */
export function setsIn(body: readonly TwsLine[], sets: readonly TwsSet[]): Block['rows'] {
  const given = new Map<TwsSet, { pieces: TwsLine; twists?: TwsLine }>();
  let next = 0;

  function numbersOf(set: TwsSet): TwsLine | undefined {
    const row = body[next];
    if (!row?.words.every((word) => /^(-?\d+|\?)$/.test(word))) return undefined;
    if (row.words.length === set.size) return body[next++];
    const found = counted(row.words.length, 'number');
    throw new InputError(`found ${found}, but the set ${set.name} has ${set.size}`, row.line);
  }

  while (next < body.length) {
    const { line, words } = body[next++];
    const title = words.join(' ');
    const set = sets.find((known) => known.name === title);
    if (set === undefined) {
      const names = sets.map((known) => known.name);
      throw new InputError(unknownName('set', title, names).message, line);
    }
    if (given.has(set)) throw new InputError(`the set ${title} is given twice`, line);
    const pieces = numbersOf(set);
    if (pieces === undefined) {
      throw new InputError(`a line of ${set.size} whole numbers must follow ${title}`, line);
    }
    given.set(set, { pieces, twists: numbersOf(set) });
  }
  return given;
}

function setAt({ line, words }: TwsLine, earlier: readonly TwsSet[]): TwsSet {
  const [, name, size, orientations] =
    /^Set (\S+) ([1-9]\d*) ([1-9]\d*)$/.exec(words.join(' ')) ?? [];
  if (name === undefined) throw new InputError('write Set NAME PIECES ORIENTATIONS', line);
  if (earlier.some((set) => set.name === name)) {
    throw new InputError(`the set ${name} is declared twice`, line);
  }
  if (earlier.reduce((cells, set) => cells + set.size, Number(size)) > MOST_CELLS) {
    throw new InputError(`the sets have more cells than the limit of ${MOST_CELLS}`, line);
  }
  return { name, size: Number(size), orientations: Number(orientations) };
}
