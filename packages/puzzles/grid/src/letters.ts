// Maps in Moving AI letters: the rows under a header, or a list of rows in a program.
import type { Line } from '@statespace/text/reading';
import type { CostsBySign } from './costs.js';
import { checkRow, withCosts, type GridMap } from './map.js';

/** A character that has a cost is open ground, whatever else it would mean, or a wall at `Infinity`. */
export function mapOfLetters(
  lines: readonly (Pick<Line, 'content'> & Partial<Line>)[],
  width: number,
  costs: CostsBySign,
): GridMap {
  const typed = lines.map(({ content }) => content);
  const present = [...costs.keys()].filter(
    (sign) => typeof sign === 'string' && typed.some((row) => row.includes(sign)),
  );
  const letterOf = (char: string) =>
    costs.has(char) ? (costs.get(char) === Infinity ? '@' : '.') : char;
  const rows =
    present.length > 0 ? typed.map((row) => row.split('').map(letterOf).join('')) : typed;
  rows.forEach((row, y) => checkRow(row, width, lines[y].line));
  const map = { width, height: rows.length, rows };
  if (present.length === 0) return map;
  return withCosts(
    map,
    typed.map((row) => row.split('').map((char) => costs.get(char) ?? 1)),
  );
}
