import { InputError, refuseUnknownOptions, type Remark } from '@statespace/core';
import { cost, counted } from '@statespace/text';
import { badOption, refusal } from '@statespace/text/advice';
import { abridged, cite, ReadReport, linesOf, type Line } from '@statespace/text/reading';
import {
  namedCosts,
  PRINTED_COSTS,
  withPrintedCosts,
  writeCosts,
  type CostsBySign,
  type Sign,
} from './costs.js';
import { readDrawing } from './drawing/read-drawing.js';
import { looksLikeComment } from './drawing/rows.js';
import { mapOfLetters } from './letters.js';
import { checkSize, type Cell, type GridMap, type MarkedMap } from './map.js';
import { isScenario } from './read-scenario.js';

/** How to read a map. */
export interface MapFormat {
  /** The characters of a drawing that are walls. All others but the marks are then floor. */
  readonly walls?: string;
  /**
   * The cost of entering a cell, by its character or by its number in a matrix: `{ '~': 5, f: 2.5 }`,
   * or the text `~=5,f=2.5`. `Infinity` makes a wall. Without it, a number is its own cost.
   */
  readonly costs?: Readonly<Record<string, number>> | string;
}

const HEADER_FIELD = /^(type|height|width)[\s:=]+(\S+)$/i;

/** The lines of a map that hold something, where `/` ends a line too, without comments. */
function* mapLinesOf(
  text: string,
  report?: ReadReport,
  costs?: CostsBySign,
): Generator<Line, undefined> {
  for (const each of linesOf(text)) {
    const { content, line } = each;
    // `#ff.` is a row if `f` has a cost.
    const unnamed = costs?.size
      ? content.replace(/\S/g, (char) => (costs.has(char) ? '.' : char))
      : content;
    if (looksLikeComment(unnamed)) report?.comment(each);
    else if (content.trim() !== '') {
      report?.use(line);
      for (const part of content.split('/')) yield { content: part.trim(), line };
    }
  }
}

const firstContentOf = (text: string): string => mapLinesOf(text).next().value?.content ?? '';

/** Whether the text can only be a map. Rows of numbers might be the queries of a scenario. */
export const isSurelyMap = (text: string): boolean =>
  HEADER_FIELD.test(firstContentOf(text)) ||
  /^([.#@%]|[SG*TOW]+($|[.#@]))/.test(firstContentOf(text));

/**
 * Reads a Moving AI map, a drawing or a matrix of costs. It throws an `InputError` for bad text, and
 * passes `tell` what it skipped or guessed, and last how it read the text.
 *
 * @example
 * ```ts
 * readMap('type octile\nheight 2\nwidth 3\nmap\n..@\n...').width; // 3
 * ```
 */
export function readMap(
  text: string,
  format: MapFormat = {},
  tell?: (remark: Remark) => void,
): GridMap {
  refuseUnknownOptions(format, ['walls', 'costs']);
  return readMarkedMap(text, format, tell).map;
}

export function readMarkedMap(
  whole: string,
  { walls, costs: option }: MapFormat = {},
  tell?: (remark: Remark) => void,
): MarkedMap {
  const report = new ReadReport(whole, tell);
  const printed = PRINTED_COSTS.exec(whole);
  const text = whole.slice(0, printed?.index);
  const named = namedCosts(option);
  const costs: CostsBySign = printed ? new Map() : named;
  const { how, legend, has, map: read, ...marks } = readEither(text, walls, costs, report);
  const map = printed ? withPrintedCosts(read, printed[1]) : read;

  const cited = (sign: Sign) => cite(String(sign));
  const absent = [...costs.keys()].filter((sign) => !has(sign));
  if (absent.length > 0) {
    report.note(`no cell is ${abridged(absent.map(cited))}, so that cost is not used`);
  }
  if (printed && named.size > 0) report.note('the map lists its own costs, so no others are used');
  const used = [...costs].filter(([sign]) => !absent.includes(sign));
  report.close(`${how}, ${map.width} wide and ${map.height} high`, [
    legend,
    abridged(used.map(([sign, price]) => `${cited(sign)} costs ${cost(price)}`)),
  ]);
  return { map, ...marks };
}

function readEither(
  text: string,
  walls: string | undefined,
  costs: CostsBySign,
  report: ReadReport,
): MarkedMap & { how: string; legend?: string; has(sign: Sign): boolean } {
  if (HEADER_FIELD.test(firstContentOf(text))) {
    if (walls !== undefined) throw badOption('walls', 'a Moving AI map has its own walls');
    return { how: 'a Moving AI map', ...readMovingAi(text, costs, report) };
  }
  if (isScenario(firstContentOf(text))) {
    throw refusal('this is a scenario, which needs a map', {
      option: 'map',
      note: 'for the .map file',
    });
  }
  return { how: 'a drawing', ...readDrawing(text, { walls, costs }, report) };
}

function readMovingAi(text: string, costs: CostsBySign, report: ReadReport) {
  const lines = mapLinesOf(text, report, costs);
  const { width, height } = readHeader(lines);
  const rows: Line[] = [];
  for (const row of lines) if (rows.push(row) > height) break;
  const map: GridMap = { ...mapOfLetters(rows.slice(0, height), width, costs), ways: 8 };
  if (rows.length > height) {
    throw new InputError(`the map has more rows than its height of ${height}`, rows[height].line);
  }
  if (rows.length < height) {
    throw new InputError(
      `the map ends after ${counted(rows.length, 'row')}, but its height is ${height}`,
    );
  }
  return { map, has: (sign: Sign) => rows.some(({ content }) => content.includes(String(sign))) };
}

/** Reads up to the line `map`, and leaves the rest of the lines to be read. */
function readHeader(lines: Iterator<Line, undefined>): { width: number; height: number } {
  const fields: Record<string, string> = {};
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const { content, line } = next.value;
    if (/^map$/i.test(content)) {
      const missing = ['height', 'width'].find((name) => !(name in fields));
      if (missing) throw new InputError(`the map's header has no ${missing}`, line);
      const [width, height] = [Number(fields.width), Number(fields.height)];
      checkSize(width, height, line);
      return { width, height };
    }
    const [, name, value] = HEADER_FIELD.exec(content.normalize('NFKC').toLowerCase()) ?? [];
    if (!name || name in fields || !(name === 'type' ? /^octile$/ : /^\d+$/).test(value)) {
      throw new InputError(
        `${cite(content)} does not belong in a map's header, whose four lines are ` +
          '"type octile", "height H", "width W" and "map"',
        line,
      );
    }
    fields[name] = value;
  }
  throw new InputError('the map has no line "map" between its header and its rows');
}

/**
 * The map as one line that `readMarkedMap` reads back. A Moving AI map keeps its header, which
 * makes it eight-way. No mark is made under a header or on water: a start or goal there came from an
 * option, and that option gives it again.
 */
export function writeMap(map: GridMap, start: Cell, goal: Cell): string {
  const { width, height, rows, ways } = map;
  // A drawing has no letter for swamp, which differs from open ground only beside water.
  const has = (letter: string) => rows.some((row) => row.includes(letter));
  if (ways === 8 || (has('S') && has('W'))) {
    return [`height ${height}`, `width ${width}`, 'map', ...rows].join('/') + writeCosts(map);
  }
  const drawn = rows.map((row) => row.replace(/[SG]/g, '.'));
  const mark = ([x, y]: Cell, letter: string) => {
    if (drawn[y][x] === '.') drawn[y] = drawn[y].slice(0, x) + letter + drawn[y].slice(x + 1);
  };
  mark(start, start.join() === goal.join() ? '*' : 'S');
  mark(goal, 'G');
  return drawn.join('/') + writeCosts(map);
}
