import { InputError } from '@statespace/core';
import { cite } from '@statespace/text/reading';
import { numberFrom, type DecimalMark } from './numbers.js';

export const INFINITY = /^(inf|infinity|∞)$/i;

/** Gathers estimates, and refuses one that is no number or that contradicts an earlier one. */
export class EstimateList {
  readonly byName = new Map<string, number>();

  add(name: string, typed: string, line?: number, mark: DecimalMark = 'point'): void {
    const h = INFINITY.test(typed) ? Infinity : numberFrom(typed, mark);
    if (!(h >= 0)) {
      throw new InputError(`the estimate ${cite(typed)} must be a number, 0 or more, or inf`, line);
    }
    const earlier = this.byName.get(name) ?? h;
    if (earlier !== h) {
      throw new InputError(`${cite(name)} already has the estimate ${earlier}; keep one`, line);
    }
    this.byName.set(name, Math.abs(h));
  }
}
