// Reads moves as people and other programs write them. Which names exist depends on the state, so
// the text is read one move at a time, against the moves that are legal there.
import { sameMove } from '@statespace/core/internal';
import { moveText } from '@statespace/solver';

export interface NamedMove<M> {
  readonly move: M;
  readonly name: string;
}

export interface MoveReader {
  /** The next move; or its text, if it is none of these; or `undefined` after the last. */
  next<M>(legal: readonly NamedMove<M>[]): NamedMove<M> | string | undefined;
}

/**
 * `start` is the start as text: a route that lists places often begins with it. `readMoves` is the
 * problem's own reader, which writes out its notation first.
 */
export function readerOf(
  moves: Iterable<unknown> | string,
  start: string,
  readMoves?: (text: string) => readonly string[],
): MoveReader {
  if (typeof moves !== 'string') return new ListReader([...moves], start);
  const items = itemsIn(moves);
  if (items === undefined) return new TextReader(readMoves?.(moves).join(' ') ?? moves, start);
  const areNames = readMoves && items.every((item) => typeof item === 'string');
  return new ListReader(areNames ? readMoves(items.join(' ')) : items, start);
}

const QUOTED = /'([^']*)'|"([^"]*)"/g;

/** The items of a JSON array, of the `moves` in a JSON object, or of a list that Python printed. */
function itemsIn(text: string): unknown[] | undefined {
  try {
    const value = JSON.parse(text) as { moves?: unknown } | null;
    const list = Array.isArray(value) ? value : value?.moves;
    return Array.isArray(list) ? list : undefined;
  } catch {
    // Python's tuples of numbers are JSON but for their brackets.
    if (/^\s*\[\s*\([-\d\s.,()]*\]\s*$/.test(text)) {
      return itemsIn(text.replaceAll('(', '[').replaceAll(')', ']'));
    }
    if (!/^\s*[[(][\s,]*[\])]\s*$/.test(text.replace(QUOTED, ''))) return undefined;
    return [...text.matchAll(QUOTED)].map(([, single, double]) => single ?? double);
  }
}

/** As in "Move 7 Left". It is passed over only where it begins no move's name. */
const VERB = /(?:move|slide) /iy;
const VERB_FIRST = new RegExp(`^${VERB.source}`, 'i');
const DIRECTION = /^(up|down|left|right|north|south|east|west)$/i;

/** The move of this name; failing that, in another letter case, or by a direction's initial. */
function named<M>(text: string, legal: readonly NamedMove<M>[]): NamedMove<M> | undefined {
  const loosely = (name: string) => legal.find((m) => m.name.toLowerCase() === name.toLowerCase());
  return (
    legal.find(({ name }) => name === text) ??
    loosely(text) ??
    (DIRECTION.test(text) ? loosely(text[0]) : undefined)
  );
}

class ListReader implements MoveReader {
  private at = 0;

  constructor(
    private readonly items: readonly unknown[],
    private readonly start: string,
  ) {}

  next<M>(legal: readonly NamedMove<M>[]): NamedMove<M> | string | undefined {
    if (this.at === this.items.length) return undefined;
    const item = this.items[this.at++];
    const text = moveText(item);
    const found =
      legal.find(({ move }) => sameMove(move, item)) ??
      named(text, legal) ??
      named(text.replace(VERB_FIRST, ''), legal);
    if (found === undefined && this.at === 1 && item === this.start) return this.next(legal);
    return found ?? text;
  }
}

const SEPARATOR = /->|[\s,;→[\]()]/y;
const WORD = /(?:(?!->)[^\s,;→[\]()])+/y;
const UP_TO_COMMA = /(?:(?!->)[^\n,;→])+/y;

class TextReader implements MoveReader {
  private at = 0;
  private isFirst = true;
  private wordEnd = 0;
  private readonly text: string;
  private readonly isOneWord: boolean;

  constructor(
    text: string,
    private readonly start: string,
  ) {
    this.text = text.trim();
    this.isOneWord = this.match(WORD) === this.text;
  }

  next<M>(legal: readonly NamedMove<M>[]): NamedMove<M> | string | undefined {
    const { text, start, isFirst } = this;
    this.isFirst = false;
    const lengths = [...new Set(legal.map(({ name }) => name.length))].sort((a, b) => b - a);
    for (; this.at < text.length; this.at += this.match(SEPARATOR)!.length) {
      const word = this.restOfWord();
      const whole = lengths.filter((length) => this.endsAfter(length));
      if (word && DIRECTION.test(word)) whole.push(word.length);
      const found = this.take(whole, legal);
      if (found) return found;
      if (word === undefined) continue;
      const verb = this.match(VERB);
      if (verb) {
        this.at += verb.length - 1;
        continue;
      }
      if (isFirst && text.startsWith(start, this.at) && this.endsAfter(start.length)) {
        this.at += start.length;
        return this.next(legal);
      }
      return this.runTogether(word, lengths, legal);
    }
    return undefined;
  }

  /** One word may hold thousands of moves, so its end is looked for only once. */
  private restOfWord(): string | undefined {
    if (this.at >= this.wordEnd) this.wordEnd = this.at + (this.match(WORD)?.length ?? 0);
    return this.text.slice(this.at, this.wordEnd) || undefined;
  }

  /** Moves with nothing between them, as in `uldr`. Among spaced numbers, 12 is never 1 and 2. */
  private runTogether<M>(word: string, lengths: number[], legal: readonly NamedMove<M>[]) {
    const areLetters = legal.length > 0 && legal.every(({ name }) => /^\p{L}$/u.test(name));
    if (DIRECTION.test(word)) return word;
    const found = areLetters || this.isOneWord ? this.take(lengths, legal) : undefined;
    if (found) return found;
    if (areLetters) return [...word][0];
    return legal.some(({ name }) => name.includes(' ')) ? this.match(UP_TO_COMMA)!.trim() : word;
  }

  private take<M>(lengths: number[], legal: readonly NamedMove<M>[]): NamedMove<M> | undefined {
    for (const length of lengths) {
      const found = length > 0 && named(this.text.slice(this.at, this.at + length), legal);
      if (!found) continue;
      this.at += length;
      return found;
    }
    return undefined;
  }

  private endsAfter(length: number): boolean {
    const end = this.at + length;
    return end === this.text.length || this.match(SEPARATOR, end) !== undefined;
  }

  private match(pattern: RegExp, at = this.at): string | undefined {
    pattern.lastIndex = at;
    return pattern.exec(this.text)?.[0];
  }
}
