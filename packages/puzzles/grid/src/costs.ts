// What the user says that cells cost, and the costs as a printed map carries them.
import { InputError } from '@statespace/core';
import { badOption } from '@statespace/text/advice';
import { cite } from '@statespace/text/reading';
import { isWall, withCosts, type GridMap } from './map.js';

/**
 * What stands in a cell: a character, or in a matrix also a word or a number. The numbers 0 to 9 are
 * always their digit, so `0.0` in a matrix is the same as `0` in a drawing.
 */
export type Sign = string | number;

/** The cost of entering a cell, by what stands in it. `Infinity` makes it a wall. */
export type CostsBySign = ReadonlyMap<Sign, number>;

export const DIGIT_COSTS: CostsBySign = new Map([...'123456789'].map((digit) => [digit, +digit]));

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const INFINITY = /^(\+?inf(inity)?|(np|math)\.inf|∞)$/i;

/** The value of a decimal number or of `inf`, and NaN for any other word. */
export const numberIn = (word: string): number =>
  NUMBER.test(word) ? Number(word) : INFINITY.test(word) ? Infinity : NaN;

export function signOf(word: string): Sign {
  const number = numberIn(word);
  if (Number.isNaN(number)) return word;
  return Number.isInteger(number) && number >= 0 && number <= 9 ? String(number) : number;
}

/** Reads the option `costs`, given as an object or as text such as `~=5,f=2.5`. */
export function namedCosts(option: string | Readonly<Record<string, number>> = {}): CostsBySign {
  const costs = new Map<Sign, number>();
  const pairs = typeof option === 'string' ? pairsIn(option) : Object.entries(option);
  for (const [name, cost] of pairs) {
    const sign = signOf(name);
    if (typeof sign === 'string' && sign.length !== 1) {
      throw badOption('costs', `${cite(name)} is neither one character nor a number`);
    }
    if (typeof cost !== 'number' || !(cost >= 0)) {
      throw badOption('costs', `the cost of ${cite(name)} must be a number, 0 or more, or inf`);
    }
    if ((costs.get(sign) ?? cost) !== cost) {
      throw badOption('costs', `${cite(name)} has two costs; keep one`);
    }
    costs.set(sign, cost);
  }
  return costs;
}

function pairsIn(typed: string): [string, number][] {
  const text = typed.normalize('NFKC');
  const pair = /\s*([^\s=:,;]+|.)\s*[=:]\s*([^\s,;]+)(?:\s*[,;])?(?:\s+$)?/y;
  const pairs: [string, number][] = [];
  while (pair.lastIndex < text.length) {
    const [, name, cost] = pair.exec(text) ?? [];
    if (name === undefined) {
      throw badOption('costs', `write characters with costs, as in ~=5,f=2.5, not ${cite(typed)}`);
    }
    pairs.push([name, numberIn(cost)]);
  }
  return pairs;
}

/**
 * A printed map ends in `/costs/` and then the cost of every cell, row by row. Written in the cells
 * themselves, costs would leave no room for the marks, and an option such as `2=7` would change them.
 */
export const PRINTED_COSTS = /\/costs\/([\d#][\d#.,/e+-]*)\s*$/;

export function writeCosts(map: GridMap): string {
  if (!map.costs) return '';
  const rows = map.costs.map((row, y) =>
    row.map((cost, x) => (isWall(map, [x, y]) ? '#' : String(cost))),
  );
  const between = rows.every((row) => row.every((cell) => cell.length === 1)) ? '' : ',';
  return `/costs/${rows.map((row) => row.join(between)).join('/')}`;
}

export function withPrintedCosts(map: GridMap, printed: string): GridMap {
  const costs = printed.split('/').map((row) => {
    const cells = map.width === 1 || row.includes(',') ? row.split(',') : [...row];
    return cells.map((cell) => (cell === '#' ? Infinity : numberIn(cell)));
  });
  if (costs.length === map.height && costs.every((row) => row.length === map.width)) {
    return withCosts(map, costs);
  }
  throw new InputError('the rows after "costs" must have a cost for each cell of the map');
}
