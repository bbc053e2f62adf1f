// The size of a map, which courses write above its rows.
import { InputError } from '@statespace/core';
import { cite, type Line } from '@statespace/text/reading';
import { wordsOf } from './matrix.js';

export const SIZE_LINE = /^\s*(\d+)(?:(?:\s*[x×,;]\s*|\s+)(\d+))?[\s,;]*$/;

const numbersIn = (lines: Line[]): string =>
  lines.flatMap(({ content }) => content.match(/\d+/g)!.map(Number)).join(' ');

/** Courses differ on whether the height or the width comes first. One number is the height. */
const isSizeOf = (lines: Line[], width: number, height: number): boolean =>
  [`${height}`, `${height} ${width}`, `${width} ${height}`].includes(numbersIn(lines));

function widthOf({ content }: Line): number {
  const words = wordsOf(content);
  return words.length > 1 ? words.length : words[0].length;
}

/** Removes one line or two of numbers from before the rows, and returns them. */
export function takeSizeLines(lines: Line[]): Line[] {
  const filled = lines.filter(({ content }) => /[^\s,;"'[\](){}]/.test(content));

  /** A line of numbers that is laid out as the rows below it is a row, unless it gives their size. */
  function isSize(at: number): boolean {
    const [line, ...below] = filled.slice(at);
    if (below.length === 0 || !SIZE_LINE.test(line.content)) return false;
    if (/^\s*(0|\d{5,}\s*$)/.test(line.content)) return false;
    const [width, words] = [widthOf(line), wordsOf(line.content).length];
    const digitsOf = ({ content }: Line) => wordsOf(content).join('');
    // `1 0` above `0 0` is a row.
    const isBits = /^[01]+$/.test(digitsOf(line)) && /^[01]+$/.test(digitsOf(below[0]));
    if (isBits && digitsOf(line).length === digitsOf(below[0]).length) return false;
    const isAlike = (row: Line) => widthOf(row) === width && wordsOf(row.content).length === words;
    if (/[x×]/.test(line.content)) return true;
    // Rows whose floor is spaces can look like short ones, so look for digits in them too.
    const isInDoubt = width === 1 || words > 1;
    const hasDigit = ({ content }: Line) => /\d/.test(content);
    const hasDigits = width === 1 ? below.every(hasDigit) : below.some(hasDigit);
    if (isInDoubt ? !hasDigits || !below.every(isAlike) : !isAlike(below[0])) return true;
    if (!isSizeOf(filled.slice(0, at + 1), width, below.length)) return false;
    if (!below.some(({ content }) => /[2-9]/.test(content))) return true;
    throw new InputError(
      `${cite(line.content.trim())} may be the size of the map or its first row; remove it if it is the size, and put it in [brackets] if it is a row`,
      line.line,
    );
  }

  if (!isSize(0)) return [];
  const isPair = [0, 1].every((at) => /^\s*\d+\s*$/.test(filled[at].content)) && isSize(1);
  const taken = filled.slice(0, isPair ? 2 : 1);
  lines.splice(0, lines.indexOf(taken.at(-1)!) + 1);
  return taken;
}

export function checkSizeLines(lines: Line[], width: number, height: number): void {
  if (lines.length === 0 || isSizeOf(lines, width, height)) return;
  throw new InputError(
    `${cite(numbersIn(lines))} is neither a row nor the size of this map, which is ${width} wide and ${height} high`,
    lines[0].line,
  );
}
