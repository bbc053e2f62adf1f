import { InputError, refuseUnknownOptions, type Remark } from '@statespace/core';
import { counted } from '@statespace/text';
import { badOption, refusal } from '@statespace/text/advice';
import { cite, ReadReport, linesOf, type Line } from '@statespace/text/reading';
import { readDrawing } from './drawing/read-drawing.js';
import { looksLikeComment } from './drawing/rows.js';
import { checkRow, checkSize, type Cell, type GridMap, type MarkedMap } from './map.js';
import { isScenario } from './read-scenario.js';

/** How to read a map. */
export interface MapFormat {
  /** The characters of a drawing that are walls. All others but the marks are then floor. */
  readonly walls?: string;
}

const HEADER_FIELD = /^(type|height|width)[\s:=]+(\S+)$/i;

/** The lines of a map that hold something, where `/` ends a line too, without comments. */
function* mapLinesOf(text: string, report?: ReadReport): Generator<Line, undefined> {
  for (const each of linesOf(text)) {
    const { content, line } = each;
    if (looksLikeComment(content)) report?.comment(each);
    else if (content.trim() !== '') {
      report?.use(line);
      for (const part of content.split('/')) yield { content: part.trim(), line };
    }
  }
}

const firstContentOf = (text: string): string => mapLinesOf(text).next().value?.content ?? '';

/** Whether the text can only be a map. Rows of 0 and 1 might be the queries of a scenario. */
export const isSurelyMap = (text: string): boolean =>
  HEADER_FIELD.test(firstContentOf(text)) ||
  /^([.#@%]|[SG*TOW]+($|[.#@]))/.test(firstContentOf(text));

/**
 * Reads a Moving AI map, or a drawing of a maze. It throws an `InputError` for bad text, and passes
 * `tell` what it skipped or guessed, and last how it read the text.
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
  refuseUnknownOptions(format, ['walls']);
  return readMarkedMap(text, format, tell).map;
}

export function readMarkedMap(
  text: string,
  { walls }: MapFormat = {},
  tell?: (remark: Remark) => void,
): MarkedMap {
  const report = new ReadReport(text, tell);
  const size = ({ width, height }: GridMap) => `${width} wide and ${height} high`;
  if (HEADER_FIELD.test(firstContentOf(text))) {
    if (walls !== undefined) {
      throw badOption('walls', 'a Moving AI map has its own walls');
    }
    const map = readMovingAi(text, report);
    report.close(`a Moving AI map, ${size(map)}`);
    return { map };
  }
  if (isScenario(firstContentOf(text))) {
    throw refusal('this is a scenario, which needs a map', {
      option: 'map',
      note: 'for the .map file',
    });
  }
  const { legend, ...marked } = readDrawing(text, walls, report);
  report.close(`a drawing, ${size(marked.map)}`, [legend]);
  return marked;
}

function readMovingAi(text: string, report: ReadReport): GridMap {
  const lines = mapLinesOf(text, report);
  const { width, height } = readHeader(lines);
  const rows: string[] = [];
  for (const { content, line } of lines) {
    if (rows.length === height) {
      throw new InputError(`the map has more rows than its height of ${height}`, line);
    }
    checkRow(content, width, line);
    rows.push(content);
  }
  if (rows.length === height) return { width, height, rows, ways: 8 };
  throw new InputError(
    `the map ends after ${counted(rows.length, 'row')}, but its height is ${height}`,
  );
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
export function writeMap({ width, height, rows, ways }: GridMap, start: Cell, goal: Cell): string {
  // A drawing has no letter for swamp, which differs from open ground only beside water.
  const has = (letter: string) => rows.some((row) => row.includes(letter));
  if (ways === 8 || (has('S') && has('W'))) {
    return [`height ${height}`, `width ${width}`, 'map', ...rows].join('/');
  }
  const drawn = rows.map((row) => row.replace(/[SG]/g, '.'));
  const mark = ([x, y]: Cell, letter: string) => {
    if (drawn[y][x] === '.') drawn[y] = drawn[y].slice(0, x) + letter + drawn[y].slice(x + 1);
  };
  mark(start, start.join() === goal.join() ? '*' : 'S');
  mark(goal, 'G');
  return drawn.join('/');
}
