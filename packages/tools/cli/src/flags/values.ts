// Parsers for the values of flags.
import { InvalidArgumentError } from 'commander';

/** Reads a flag's value as a whole number, written plainly, as `1,000,000` or as `1e6`. */
export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const digits = /^\d{1,3}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, '') : text;
    const value = /^\d+(\.\d+)?(e\d+)?$/i.test(digits) ? Number(digits) : NaN;
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };

export function seconds(text: string): number {
  const value = /^(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(text) ? Number(text) : NaN;
  if (value >= 0 && value < Infinity) return value;
  throw new InvalidArgumentError('Give a number of seconds, as in 2.5.');
}

/** Adds to those of an earlier use of the flag. A comma before a number belongs to a parameter. */
export function names(text: string, earlier: string[] = []): string[] {
  const list = text.split(/,(?!\s*\d+(?:[,/]|$))/).map((name) => name.trim());
  if (list.includes('')) throw new InvalidArgumentError('Give names between commas, as in a,b.');
  return [...earlier, ...list];
}
