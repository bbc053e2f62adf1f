// What a .tws file means. Its sets are laid end to end as the cells of one declaration.
import { InputError } from '@statespace/core';
import type { PermutationMove } from '../declaration.js';
import { puzzleInDialect, type PermutationPuzzle } from '../puzzle.js';
import { sectionsOf, setsIn, type Block, type TwsLine, type TwsSet } from './sections.js';

/** The moves that turn the whole puzzle, which twsearch does not search either. */
const ROTATION = /^([xyz]|[A-Z_]+v)$/;

/** One set when it is solved. */
interface Orbit {
  readonly set: TwsSet;
  /** Its first cell in the declaration. */
  readonly first: number;
  readonly pieces: readonly number[];
  /** Absent if they do not matter. Instances count their twists from these. */
  readonly twists: readonly number[] | undefined;
}

/**
 * The puzzle in the text of a `.tws` file, as twsearch defines it. Its cells are those of its sets in
 * turn, and each set's pieces keep their numbers. Moves have their powers. Those named like rotations
 * of the whole puzzle (`x`, `y`, `z`, `Rv`) are left out of solutions, with a remark, unless the option
 * `using` names them or there are no others. What is not supported throws an `InputError` that names
 * it, with its line.
 */
export function readTws(text: string, name: string): PermutationPuzzle {
  const { sets, blocks } = sectionsOf(text);
  const [solved, another] = blocks.filter((block) => block.name === undefined);
  if (another) throw new InputError('there is a second solved state; keep one', another.line);
  if (sets.length === 0 || solved === undefined) {
    throw new InputError(`there is no ${sets.length === 0 ? 'Set' : 'Solved'}; add one`);
  }
  const orbits = sets.map((set, place) => {
    const first = sets.slice(0, place).reduce((cells, { size }) => cells + size, 0);
    return orbitOf(set, first, solved);
  });
  const moves = new Map<string, PermutationMove>();
  for (const block of blocks) {
    if (block.name === undefined) continue;
    if (moves.has(block.name))
      throw new InputError(`move ${block.name} is given twice`, block.line);
    moves.set(block.name, moveOf(block, orbits));
  }
  if (moves.size === 0) throw new InputError('there is no Move; add one');
  const rotations = [...moves.keys()].filter((move) => ROTATION.test(move));
  const declaration = {
    name,
    goal: orbits.flatMap(({ pieces }) => pieces),
    orientations: orbits.flatMap(({ set, pieces, twists }) =>
      pieces.map(() => (twists ? set.orientations : 1)),
    ),
    moves: Object.fromEntries(moves),
    powers: true,
  };
  return puzzleInDialect(declaration, {
    rotations: rotations.length < moves.size ? rotations : [],
    readScrambleBlock(keyword: string, body: readonly TwsLine[]) {
      const block = { keyword, rows: setsIn(body, sets) };
      return orbits.flatMap((orbit) => scrambledPieces(block, orbit, countsFrom(solved)));
    },
  });
}

type Numbers = Pick<Block, 'keyword' | 'rows'>;

const countsFrom = ({ keyword }: Numbers) =>
  ['Solved', 'Move', 'Scramble'].includes(keyword) ? 1 : 0;

/** A set's numbers in a block, with NaN for `?`. */
function numbersIn(block: Numbers, set: TwsSet) {
  const rows = block.rows.get(set);
  const inOrder = Array.from({ length: set.size }, (_, place) => place + countsFrom(block));
  const pieces = rows?.pieces.words.map(Number) ?? inOrder;
  const twists = rows?.twists?.words.map(Number) ?? inOrder.map(() => 0);
  if (pieces.includes(NaN))
    throw new InputError('? for a piece is not supported', rows!.pieces.line);
  const bad = twists.find((twist) => twist < 0 || twist >= set.orientations);
  if (bad !== undefined) {
    const fault = `the twists of ${set.name} are 0 to ${set.orientations - 1}, not ${bad}`;
    throw new InputError(fault, rows!.twists!.line);
  }
  return { pieces, twists, rows };
}

function orbitOf(set: TwsSet, first: number, solved: Block): Orbit {
  const { pieces, twists, rows } = numbersIn(solved, set);
  if (!twists.includes(NaN)) return { set, first, pieces, twists };
  if (twists.every(Number.isNaN) || set.orientations === 1) {
    return { set, first, pieces, twists: undefined };
  }
  const fault = `? for only some twists of ${set.name} is not supported; give it for all or none`;
  throw new InputError(fault, rows!.twists!.line);
}

/** A set's pieces in a block of a .scr file, as in `5+1`. The solved state counts from `lowest`. */
function scrambledPieces(block: Numbers, orbit: Orbit, lowest: number): string[] {
  const { set, twists: solved } = orbit;
  const { pieces, twists, rows } = numbersIn(block, set);
  const shift = lowest - countsFrom(block);
  const labels = rows ? pieces.map((piece) => piece + shift) : orbit.pieces;
  const inOrder = (list: readonly number[]) => list.toSorted((a, b) => a - b);
  if (String(inOrder(labels)) !== String(inOrder(orbit.pieces))) {
    const due = inOrder(orbit.pieces).map((piece) => piece - shift);
    const fault = `in a ${block.keyword}, ${set.name} holds ${due.join(' ')}, in any order`;
    throw new InputError(fault, rows!.pieces.line);
  }
  if (solved === undefined) return labels.map(String);
  if (twists.includes(NaN)) {
    throw new InputError(`the twists of ${set.name} matter; give them for ?`, rows!.twists!.line);
  }
  const twistIn = (cell: number) =>
    (twists[cell] - solved[cell] + set.orientations) % set.orientations;
  return labels.map((label, cell) => `${label}+${twistIn(cell)}`);
}

function moveOf(block: Block, orbits: readonly Orbit[]): PermutationMove {
  const cycles: number[][] = [];
  const added: Record<number, number> = {};
  for (const { set, first, twists: solved } of orbits) {
    const { pieces, twists, rows } = numbersIn(block, set);
    const sources = pieces.map((piece) => piece - countsFrom(block));
    const missing = sources.findIndex((_, cell) => !sources.includes(cell));
    if (missing >= 0) {
      const fault = `move ${block.name}: ${set.name} lacks ${missing + countsFrom(block)}`;
      throw new InputError(`${fault}; give each piece once`, rows!.pieces.line);
    }
    if (twists.includes(NaN)) throw new InputError('? is not for moves', rows!.twists!.line);
    sources.forEach((source, cell) => {
      // A Move lists its twists by the cell left, and a MoveTransformation by the cell reached.
      const twist = twists[block.keyword === 'Move' ? source : cell];
      if (solved) added[first + cell] = twist + solved[source] - solved[cell];
      const cycle = [cell];
      while (sources[cycle[0]] > cell) cycle.unshift(sources[cycle[0]]);
      // Each cycle is taken once, from its lowest cell.
      if (sources[cycle[0]] === cell) cycles.push(cycle.map((place) => first + place));
    });
  }
  return { cycles, twists: added };
}
