// The two ways to write a position: its pieces in cell order, and a scramble made from the goal.
import { InputError, unknownName } from '@statespace/core';
import { counted } from '@statespace/text';
import type { DeclaredRules } from '../compile/rules.js';
import { after, content, pieceOf, twistOf, type Position } from '../position.js';
import { isLegal, type Board, type Move } from '../rules.js';

/** The pieces in cell order, with a twist as in `5+1`. */
export const printed = (position: Position, { labels }: Board): string =>
  position
    .map((held) => labels[pieceOf(held)] + (twistOf(held) > 0 ? `+${twistOf(held)}` : ''))
    .join(' ');

const TWISTED = /^(.+)\+(\d+)$/;

export class Notation {
  readonly cells: number;
  private readonly pieces: ReadonlyMap<string, number>;
  private readonly moves = new Map<string, readonly Move[]>();

  constructor(private readonly rules: DeclaredRules) {
    this.cells = rules.goal.length;
    this.pieces = new Map(rules.labels.map((label, piece) => [String(label), piece]));
    // X2' is the inverse of X2, which a cube calls X2 and a five-sided face X3.
    for (const [name, family] of rules.families) {
      if (!family.at(-1)!.name.endsWith("'") || family.at(-1)!.name === name) continue;
      family.forEach((move, place) => this.moves.set(`${name}${family.length - place}'`, [move]));
    }
    const called = (name: string) => rules.moves.filter((move) => move.name === name);
    for (const { name } of rules.moves) this.moves.set(name, called(name));
  }

  /** The words as pieces. Pieces of one character each may run together. */
  asPieces(words: readonly string[]): string[] {
    const areShort = [...this.pieces.keys()].every((label) => label.length === 1);
    const isRun = (word: string) => areShort && [...word].every((sign) => this.pieces.has(sign));
    return words.flatMap((word) => (isRun(word) ? [...word] : word));
  }

  /** The words as moves. Moves of one letter each may run together, as in `RUR'U2`. */
  asMoves(words: readonly string[]): string[] {
    return words.flatMap((typed) => {
      const word = this.moves.has(typed) ? typed : typed.replace(/[’′‘`´]/g, "'");
      if (this.moves.has(word)) return word;
      const parts = word.split(/(?=\p{L})/u);
      const areShort = [...this.moves.keys()].every((name) => /^\p{L}\P{L}*$/u.test(name));
      return areShort && parts.every((part) => this.moves.has(part)) ? parts : word;
    });
  }

  isPiece = (word: string): boolean => this.pieces.has(TWISTED.exec(word)?.[1] ?? word);

  isMove = (word: string): boolean => this.moves.has(word);

  /** Any number passes for a piece, since the puzzle may come in other sizes. */
  couldBeData = (words: readonly string[]): boolean =>
    words.length > 0 &&
    this.asMoves(words).every(
      (word) => this.isMove(word) || this.isPiece(word) || /^\d+$/.test(word),
    );

  /** The position with these pieces, or what is wrong with them. */
  placed(words: readonly string[]): Position | string {
    const { labels, copies, orientations } = this.rules;
    const stranger = words.findIndex((word) => !this.isPiece(word));
    if (stranger >= 0) return `"${words[stranger]}", in cell ${stranger}, is not a piece or a move`;
    if (words.length !== this.cells) {
      return `found ${counted(words.length, 'piece')}; give one for each of the ${this.cells} cells`;
    }
    const position: number[] = [];
    for (const [cell, word] of words.entries()) {
      const [, label, twist] = TWISTED.exec(word) ?? [word, word, 0];
      const most = orientations[cell] - 1;
      if (Number(twist) > most) {
        return `cell ${cell} has ${word}, but takes ${most > 0 ? `twists up to +${most}` : 'no twist'}`;
      }
      position.push(content(this.pieces.get(label)!, Number(twist)));
    }
    const left = [...copies];
    const [extra] = position.flatMap((held, cell) => (--left[pieceOf(held)] < 0 ? [cell] : []));
    if (extra === undefined) return position;
    const missing = labels[left.findIndex((number) => number > 0)];
    return `cell ${extra} has one ${labels[pieceOf(position[extra])]} too many, and ${missing} is missing`;
  }

  /** The position that these moves make of the goal. */
  scrambled(names: readonly string[], line: number): Position {
    const { goal, orientations, moves } = this.rules;
    return names.reduce((position, name, place) => {
      const alternatives = this.moves.get(name);
      const move = alternatives?.find((alternative) => isLegal(alternative, position));
      if (move) return after(position, move.effect, orientations);
      const fault = alternatives
        ? `move ${place + 1} of the scramble, ${name}, is not legal at ${printed(position, this.rules)}`
        : unknownName('move', name, [...new Set(moves.map((move) => move.name))]).message;
      throw new InputError(fault, line);
    }, goal);
  }
}
