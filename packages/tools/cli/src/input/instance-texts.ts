import { readInstances } from '@statespace/node/tools';
import type { Subject } from '../flags/puzzle-command.js';

const LINE_END = /\r\n?|\n/;
const BLANK_LINE = /(?:\r\n?|\n)\s*(?:\r\n?|\n)/;

/** Each instance of `text` as it was written. Gives nothing unless each is a line or a paragraph. */
export function instanceTexts(
  { puzzle, options, only }: Subject,
  text: string,
): string[] | undefined {
  const countIn = (part: string) => readInstances(puzzle, part, options).instances.length;
  const total = countIn(text);
  if (only || total === 1) return [text.trimEnd()];
  for (const separator of [LINE_END, BLANK_LINE]) {
    const parts = text.split(separator).filter((part) => part.trim() !== '');
    if (parts.length === total && parts.every((part) => countIn(part) === 1)) {
      return parts.map((part) => part.trimEnd());
    }
  }
  return undefined;
}
