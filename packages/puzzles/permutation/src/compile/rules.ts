// Turns a declaration into rules, or refuses it in one line.
import { InputError, unknownName } from '@statespace/core';
import { badOption } from '@statespace/text/advice';
import { count } from '@statespace/text';
import type { PermutationDeclaration, PermutationMove, Piece } from '../declaration.js';
import { MOST_MOVES } from '../limits.js';
import { touchedBy } from '../position.js';
import { bothOf, inSequence, type Board, type Move, type PermutationRules } from '../rules.js';
import { isWord } from '../text/words.js';
import { boardOf, isRecord, refuseStrangers } from './board.js';
import { actionOf } from './move.js';

const MEMBERS =
  'name description goal moves orientations powers stages heuristics draw picture'.split(' ');

export interface DeclaredRules extends PermutationRules {
  /** By declared name: its alternatives, or it and its powers. */
  readonly families: ReadonlyMap<string, readonly Move[]>;
}

export function rulesOf(declaration: PermutationDeclaration<Piece>): DeclaredRules {
  if (!isRecord(declaration)) throw new InputError('declare a puzzle as { name, goal, moves }');
  refuseStrangers(declaration, 'member of a declaration', MEMBERS);
  const board = boardOf(declaration);
  if (!isRecord(declaration.moves) || Object.keys(declaration.moves).length === 0) {
    throw new InputError('moves must name each move, as in { A: { cycles: [[0, 1]] } }');
  }
  const families = new Map<string, Move[]>();
  const moves: Move[] = [];
  for (const [name, declared] of Object.entries(declaration.moves)) {
    const alternatives = [declared].flat();
    refuseMore(moves.length + alternatives.length);
    const own = alternativesOf(name, alternatives, board);
    const family = declaration.powers ? powersOf(own, board) : own;
    const clash = family.find((move) => moves.some((other) => other.name === move.name));
    if (clash) throw new InputError(`move ${clash.name} is also a power of another; rename it`);
    families.set(name, family);
    refuseMore(moves.push(...family));
  }
  return { ...board, moves, families };
}

/** The rules with only the moves named, in a list such as `U,F,R`, and their powers. */
export function using(rules: DeclaredRules, list: string, field = 'using'): PermutationRules {
  const names = list.split(/[\s,]+/).filter(Boolean);
  const kept = new Set(
    (names.length > 0 ? names : [list]).flatMap((name) => {
      const found = rules.families.get(name) ?? rules.moves.find((move) => move.name === name);
      if (found) return found;
      // A near name is another move, so none is suggested.
      const { message } = unknownName('move', name, [...rules.families.keys()], -1);
      throw badOption(field, message);
    }),
  );
  return { ...rules, moves: rules.moves.filter((move) => kept.has(move)) };
}

function refuseMore(moves: number): void {
  if (moves <= MOST_MOVES) return;
  throw new InputError(
    `there are more moves than the limit of ${count(MOST_MOVES)}, counting powers and alternatives`,
  );
}

function alternativesOf(name: string, declared: PermutationMove<Piece>[], board: Board): Move[] {
  if (!isWord(name)) {
    throw new InputError(`move "${name}": a scramble could not name it; use no spaces or ,;:#/|[]`);
  }
  if (declared.length === 0) throw new InputError(`move ${name}: its list is empty; remove it`);
  const moves = declared.map((alternative, place) => {
    try {
      return { name, ...actionOf(alternative, board) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const which = declared.length > 1 ? `, alternative ${place + 1}` : '';
      throw new InputError(`move ${name}${which}: ${error.message}`);
    }
  });
  moves.forEach(({ guards }, place) => {
    const rival = moves.slice(0, place).findIndex((other) => bothOf(guards, other.guards, board));
    if (rival < 0) return;
    throw new InputError(
      `move ${name}: alternatives ${rival + 1} and ${place + 1} can be legal at once; ` +
        'tell them apart by when, or give each a name',
    );
  });
  return moves;
}

/** A power is legal where the move can be made that many times running. */
function powersOf([move, another]: readonly Move[], board: Board): Move[] {
  const { name, cost } = move;
  if (another) {
    throw new InputError(`move ${name}: alternatives have no powers; leave out powers`);
  }
  const powers = [move];
  for (let next = inSequence(move, move, board); next; next = inSequence(next, move, board)) {
    if (touchedBy(next.effect).length === 0) {
      if (powers.length > 1) powers.push({ ...powers.pop()!, name: `${name}'` });
      break;
    }
    refuseMore(powers.push({ ...next, name: `${name}${powers.length + 1}`, cost }));
  }
  return powers;
}
