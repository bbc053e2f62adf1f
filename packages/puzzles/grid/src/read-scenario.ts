import { InputError, type Remark } from '@statespace/core';
import { cite, ReadReport, linesOf } from '@statespace/text/reading';
import { isRowOfCells } from './drawing/matrix.js';
import { checkCell, type Cell, type GridMap } from './map.js';

/** One line of a scenario: a path to find. */
export interface GridQuery {
  /** Where the path starts. */
  readonly start: Cell;
  /** Where it ends. */
  readonly goal: Cell;
  /** The least cost with eight-way moves, rounded, if the scenario gives it. */
  readonly length?: number;
}

const WHOLE = /^-?\d+$/;

const VERSION_OR_ENDS = /^version\b|^\(?\d+,\d+\)?(\s+|\s*->\s*)\(?\d+,\d+\)?$/i;
/** A bucket, the name of a map, and seven numbers. */
const QUERY = /^\d+\s.*\p{L}.*(\s+[\d.,]+){7}$/u;

/** Whether a first line is one that only a scenario has. */
export function isScenario(line: string): boolean {
  const start = line.slice(0, 1000);
  return VERSION_OR_ENDS.test(start) || (QUERY.test(start) && !isRowOfCells(start));
}

/**
 * Reads a Moving AI scenario, or lines of `x,y x,y`, one query at a time. It throws an `InputError`
 * for a bad line, or for one that does not fit the map.
 *
 * @example
 * ```ts
 * for (const query of readScenario(text, map)) aStar(gridProblem(map, query), { heuristic: octile });
 * ```
 */
export function* readScenario(
  text: string,
  map: GridMap,
  tell?: (remark: Remark) => void,
): Iterable<GridQuery> {
  const report = new ReadReport(text, tell);
  let mapName: string | undefined;
  let found = false;
  for (const each of linesOf(text)) {
    const { line } = each;
    const plain = each.content.normalize('NFKC').trim();
    if (plain.startsWith('#')) report.comment(each, /(\d+\D{1,4}){3}\d/.test(plain));
    if (plain === '' || plain.startsWith('#')) continue;
    report.use(line);
    const version = /^version[\s:=]+(\d[\d.]*)[\s,;]*$/i.exec(plain);
    if (version) {
      if (Number(version[1]) === 1) continue;
      throw new InputError(`the scenario is in version ${cite(version[1])}; only 1 is read`, line);
    }
    const numbers = numbersIn(plain);
    let query: GridQuery;
    if (numbers?.length === 4) {
      query = { start: [numbers[0], numbers[1]], goal: [numbers[2], numbers[3]] };
    } else {
      const { name, ...rest } = readRow(plain, map, line);
      if ((mapName ??= name) !== name) {
        throw new InputError(
          `the scenario moves from the map ${cite(mapName)} to ${cite(name)}; ` +
            'split it into a file for each map',
          line,
        );
      }
      query = rest;
    }
    checkCell(map, query.start, 'start', line);
    checkCell(map, query.goal, 'goal', line);
    found = true;
    yield query;
  }
  if (!found) throw new InputError('the scenario has no queries');
  report.close('a scenario', [mapName !== undefined && 'not used: bucket, length']);
}

/** The whole numbers in `3,4`, `(3, 4)` or `3,4 -> 5,6`, if there is nothing else. */
export function numbersIn(text: string): number[] | undefined {
  const words = text
    .normalize('NFKC')
    .split(/->|[\s,;()[\]]+/)
    .filter(Boolean);
  return words.every((word) => WHOLE.test(word)) ? words.map(Number) : undefined;
}

/** The map's name may hold spaces, so the columns after it are counted from the right. */
function readRow(content: string, map: GridMap, line: number): GridQuery & { name: string } {
  const fields = content.split(/\s+/);
  const sizeAndCells = fields.slice(-7, -1);
  const length = fields[fields.length - 1].replace(',', '.');
  const name = fields.slice(1, -7).join(' ');
  if (
    fields.length < 9 ||
    ![fields[0], ...sizeAndCells].every((field) => WHOLE.test(field)) ||
    !/^\d+(\.\d*)?(e[+-]?\d+)?$/i.test(length) ||
    // A number at the end of the name is a column too many, which would shift all the others.
    / [\d.]+$/.test(name)
  ) {
    throw new InputError(
      `${cite(fields.join(' '))} is not a query; write a start and a goal, as in 1,2 3,4, or a ` +
        "scenario's nine columns: bucket, map, width, height, start x and y, goal x and y, length",
      line,
    );
  }
  const [width, height, startX, startY, goalX, goalY] = sizeAndCells.map(Number);
  if (width !== map.width || height !== map.height) {
    throw new InputError(
      `the scenario is for ${cite(name)}, ${width} wide and ${height} high, but the map given is ` +
        `${map.width} wide and ${map.height} high`,
      line,
      { remedies: [{ option: 'map', note: 'with that map' }] },
    );
  }
  return { name, start: [startX, startY], goal: [goalX, goalY], length: Number(length) };
}
