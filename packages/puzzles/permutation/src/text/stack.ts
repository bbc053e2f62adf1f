// A stack of pancakes as any distinct numbers, of which only the order matters.
import { InputError } from '@statespace/core';
import { cite } from '@statespace/text/reading';
import type { Dialect } from './dialect.js';

const PANCAKE = /^([-+−–]?)((?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?)(\+[01])?$/i;

/** A burnt pancake's minus sign turns it over. On a plain one, it is part of the size. */
export const stackOf = (areBurnt: boolean): Dialect => ({
  read({ text, words }, _rest, notation) {
    const parts = words.flatMap((word) => {
      const [, sign, digits, twist] = PANCAKE.exec(word) ?? [];
      if (digits === undefined || (twist && (sign || !areBurnt))) return [];
      const isNegative = sign !== '' && sign !== '+';
      const size = isNegative && !areBurnt ? -Number(digits) : Number(digits);
      return { size, isOver: areBurnt && (isNegative || twist === '+1') };
    });
    if (words.length !== notation.cells) return undefined;
    if (parts.length < words.length) {
      const stray = words.find((word) => !PANCAKE.test(word) && !notation.isMove(word));
      if (stray === undefined && words.some((word) => word.includes('+'))) return undefined;
      const fault = stray
        ? `${cite(stray)} is no pancake`
        : `${cite(text.trim())} could be a stack or flips`;
      throw new InputError(
        `${fault}; write a stack in plain numbers` +
          `${areBurnt ? ', with -3 for a burnt side up' : ''}, or flips as (…)1`,
      );
    }
    if (/\d[,/]\d/.test(text) && /\d[\s;]+[-+−]?\d/.test(text)) {
      throw new InputError(
        `the ${text.includes('/') ? 'slashes' : 'commas'} in ${cite(text.trim())} could part the pancakes, or belong to their sizes; ` +
          'put only spaces between pancakes, and write a fraction as 1.5',
      );
    }
    const sizes = parts.map(({ size }) => size).sort((a, b) => a - b);
    const twice = sizes.find((size, place) => size === sizes[place - 1]);
    if (twice !== undefined) {
      const asFlips = `; if these are flips, write ${cite(`(${words.join(' ')})1`)}`;
      throw new InputError(
        `as a stack, this has two pancakes of size ${twice}; give each its own size` +
          (words.every(notation.isMove) ? asFlips : ''),
      );
    }
    return {
      form: 'sizes of pancakes, numbered from the smallest',
      pieces: parts.map(({ size, isOver }) => `${sizes.indexOf(size) + 1}${isOver ? '+1' : ''}`),
    };
  },
});
