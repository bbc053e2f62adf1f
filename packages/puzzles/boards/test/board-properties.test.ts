import { drawBoard, readBoards } from '@statespace/boards';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const side = fc.integer({ min: 2, max: 10 });
const smallSide = fc.oneof(fc.integer({ min: 2, max: 3 }), side);
const counting = (length: number) => Array.from({ length }, (_, tile) => tile);

/** Boards in order, or nearly, are the hard case: their first rows make a smaller board. */
const boardsOf = (rows: number, columns: number) =>
  fc
    .integer({ min: 0, max: rows * columns })
    .chain((cut) =>
      fc
        .shuffledSubarray(counting(cut), { minLength: cut })
        .map((head) => [...head, ...counting(rows * columns).slice(cut)]),
    )
    .map((tiles) => ({ rows, columns, tiles }));
const files = fc
  .tuple(smallSide, smallSide)
  .chain(([rows, columns]) => fc.array(boardsOf(rows, columns), { minLength: 1, maxLength: 4 }));

type Sample = { rows: number; columns: number; tiles: number[] };
const gridOf = ({ rows, columns, tiles }: Sample) =>
  counting(rows).map((row) => tiles.slice(row * columns, (row + 1) * columns));
const joined = (board: Sample, gap: string, end: string) =>
  gridOf(board)
    .map((row) => row.join(gap))
    .join(end);

const WRITERS: Record<string, (board: Sample, index: number) => string> = {
  drawn: ({ tiles, columns }) => drawBoard(tiles, columns),
  'double-spaced': (board) => `${joined(board, ' ', '\n\n')}\n`,
  slashes: (board) => joined(board, ' ', ' / '),
  CSV: (board) => `${joined(board, ',', '\r\n')}\r\n,,`,
  JSON: (board) => JSON.stringify(gridOf(board)),
  'indented JSON': (board) => JSON.stringify(gridOf(board), null, 2),
  'size, then rows': (board) => `\n${board.rows}x${board.columns}\n${joined(board, '\t', '\n')}`,
  'size, then a list': (board) => `${board.rows} ${board.columns}\n${board.tiles.join(';')}`,
  titled: (board, index) => `Board ${index}\n${joined(board, ' ', '\n')}`,
  'a quoted cell': (board, index) => `${index},"${joined(board, ',', '\n')}",12`,
};

const read = (text: string) =>
  [...readBoards(text, { blank: true })].map(({ rows, columns, tiles }) => ({
    rows,
    columns,
    tiles,
  }));

test.each(Object.keys(WRITERS))('boards written as %s read back the same', (form) => {
  const property = fc.property(files, (boards) => {
    expect(read(boards.map(WRITERS[form]).join('\n'))).toEqual(boards);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test('a board with one tile dropped, doubled or mistyped is never accepted', () => {
  const slips = fc.constantFrom('', '$& $&', 'o', '$&$&$&', '-$&');
  const forms = fc.constantFrom('\n', ' / ');
  const property = fc.property(files, fc.nat(), slips, forms, ([board], place, slip, end) => {
    const tile = 1 + (place % (board.tiles.length - 1));
    const text = joined(board, ' ', end).replace(new RegExp(`\\b${tile}\\b`), slip);
    expect(() => read(text)).toThrow(expect.objectContaining({ name: 'InputError' }));
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});

test('any text gives valid boards or an InputError', () => {
  const pieces = fc.constantFrom(
    ...'0123012345x \t\n\n\r,;/|[]()"#:.=-a１',
    '1 2 3 0',
    '10',
    'goal',
  );
  const texts = fc.oneof(
    fc.string({ unit: pieces, maxLength: 30, size: 'max' }),
    fc.string({ unit: 'binary' }),
  );
  const sizes = fc.constantFrom(undefined, { rows: 2, columns: 2 });
  const property = fc.property(texts, sizes, (text, size) => {
    let boards;
    try {
      boards = [...readBoards(text, { blank: true, size })];
    } catch (error) {
      return void expect(error).toHaveProperty('name', 'InputError');
    }
    expect(boards).not.toEqual([]);
    for (const { rows, columns, tiles } of boards) {
      expect(tiles.toSorted((a, b) => a - b)).toEqual(counting(rows * columns));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 10_000 });
});

test('two boards on one line are never taken for a name and a board', () => {
  const [gaps, joints] = [
    fc.constantFrom('', ' ', ','),
    fc.constantFrom(' ', '\t', ',', ';', ': ', ' = '),
  ];
  const property = fc.property(boardsOf(3, 3), boardsOf(3, 3), gaps, joints, (a, b, gap, joint) => {
    const text = a.tiles.join(gap) + joint + b.tiles.join(gap);
    expect(() => read(text)).toThrow(expect.objectContaining({ name: 'InputError' }));
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
