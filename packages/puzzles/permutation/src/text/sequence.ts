// The grammar of move sequences, for scrambles and for `verify`:
//
//   sequence = { word | group [ repeat ] [ "'" ] }
//   group    = "(" sequence ")"
//            | "[" sequence "," sequence "]"     the commutator A B A' B'
//            | "[" sequence ":" sequence "]"     the conjugate A B A'
//
// Square brackets with any other number of commas, or round quoted words, only hold a list.
import { InputError } from '@statespace/core';
import { count } from '@statespace/text';
import { cite, LINE_END } from '@statespace/text/reading';
import { DEEPEST_NESTING, LONGEST_SEQUENCE } from '../limits.js';
import { requoted, SEPARATORS, splitComment } from './words.js';

/** A declared move made `amount` times, as one move if it has that power. Below 0 it is undone. */
export interface Turn {
  readonly name: string;
  readonly amount: number;
}

/** What the grammar needs to know of a puzzle's moves. */
export interface Vocabulary {
  /** The names that hold a bracket or an arrow, longest first. */
  readonly oddNames: readonly string[];
  /** The turns that a word such as `R2'` or `RUR'` stands for, if it stands for any. */
  turnsIn(word: string): readonly Turn[] | undefined;
}

export const inverted = (turns: readonly Turn[]): Turn[] =>
  turns.map(({ name, amount }) => ({ name, amount: -amount })).reverse();

/** Word processors and phones replace the apostrophe with one of these. */
export const withPlainPrimes = (text: string): string => text.replace(/[’′‘`´ʼʹ＇]/g, "'");

/** Whether the text repeats, inverts or conjugates a group, as no list of pieces does. */
export const hasOperator = (text: string): boolean =>
  /:|[)\]][*×^x]?[\d']/.test(withPlainPrimes(text));

export function refuseLonger(moves: number, most = LONGEST_SEQUENCE): void {
  if (moves <= most) return;
  throw new InputError(`written out, these are more moves than the limit of ${count(most)}`);
}

/** The text on one line, without comments, typographic primes or the brackets of a list. */
export function plainSequence(text: string): string {
  const lines = text.split(LINE_END).map((line) => splitComment(line)[0]);
  return withoutListBrackets(requoted(withPlainPrimes(lines.join(' '))));
}

/** The turns in a plain sequence, with groups written out. A word that is no move is kept as a name. */
export const readSequence = (plain: string, vocabulary: Vocabulary): Turn[] =>
  new SequenceReader(withoutLength(plain, vocabulary), vocabulary).inside(undefined, 0);

/** Solvers print a solution's length after it: `(20f*)`, `(24q, 18f)` or `(7 moves)`. */
const LENGTH = /\((\d+[fqsh]|\d+ ?(?:moves?|[hqsf]tm))\*?(?:, ?\d+ ?[a-z]+\*?){0,3}\)\s*$/i;

function withoutLength(text: string, vocabulary: Vocabulary): string {
  const length = LENGTH.exec(text);
  // On a larger cube, 3f is a move.
  return length && !vocabulary.turnsIn(length[1]) ? text.slice(0, length.index) : text;
}

/** `["F", "D"]` and `[3, 2]` are lists as JSON prints them, and no commutators. */
function withoutListBrackets(text: string): string {
  const areNumbers = /^[\d\s,[\]]*$/.test(text) && !/\d\s+\d/.test(text) && !hasOperator(text);
  return text.replace(areNumbers ? /[[\]]/g : /\[[\s[]{0,9}["“]|["”][\s\]]{0,9}\]/g, ' ');
}

const TOKEN = new RegExp(`[()[\\]:,]|->|(?:(?!->)[^${SEPARATORS}→()[\\]:])+|[^]`, 'y');
const SKIPPED = new RegExp(`^(?:[${SEPARATORS}→]|->)$`);
const AFTER_GROUP = /('?)(?:[*×^x]?([1-9]\d*))?('?)/y;
/** Cubers write both a repeat and a rotation so. */
const TIMES_OR_X = /\s*x(\d+)/y;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };

class SequenceReader {
  private at = 0;
  /** Moves that are typed one by one are never too many. */
  private readonly most: number;

  constructor(
    private readonly text: string,
    private readonly vocabulary: Vocabulary,
  ) {
    this.most = Math.max(LONGEST_SEQUENCE, text.length);
  }

  /** Reads up to the bracket that closes `opener`, or to the end if there is none. */
  inside(opener: string | undefined, depth: number): Turn[] {
    if (depth > DEEPEST_NESTING) {
      throw new InputError(`brackets may be nested at most ${DEEPEST_NESTING} deep`);
    }
    const parts: Turn[][] = [[]];
    let marks = '';
    let length = 0;
    for (let token = this.next(); token !== (opener && CLOSERS[opener]); token = this.next()) {
      if (token === undefined)
        throw new InputError(`a ${opener} is never closed; add its ${CLOSERS[opener!]}`);
      if (token === ')' || token === ']')
        throw new InputError(`a ${token} closes nothing; remove it`);
      if (opener === '[' && (token === ',' || token === ':')) {
        marks += token;
        parts.push([]);
      } else if (token === ':') {
        throw new InputError('a conjugate stands in square brackets, as in [A: B]');
      } else if (!SKIPPED.test(token)) {
        const turns = this.turnsAt(token, depth);
        refuseLonger((length += turns.length), this.most);
        for (const turn of turns) parts[marks.length].push(turn);
      }
    }
    return joined(parts, marks);
  }

  private turnsAt(token: string, depth: number): readonly Turn[] {
    if (token === '(' || token === '[') return this.repeated(this.inside(token, depth + 1));
    // Two-phase solvers print a dot between their phases.
    return this.vocabulary.turnsIn(token) ?? (token === '.' ? [] : [{ name: token, amount: 1 }]);
  }

  /** A group, after the repeat and the prime that follow it. */
  private repeated(group: Turn[]): Turn[] {
    const doubtful = this.vocabulary.turnsIn('x') && this.match(TIMES_OR_X);
    if (doubtful) {
      const times = doubtful[1];
      throw new InputError(
        `${cite(doubtful[0].trim())} after a group could repeat it, or be the move x; ` +
          `write (…)${times} to repeat it, or (…) (x${times}) for the move`,
      );
    }
    const [suffix, primeBefore, times = 1, primeAfter] = this.match(AFTER_GROUP)!;
    this.at += suffix.length;
    if (group.length === 0) return group;
    refuseLonger(group.length * Number(times), this.most);
    const once = primeBefore === primeAfter ? group : inverted(group);
    return Array.from({ length: once.length * Number(times) }, (_, i) => once[i % once.length]);
  }

  private next(): string | undefined {
    while (this.text[this.at] === ' ') this.at++;
    const ahead = ({ length }: string) => this.text.slice(this.at, this.at + length);
    // `verify` takes a name in any letter case.
    const odd = this.vocabulary.oddNames.find(
      (name) => ahead(name).toLowerCase() === name.toLowerCase(),
    );
    const token = odd ? ahead(odd) : this.match(TOKEN)?.[0];
    this.at += token?.length ?? 0;
    return token;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }
}

/** What stood in square brackets. `marks` are the commas and colons between the parts. */
function joined(parts: readonly Turn[][], marks: string): Turn[] {
  const [a, b] = parts;
  if (marks === '') return a;
  if (marks === ':') return a.concat(b, inverted(a));
  if (marks === ',' && a.length > 0 && b.length > 0) return a.concat(b, inverted(a), inverted(b));
  if (!marks.includes(':')) return parts.flat();
  const [first, second] = marks;
  throw new InputError(
    `[A${first} B${second} C] could be [A${first} [B${second} C]] or [[A${first} B]${second} C]; ` +
      'add the brackets that you mean',
  );
}
