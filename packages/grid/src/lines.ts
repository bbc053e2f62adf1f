import { InputError } from '@statespace/core';

export interface Line {
  readonly content: string;
  readonly line: number;
}

const LONGEST_LINE = 1_000_000;

/** The lines that hold something, trimmed and numbered, whichever way lines end. */
export function* linesOf(text: string): Generator<Line, undefined> {
  let line = 0;
  for (const [, whole] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    if (whole.length > LONGEST_LINE) {
      const most = LONGEST_LINE.toLocaleString('en');
      throw new InputError(`a line may have at most ${most} characters`, line);
    }
    const content = whole.trim();
    if (content !== '') yield { content, line };
  }
}

/** A comment has a word after its `#`, which tells it from a row of walls. */
export const isComment = (content: string): boolean =>
  content.startsWith('#') && /[^.GSW@OT#/\s]/.test(content);

export function firstContentOf(text: string): string {
  for (const { content } of linesOf(text)) if (!isComment(content)) return content;
  return '';
}
