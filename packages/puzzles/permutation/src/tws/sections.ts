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
  let next = 0;

  function numbersOf(set: TwsSet): TwsLine | undefined {
    const row = rows[next];
    if (!row?.words.every((word) => /^(-?\d+|\?)$/.test(word))) return undefined;
    if (row.words.length === set.size) return rows[next++];
    const found = counted(row.words.length, 'number');
    throw new InputError(`found ${found}, but the set ${set.name} has ${set.size}`, row.line);
  }

  function blockAt({ line, words: [keyword, name, ...more] }: TwsLine): Block {
    if (keyword.startsWith('Move') !== (name !== undefined) || more.length > 0) {
      throw new InputError(
        `write ${keyword}${keyword.startsWith('Move') ? ' NAME' : ''} alone`,
        line,
      );
    }
    const given = new Map<TwsSet, { pieces: TwsLine; twists?: TwsLine }>();
    for (let row = rows[next++]; row?.words.join(' ') !== 'End'; row = rows[next++]) {
      if (row === undefined || BLOCKS.includes(row.words[0])) {
        throw new InputError(`this ${keyword} has no End; add it`, line);
      }
      const title = row.words.join(' ');
      const set = sets.find((known) => known.name === title);
      if (set === undefined) {
        const names = sets.map((known) => known.name);
        throw new InputError(unknownName('set', title, names).message, row.line);
      }
      if (given.has(set)) throw new InputError(`the set ${title} is given twice`, row.line);
      const pieces = numbersOf(set);
      if (pieces === undefined) {
        throw new InputError(`a line of ${set.size} whole numbers must follow ${title}`, row.line);
      }
      given.set(set, { pieces, twists: numbersOf(set) });
    }
    return { line, keyword, name, rows: given };
  }

  while (next < rows.length) {
    const row = rows[next++];
    const [keyword] = row.words;
    if (keyword === 'Set') sets.push(setAt(row, sets));
    else if (BLOCKS.includes(keyword)) blocks.push(blockAt(row));
    else if (keyword !== 'Name') {
      const known = ['Name', 'Set', ...BLOCKS].join(', ');
      throw new InputError(`${keyword} is not supported; a .tws file may hold ${known}`, row.line);
    }
  }
  return { sets, blocks };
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
