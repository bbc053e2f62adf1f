// Costs and estimates, as people and spreadsheets write numbers.
import { InputError } from '@statespace/core';
import { cite } from '@statespace/text/reading';

export type DecimalMark = 'point' | 'comma';

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([ ',])\d{3}(\1\d{3})*(\.\d*)?$/;
const LONGEST_NUMBER = 100;

/** The value of a number written with this decimal mark and any thousands mark, or NaN. */
export function numberFrom(typed: string, mark: DecimalMark): number {
  if (typed.length > LONGEST_NUMBER) return NaN;
  if (/^\d+$/.test(typed)) return Number(typed);
  let text = typed.normalize('NFKC').trim().replace('−', '-').replaceAll('’', "'");
  if (mark === 'comma') text = text.replace(/[.,]/g, (found) => (found === '.' ? ',' : '.'));
  if (PLAIN.test(text)) return Number(text);
  return GROUPED.test(text) ? Number(text.replace(/[ ',]/g, '')) : NaN;
}

export const isNumber = (typed: string): boolean =>
  !Number.isNaN(numberFrom(typed, 'point')) || !Number.isNaN(numberFrom(typed, 'comma'));

export function costFrom(typed: string, mark: DecimalMark, line: number): number {
  const cost = numberFrom(typed, mark);
  if (cost >= 0 && cost < Infinity) return Math.abs(cost);
  const fault = isNumber(typed)
    ? Number.isNaN(cost)
      ? `is not written with a decimal ${mark}`
      : 'must be finite, and 0 or more'
    : 'is not a number; write it without a unit, as in 75 or 2.5';
  throw new InputError(`the cost ${cite(typed)} ${fault}`, line);
}

/** The only decimal mark under which this is a number, as for `2,5` but not `25` or `1,250`. */
export function markShownBy(typed: string): DecimalMark | undefined {
  if (/^\d*$/.test(typed)) return undefined;
  const fitsPoint = !Number.isNaN(numberFrom(typed, 'point'));
  const fitsComma = !Number.isNaN(numberFrom(typed, 'comma'));
  return fitsPoint === fitsComma ? undefined : fitsPoint ? 'point' : 'comma';
}

/** Whether the value depends on the decimal mark, as that of `1,250` and `1.250` does. */
export const isAmbiguous = (typed: string): boolean =>
  Math.abs(numberFrom(typed, 'point') - numberFrom(typed, 'comma')) > 0;
