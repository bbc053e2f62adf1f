import { InputError } from '@statespace/core';
import { badOption } from '@statespace/text/advice';
import { cite, type ReadReport } from '@statespace/text/reading';
import type { Sign } from '../costs.js';
import { binaryMazes, checkWidth, withCosts, type Cell, type MarkedMap } from '../map.js';
import { describeLegend, legendOf, type NamedSigns } from './legend.js';
import { notANumber, type SignRow } from './matrix.js';
import { rowsOf } from './rows.js';

/** Reads a maze or a matrix of costs. `has` tells whether a sign stands in any cell. */
export function readDrawing(
  text: string,
  named: NamedSigns,
  report: ReadReport,
): MarkedMap & { legend: string; has(sign: Sign): boolean } {
  checkWalls(named);
  const rows = rowsOf(text, named, report);
  const legend = legendOf(rows, named);
  const marks: { start?: Cell; goal?: Cell } = {};
  const width = rows[0].cells.length;
  const costOf = (sign: Sign): number =>
    legend.costs.get(sign) ?? (typeof sign === 'number' ? sign : 1);

  /** The Moving AI letter for a cell. It also notes the marks. */
  function letterOf(sign: Sign, x: number, y: number): string {
    if (typeof sign === 'number') {
      if (costOf(sign) < 0) throw unknownSign(sign, x, rows[y].line);
      return costOf(sign) === Infinity ? '@' : '.';
    }
    const role = legend.roles.get(sign);
    if (role === 'floor') return '.';
    if (role === 'water') return sign;
    if (role === 'wall') return named.walls !== undefined ? '@' : '@OT'.includes(sign) ? sign : '#';
    if (role === undefined) throw unknownSign(sign, x, rows[y].line);
    for (const end of ['start', 'goal'] as const) {
      if (!role.includes(end)) continue;
      if (marks[end]) throw secondMark(end, sign, rows[y].line);
      marks[end] = [x, y];
    }
    return '.';
  }

  // Most cells of a large drawing are dots, which stay as they are.
  const toTranslate = legend.roles.get('.') === 'floor' ? /[^.]/g : /[^]/g;
  const letters = rows.map(({ cells, line }, y) => {
    const row =
      typeof cells === 'string'
        ? cells.replace(toTranslate, (char, x: number) => letterOf(char, x, y))
        : cells.map((sign, x) => letterOf(sign, x, y)).join('');
    checkWidth(row, width, line);
    return row;
  });
  let map: MarkedMap['map'] = { width, height: rows.length, rows: letters };
  if (legend.hasNumbers || named.costs.size > 0) {
    map = withCosts(
      map,
      rows.map(({ cells }) => signsOf(cells).map(costOf)),
    );
    noteColumnNumbers(rows[0], report);
  }
  if (legend.isBinary) binaryMazes.add(map);
  const has = (sign: Sign) => rows.some(({ cells }) => signsOf(cells).includes(sign));
  return { map, ...marks, legend: describeLegend(legend, named), has };
}

const signsOf = (cells: SignRow['cells']): readonly Sign[] =>
  typeof cells === 'string' ? cells.split('') : cells;

function checkWalls({ walls, costs }: NamedSigns): void {
  if (walls === undefined) return;
  if (walls === '' || /[.\s]/.test(walls)) {
    throw badOption('walls', 'write the characters that are walls; a dot or a space is never one');
  }
  const both = [...walls].find((char) => (costs.get(char) ?? Infinity) < Infinity);
  if (both) throw badOption('costs', `${cite(both)} is named as a wall too; keep one meaning`);
}

/** pandas writes the numbers of the columns above a matrix, unless it is told not to. */
function noteColumnNumbers({ cells, line }: SignRow, report: ReadReport): void {
  if (typeof cells === 'string' || cells.length < 3) return;
  if (!cells.every((sign, x) => Number(sign) === x)) return;
  report.note('took 0, 1, 2… for a row of the map; remove it if it numbers the columns', line);
}

function unknownSign(sign: Sign, x: number, line: number): InputError {
  const place = `${cite(String(sign))} in column ${x + 1} of the map`;
  if (sign === '0') {
    return new InputError(`${place} may be a wall, plain floor or free to enter`, line, {
      remedies: [
        { option: 'walls', value: '0', note: 'for a wall' },
        { option: 'costs', value: '0=1', note: 'for floor' },
        { option: 'costs', value: '0=0', note: 'if it is free' },
      ],
    });
  }
  if (typeof sign === 'number') {
    return new InputError(`${place} is no cost, since a cost is 0 or more`, line, {
      remedies: [{ option: 'costs', value: `${sign}=inf`, note: 'if it is a wall' }],
    });
  }
  if (sign.length > 1) return notANumber(sign, x, line);
  return new InputError(`${place} is no terrain; write . for open ground and # for a wall`, line, {
    remedies: [
      { option: 'walls', note: 'to name the walls, and make all else floor' },
      { option: 'costs', note: 'to give it a cost' },
    ],
  });
}

const secondMark = (end: string, char: string, line: number) =>
  new InputError(
    `the drawing has a second ${end}, ${char}; mark one, or keep the Moving AI header if the letter is terrain`,
    line,
    { remedies: [{ option: 'walls', note: 'if it is a wall' }] },
  );
