import { InputError } from '../errors.js';
import type { Board, BoardFormat, BoardSource } from './board.js';
import { validateTiles } from './tiles.js';

/** Reads every board in a text, one at a time, so that those before a fault can still be used. */
export function* readBoards(text: string, format: BoardFormat): Iterable<Board> {
  let rows: number[][] = [];
  let firstLine = 0;
  let found = false;
  const lines = text.split(/\r?\n/);
  for (let line = 1; line <= lines.length; line++) {
    const content = lines[line - 1].trim();
    if (content === '') continue;
    if (rows.length === 0) firstLine = line;
    rows.push(...content.split('/').map((row) => tilesOf(row.trim(), line)));
    const tiles = rows.flat();
    const wanted = format.size
      ? format.size.rows * format.size.columns
      : rows.length === 1 && tiles.length >= 9 && Number.isInteger(Math.sqrt(tiles.length))
        ? tiles.length
        : Math.max(...tiles) + 1;
    if (tiles.length < wanted && !content.includes('/')) continue;
    yield boardOf(rows, format, firstLine);
    rows = [];
    found = true;
  }
  if (rows.length > 0) yield boardOf(rows, format, firstLine);
  else if (!found) throw new InputError('there is no board in the input');
}

/** Reads exactly one board, and checks its shape and its tiles. */
export function readBoard(source: BoardSource, format: BoardFormat): Board {
  if (typeof source !== 'string') {
    const rows = Array.isArray(source[0]) ? source : [source];
    return boardOf(rows as number[][], format);
  }
  const [board, another] = readBoards(source, format);
  if (another) throw new InputError('expected one board, found several', another.line);
  return board;
}

function tilesOf(row: string, line: number): number[] {
  const tokens = /[\s,]/.test(row) ? row.split(/[\s,]+/) : [...row];
  return tokens.map((token) => {
    if (/^\d+$/.test(token)) return Number(token);
    if (/^[xX_.*]$/.test(token)) return 0;
    throw new InputError(`"${token}" is not a tile; write a number, or x for the blank`, line);
  });
}

function boardOf(rows: number[][], format: BoardFormat, line?: number): Board {
  const drawn = rows.length > 1;
  const tiles = drawn ? rows.flat() : [...rows[0]];
  if (rows.some((row) => row.length !== rows[0].length)) {
    throw new InputError(
      `the rows differ in length (${rows.map((r) => r.length).join(', ')})`,
      line,
    );
  }
  const side = Math.sqrt(tiles.length);
  const size =
    format.size ??
    (drawn ? { rows: rows.length, columns: rows[0].length } : { rows: side, columns: side });
  if (!Number.isInteger(size.rows)) {
    throw new InputError(
      `${tiles.length} tiles make no square; give the size, as in --size 2x3`,
      line,
    );
  }
  if (tiles.length !== size.rows * size.columns || (drawn && rows.length !== size.rows)) {
    const found = drawn ? `${rows.length}x${rows[0].length}` : `${tiles.length} tiles`;
    throw new InputError(`expected a ${size.rows}x${size.columns} board, found ${found}`, line);
  }
  validateTiles(tiles, format.blank, line);
  return { line, rows: size.rows, columns: size.columns, tiles, drawn };
}
