import { InputError } from '@statespace/core';
import { counted } from '@statespace/text';
import { isClosing, type ReadReport } from '@statespace/text/reading';
import type { Board, BoardFormat } from './board.js';
import { entriesOf, type Entry } from './entries.js';
import { extentOf } from './extent.js';
import { Lookahead } from './lookahead.js';
import { refuseStartWithGoal, refuseUnclear } from './refusals.js';
import { resultColumnsOf, type ResultColumns } from './result-columns.js';
import { tilesOf } from './rows.js';
import { boardOf, holdsOneBoard, sizeText, type Size } from './shape.js';
import { isFullSet } from './tiles.js';
import { Titles } from './titles.js';

const SIZE_LINE = /^["[]?(\d{1,10})(?:"?\s*[xX*,;\s]\s*"?(\d{1,10}))?["\],;.)\s]*$/;

/** Takes boards from a text in turn, and remembers what earlier lines said about later ones. */
export class BoardReader {
  private readonly entries: Lookahead<Entry>;
  private boardsRead = 0;
  private readonly titles: Titles;
  private hasMoreCells = false;
  /** From the first row that had results after its tiles. */
  private columns: ResultColumns | undefined = undefined;
  /** From the last size line. It shapes the lists after it. */
  private declared: Size | undefined = undefined;
  /** A first line that can only be the number of boards. */
  private promised: { readonly count: number; readonly fault: InputError } | undefined = undefined;
  /** The last board's number, in a list numbered without punctuation. */
  private lastNumber: number | undefined = undefined;

  constructor(
    private readonly text: string,
    private readonly format: BoardFormat,
    private readonly report: ReadReport,
  ) {
    this.entries = new Lookahead(
      entriesOf(text, format, {
        use: (line) => report.use(line),
        comment: (line) => this.titles.noteComment(line),
      }),
    );
    this.titles = new Titles(this.entries, report);
  }

  next(): Board | undefined {
    const title = this.titles.skip(this.boardsRead === 0);
    const first = this.entries.peek();
    const board = first && (this.afterSizeLine(first) ?? this.take(0, this.format));
    const following = this.entries.peek();
    if (board) this.boardsRead++;
    if (this.boardsRead === 0) throw new InputError('there is no board in the input');
    // A wrong count of boards is refused after the last board, but before a lone one is returned.
    const isLast = !board || (!following && this.boardsRead === 1);
    if (isLast && this.promised && this.promised.count !== this.boardsRead) {
      throw this.promised.fault;
    }
    const isEnd = following && isClosing(following.text) && !this.entries.peek(1);
    if (board && following && !isEnd) refuseStartWithGoal(board.name ?? title?.text, following);
    if (!board)
      this.report.close(counted(this.boardsRead, 'board'), [
        this.hasMoreCells && 'not used: the columns other than the name and the tiles',
      ]);
    return board;
  }

  /** `3 2`, `12` and `2x3` can each be a size or a row. Only one reading gives each tile once. */
  private afterSizeLine(first: Entry): Board | undefined {
    const { entries, format } = this;
    const { tiles, text } = first;
    if (tiles.length > 10 || (tiles.length > 3 && isFullSet(tiles, format.blank))) return undefined;
    const [, height, width] = SIZE_LINE.exec(text.replace(/\s+/g, ' ')) ?? [];
    if (height === undefined || !entries.peek(1)?.rows.length) return undefined;
    const size = { rows: Number(height), columns: Number(width ?? height) };
    const sized = { ...format, size };
    const agrees = !format.size || sizeText(format.size) === sizeText(size);
    if (agrees && this.isBoard(1, sized))
      return this.take(1, { ...format, size: (this.declared = size) });
    if (this.isBoard(0, format)) return undefined;

    if (!this.isBoard(1, format)) {
      const isRow = first.tiles.length > 3 || first.tiles.length === entries.peek(1)!.tiles.length;
      const isSize = !isRow || (/^\d+x\d+$/i.test(first.text) && /\D/.test(entries.peek(1)!.text));
      if (!isSize) return undefined;
      if (agrees && size.rows > 1) return this.take(1, sized);
      this.skipNumber(first);
      return this.take(1, format);
    }
    // Too large for a count of what follows: a mistyped run of tiles.
    if (first.tiles.length > 2 && size.rows > this.text.length) return undefined;
    const board = this.take(1, format);
    const message = `the size line says ${sizeText(size)}, but the board is ${sizeText(board)}`;
    if (width !== undefined) throw new InputError(message, first.line);
    // The 8 of the eight-puzzle, its 9 cells, or the board's place in the file.
    const { length } = board.tiles;
    if ([length - 1, length, this.boardsRead + 1].includes(size.rows)) {
      this.skipNumber(first);
      return board;
    }
    if (this.boardsRead > 0) throw new InputError(message, first.line);
    const fault = new InputError(`${message}, nor are there ${height} boards`, first.line);
    this.promised = { count: size.rows, fault };
    return board;
  }

  private skipNumber({ typed, line }: Entry): void {
    this.report.skip({ content: typed, line }, 'a number above the board');
  }

  private isBoard(from: number, format: BoardFormat): boolean {
    const rows = extentOf(this.entries, from, format).flatMap((entry) => entry.rows);
    const { size } = format;
    const fits =
      rows.length === 1 || !size || (rows.length === size.rows && rows[0].length === size.columns);
    return fits && holdsOneBoard(rows, format) && isFullSet(tilesOf({ rows }), format.blank);
  }

  private take(from: number, format: BoardFormat): Board {
    const taken = extentOf(this.entries, from, format);
    this.entries.skip(from + taken.length);
    const [first] = taken;
    const board = taken.length === 1 && this.beforeResults(first, format);
    this.hasMoreCells ||= Boolean(board || first.hasMoreCells);
    if (board) return board;
    for (const entry of taken) refuseUnclear(entry, format);
    const { line, name, tiles } = first;
    if (taken.length > 1) {
      this.lastNumber = undefined;
      return this.boardOf(
        taken.map((entry) => entry.tiles),
        format,
        line,
        name,
      );
    }
    const { declared } = this;
    if (!format.size && declared && first.rows.length === 1) {
      const extra = tiles.length - declared.rows * declared.columns;
      if (extra === 0 || extra === 1) format = { ...format, size: declared };
    }
    const rows = this.withoutNumber(first, format);
    this.lastNumber = rows && tiles[0];
    return this.boardOf(rows ?? first.rows, format, line, rows ? String(tiles[0]) : name);
  }

  private boardOf(rows: number[][], format: BoardFormat, line: number, name?: string): Board {
    return boardOf(rows, format, line, name, (blank) =>
      this.report.note(`took ${blank} for the blank`, line),
    );
  }

  private beforeResults(entry: Entry, format: BoardFormat): Board | undefined {
    const { tiles, line, name } = entry;
    if (!this.columns && this.lastNumber === undefined) {
      this.columns = resultColumnsOf(entry, this.entries.peek(), format);
      if (this.columns)
        this.report.note(
          `took what follows the ${this.columns.to - this.columns.from} tiles for results`,
          line,
        );
    }
    if (!this.columns) return undefined;
    const { from, to, width } = this.columns;
    if (tiles.length !== width) {
      throw new InputError(
        `the row has ${counted(tiles.length, 'column')}, where those before it have ${width}`,
        line,
      );
    }
    return this.boardOf([tiles.slice(from, to)], format, line, from > 0 ? String(tiles[0]) : name);
  }

  /** The rows without a leading serial number, as in Korf's list, if there is a second sign that it is one. */
  private withoutNumber(entry: Entry, format: BoardFormat): number[][] | undefined {
    const { text, tiles, line } = entry;
    const [number] = tiles;
    if (entry.name !== undefined) return undefined;
    if (holdsOneBoard(entry.rows, format)) {
      if (this.lastNumber !== number - 1) return undefined;
      throw new InputError(`board ${number} of the numbered list is one tile short`, line);
    }
    const rows = afterNumber(entry, format);
    if (!rows || this.lastNumber !== undefined) return rows;
    if (!isFullSet(tiles.slice(1), format.blank)) return undefined;

    const next = this.entries.peek();
    const goesOn =
      next &&
      next.tiles[0] > number &&
      afterNumber(next, format) &&
      isFullSet(next.tiles.slice(1), format.blank);
    const [gap = '', ...gaps] = text.match(/[\s,;]+/g) ?? [];
    const isSetOff = gap.length > 1 && gaps.every((other) => other.length < gap.length);
    if (goesOn || isSetOff || number >= tiles.length) return rows;
    if (entry.rows.length > 1 || (!format.size && isFullSet(tiles, format.blank))) return undefined;
    throw new InputError(
      `there are ${tiles.length} tiles, one too many; if the first is the board's number, write "${number}:"`,
      line,
    );
  }
}

function afterNumber({ rows, text }: Entry, format: BoardFormat): number[][] | undefined {
  if (rows.length === 0 || !/\d\W+\w/.test(text)) return undefined;
  const rest = [rows[0].slice(1), ...rows.slice(1)];
  return holdsOneBoard(rest, format) ? rest : undefined;
}
