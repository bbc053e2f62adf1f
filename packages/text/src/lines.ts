import { InputError } from '@statespace/core';
import { count } from './numbers.js';

export interface Line {
  readonly content: string;
  /** Counted from 1. */
  readonly line: number;
}

/** A line end that Windows has converted twice has two returns. */
export const LINE_END = /\r{0,2}\n|\r/g;

/** Each line in turn, whichever way lines end. One of more than `longest` characters is refused. */
export function* linesOf(text: string, longest = 1_000_000): Generator<Line, undefined> {
  const end = new RegExp(`${LINE_END.source}|$`, 'g');
  for (let line = 1, from = 0; from < text.length; line++, from = end.lastIndex) {
    const content = text.slice(from, end.exec(text)!.index);
    if (content.length > longest) {
      throw new InputError(`a line may have at most ${count(longest)} characters`, line);
    }
    yield { content, line };
  }
}

/** Whether the line is one of those with which courses end a file. */
export const isClosing = (content: string): boolean =>
  /^\W*(end( of (file|input|data))?|eof)\W*$/i.test(content);

/** Whether the line opens or closes a block of code in Markdown. */
export const isFence = (content: string): boolean => /^\s*`{3,}[\w-]*\s*$/.test(content);

/** A piece of the user's text that is safe to put in a message. */
export function cite(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `"${short.replace(/\s/g, ' ').replace(/\p{Cc}/gu, '\ufffd')}"`;
}

/** The first few items between commas, and how many more there are. */
export const abridged = (items: readonly (string | number)[], total = items.length): string =>
  items.slice(0, 4).join(', ') + (total > 4 ? ` and ${count(total - 4)} more` : '');
