// The two ways to write a position: its pieces in cell order, and a scramble made from the goal.
import { InputError } from '@statespace/core';
import { counted } from '@statespace/text';
import type { DeclaredRules } from '../compile/rules.js';
import { once } from '../once.js';
import { after, content, pieceOf, twistOf, type Position } from '../position.js';
import { isLegal, type Board } from '../rules.js';
import type { Dialect } from './dialect.js';
import { MoveNames } from './move-names.js';
import { inverted, plainSequence, readSequence, withPlainPrimes, type Turn } from './sequence.js';
import { isProse } from './words.js';

/** The pieces in cell order, with a twist as in `5+1`. */
export const printed = (position: Position, { labels }: Board): string =>
  position
    .map((held) => labels[pieceOf(held)] + (twistOf(held) > 0 ? `+${twistOf(held)}` : ''))
    .join(' ');

const TWISTED = /^(.+)\+(\d+)$/;

export class Notation {
  readonly cells: number;
  private readonly pieces: ReadonlyMap<string, number>;
  private readonly arePiecesShort: boolean;
  private readonly names = once(() => new MoveNames(this.rules, this.dialect.extraMoves));

  constructor(
    private readonly rules: DeclaredRules,
    readonly dialect: Dialect,
  ) {
    this.cells = rules.goal.length;
    this.pieces = new Map(rules.labels.map((label, piece) => [String(label), piece]));
    this.arePiecesShort = rules.labels.every((label) => String(label).length === 1);
  }

  /** The words as pieces. Pieces of one character each may run together. */
  asPieces(words: readonly string[]): readonly string[] {
    if (!this.arePiecesShort) return words;
    const isRun = (word: string) => [...word].every((sign) => this.pieces.has(sign));
    return words.flatMap((word) => (isRun(word) ? [...word] : word));
  }

  isPiece = (word: string): boolean => this.pieces.has(TWISTED.exec(word)?.[1] ?? word);

  /** Whether the word is one or more moves, whatever brackets of a group cling to it. */
  isMove = (word: string): boolean =>
    this.names().turnsIn(word) !== undefined ||
    this.names().turnsIn(withPlainPrimes(word.replace(/^\(+|\).*$/g, ''))) !== undefined;

  /** Any number passes for a piece, since the puzzle may come in other sizes. */
  couldBeData = (words: readonly string[]): boolean =>
    words.length > 0 &&
    words.every((word) => this.isMove(word) || this.isPiece(word) || /^\d+$/.test(word));

  /** A title is mostly prose, with no move or piece in it but for one number, as in `Week 3`. */
  isTitle(words: readonly string[]): boolean {
    const others = words.filter((word) => !/^[-+−]?[\d.]+$/.test(word));
    const own = others.filter((word) => this.dialect.isOwnWord?.(word));
    const prose = others.filter((word) => isProse(word) && !own.includes(word));
    return (
      words.length - others.length <= 1 &&
      prose.length >= Math.max(own.length, 1) &&
      !others.some((word) => this.couldBeData(this.asPieces([word])))
    );
  }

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

  /** The position that the moves in this text make of the goal, as the puzzle is held after them. */
  scrambled(text: string): Position {
    const { goal, orientations } = this.rules;
    // Run backwards, the scramble begins with the puzzle held as it is at the end.
    const turns = inverted(this.declared(inverted(this.written(text))));
    const steps = this.names().stepsOf(turns);
    return steps.reduce((position, { name, alternatives, isBackwards }, place) => {
      const move = alternatives.find((alternative) => isLegal(alternative, position));
      if (move) return after(position, move.effect, orientations);
      if (alternatives.length === 0) throw this.names().unknown(name);
      throw new InputError(
        `move ${place + 1} of the scramble, ${name}${isBackwards ? "'" : ''}, ` +
          `is not legal at ${printed(position, this.rules)}`,
      );
    }, goal);
  }

  /** A problem's `readMoves`. The moves are named as the puzzle is held before them. */
  readMoves = (text: string): string[] => {
    const written = this.written(text);
    const turns = this.declared(written);
    // `verify` may still know a word, such as `right` for R, but not what a rotation made of it.
    const isRotated = written.some(({ name }, place) => name !== turns[place]?.name);
    return this.names()
      .stepsOf(turns)
      .map(({ name, alternatives, isBackwards }) => {
        if (alternatives.length === 0 && (isBackwards || isRotated))
          throw this.names().unknown(name);
        if (isBackwards) throw new InputError(`no move of this puzzle undoes ${name}`);
        return name;
      });
  };

  private written(text: string): Turn[] {
    const plain = plainSequence(text);
    this.dialect.refuseAmbiguous?.(plain);
    return readSequence(plain, this.names());
  }

  private declared(turns: Turn[]): Turn[] {
    return this.dialect.withoutRotations?.(turns) ?? turns;
  }
}
