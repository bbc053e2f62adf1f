// Between the words that people write for moves, and the moves that a puzzle has.
import { InputError } from '@statespace/core';
import { cite } from '@statespace/text/reading';
import type { DeclaredRules } from '../compile/rules.js';
import { LONGEST_SEQUENCE } from '../limits.js';
import { oncePer } from '../once.js';
import { reversedMove, type Move } from '../rules.js';
import { refuseLonger, withPlainPrimes, type Turn, type Vocabulary } from './sequence.js';

/** One move of a sequence that is written out. */
export interface WrittenMove {
  readonly name: string;
  /** At most one is legal in a position. A word that is no move has none. */
  readonly alternatives: readonly Move[];
  /** Whether it is the move `name` run backwards, because the puzzle has no move that undoes it. */
  readonly isBackwards?: boolean;
}

/** How many times, and then whether backwards. */
const SUFFIX = /([1-9]\d{0,5})?(['-])?/y;

export class MoveNames implements Vocabulary {
  readonly oddNames: readonly string[];
  private readonly turns = new Map<string, Turn>();
  private readonly longest: number;
  /** Moves of one letter each may run together, as in `RUR'U2`. */
  private readonly mayRunTogether: boolean;

  /** `extras` are further names, which the caller turns into declared ones before it asks for steps. */
  constructor(
    private readonly rules: DeclaredRules,
    private readonly extras: readonly string[] = [],
  ) {
    for (const name of extras) this.turns.set(name, { name, amount: 1 });
    for (const name of rules.families.keys()) {
      // X2' is listed, since a name that ends in a digit takes no number after it.
      for (let amount = 1; amount < (this.orderOf(name) ?? 0); amount++) {
        this.turns.set(`${name}${amount}'`, { name, amount: -amount });
      }
    }
    for (const name of rules.families.keys()) {
      this.turns.set(withPlainPrimes(name), { name, amount: 1 });
      this.powersOf(name).forEach((power, place) => {
        this.turns.set(withPlainPrimes(power.name), { name, amount: place + 1 });
      });
    }
    const names = [...this.turns.keys()].sort((a, b) => b.length - a.length);
    this.longest = names[0].length;
    this.oddNames = names.filter((name) => /[()→]|->/.test(name));
    this.mayRunTogether = rules.moves.every(({ name }) => /^\p{L}\P{L}*$/u.test(name));
  }

  turnsIn(word: string): Turn[] | undefined {
    const whole = this.turns.get(word);
    if (whole) return [whole];
    const turns: Turn[] = [];
    for (let at = 0; at < word.length; at = SUFFIX.lastIndex) {
      if (at > 0 && !this.mayRunTogether) return undefined;
      let written = word.slice(at, at + this.longest);
      while (written && !this.turns.has(written)) written = written.slice(0, -1);
      if (!written) return undefined;
      SUFFIX.lastIndex = at + written.length;
      const [suffix, times, sign] = SUFFIX.exec(word)!;
      // T12 is not T1 twice, and people mean different things by R''.
      if (/^(\d\d|'['-])/.test(written.at(-1) + suffix)) return undefined;
      // In R-U, the dash may only part the moves.
      if (sign === '-' && /^\p{L}/u.test(word.slice(SUFFIX.lastIndex, SUFFIX.lastIndex + 1))) {
        return undefined;
      }
      const { name, amount } = this.turns.get(written)!;
      turns.push({ name, amount: amount * Number(times ?? 1) * (sign ? -1 : 1) });
    }
    return turns;
  }

  /** The error for a word that is no move. It guesses at none, since a near name is another move. */
  unknown(word: string): InputError {
    const parts = word.split('-');
    if (parts.length > 1 && parts.every((part) => part && this.turnsIn(part))) {
      return new InputError(
        `the dashes in ${cite(word)} could part the moves or invert them; ` +
          `write ${cite(parts.join(' '))} or ${cite(parts.join("' "))}`,
      );
    }
    const all = [...new Set([...this.rules.families.keys(), ...this.extras])];
    const choices = all.slice(0, 30).join(', ') + (all.length > 30 ? ', …' : '');
    return new InputError(`there is no move ${cite(word)}; choose from ${choices}`);
  }

  stepsOf(turns: readonly Turn[]): WrittenMove[] {
    const steps: WrittenMove[] = [];
    for (const turn of turns) {
      const [step, times] = this.repetitionOf(turn);
      refuseLonger(steps.length + times, Math.max(LONGEST_SEQUENCE, turns.length));
      for (let made = 0; made < times; made++) steps.push(step);
    }
    return steps;
  }

  private repetitionOf({ name, amount }: Turn): [step: WrittenMove, times: number] {
    const order = this.orderOf(name);
    const times = order ? ((amount % order) + order) % order : amount;
    const power = this.powersOf(name)[Math.abs(times) - 1];
    const step = times < 0 ? this.undoing : this.called;
    return power ? [step(power.name), 1] : [step(name), Math.abs(times)];
  }

  /** The move and its powers, or nothing if it has only itself or alternatives. */
  private powersOf(name: string): readonly Move[] {
    const family = this.rules.families.get(name) ?? [];
    return family.at(-1)?.name === name ? [] : family;
  }

  /** How many of the move change nothing, if its powers go all the way round. */
  private readonly orderOf = oncePer((name: string): number | undefined => {
    const powers = this.powersOf(name);
    return powers.at(-1)?.name === `${name}'` ? powers.length + 1 : undefined;
  });

  private readonly called = oncePer((name: string): WrittenMove => ({
    name,
    alternatives: this.rules.moves.filter((move) => move.name === name),
  }));

  private readonly undoing = oncePer((name: string): WrittenMove => {
    const alternatives = this.called(name).alternatives.map((move) =>
      reversedMove(move, this.rules),
    );
    const undoes = (other: string) =>
      alternatives.every(({ effect }) =>
        this.called(other).alternatives.some((move) => String(move.effect) === String(effect)),
      );
    const undoer = [name, ...this.rules.moves.map((move) => move.name)].find(undoes);
    const isFound = alternatives.length > 0 && undoer !== undefined;
    return isFound ? { name: undoer, alternatives } : { name, alternatives, isBackwards: true };
  });
}
