import { readBoards } from '@statespace/boards';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dataTest, readData } from '../../../test-support/reference-data.js';
import { refusalOf } from '../../../test-support/refusal.js';
import { damagedRow, withRemarks } from '../../../test-support/remarks.js';

const read = (text: string) =>
  withRemarks((tell) =>
    [...readBoards(text, { blank: true }, tell)].map(({ name = '', tiles }) =>
      `${name} ${tiles.join('')}`.trim(),
    ),
  );

test.each([
  ['1-2-3-4-5-6-7-0-8', '123456708'],
  ['1-2-3\n4-5-6\n7-x-8', '123456708'],
  ['123-456-708', '123456708'],
  ['easy,1-2-3/4-5-6/7-0-8', 'easy 123456708'],
  ['3-4-25\n123456708', '123456708'],
  ['123456708\nEND OF FILE\n', '123456708'],
  ['no state  dist  nodes\n 7 1,2,3,4,5,6,7,0,8  1  20311026350', '7 123456708'],
  ['easy 123456708 1 0.25', 'easy 123456708'],
  ['12  1 2 3 4 5 6 7 0 8  1 276', '12 123456708'],
  ['1,2,3,4,5,6,7,0,8,1\n4,1,3,7,2,6,0,5,8,6', '123456708', '413726058'],
  [
    'Week 3,\nname,board\nalpha,413726058\nname,board\nbeta,123456708',
    'alpha 413726058',
    'beta 123456708',
  ],
])('reads %j', (text, ...boards) => expect(read(text).value).toEqual(boards));

test.each([
  ...['', 'n/a', '#VALUE!', 'to do'].map(
    (cell) => [`name,board\nalpha,${cell}\nbeta,413726058`, /no board/, 2] as const,
  ),
  ['Name;Brett\nalpha;\nbeta;413726058', /no board/, 2],
  ['id,board\n1,\n2,413726058', /no board/, 2],
  ['name,board\nalpha,413726058\n\nbeta,\ngamma,413726058', /no board/, 4],
  ['name,board\n#1,413726058\nbeta,413726058', /comment/, 2],
  ['name,board\nalpha,12345678', /"12345678" has no blank.*spreadsheet/, 2],
  ['123456708\nEND OF FILE\n123456708', /not a board/, 2],
  ['4 1 3 7 2 6 0 5 8 6 276\n1 2 3 4 5 6 7 0 1 276', /10 columns/, 2],
  ['0 1 2 3 4 5 6 7 8 9 10 11 12 13 15', /no square/, 1],
])('refuses %j', (text, message, line) => {
  expect(refusalOf(() => read(text))).toEqual([expect.stringMatching(message), line]);
});

test('says what it skipped, and notes what could have been a board', () => {
  expect(read('Week 3\nname,board,moves\n# easy\nalpha,413726058,6\nEND')).toMatchObject({
    notes: ['1: skipped "Week 3" as a title'],
    summary:
      'read as 1 board; not used: the columns other than the name and the tiles; skipped lines 1, 2, 5 and 1 comment',
  });
  expect(read('#3: 123456708\n413726058').notes).toEqual([
    '1: skipped "#3: 123456708" as a comment',
  ]);
});

dataTest("reads Korf and Felner's table", () => {
  const boards = [...readBoards(readData('korf-felner-24.txt'), { blank: true })];
  expect(boards.map(({ name, rows }) => [name, rows])).toEqual(
    Array.from({ length: 50 }, (_, at) => [`${at + 1}`, 5]),
  );
  expect(boards[0].tiles.slice(0, 5)).toEqual([14, 5, 9, 2, 18]);
});

const BOARDS = ['413726058', '123456708', '867254301'];
const apart = (board: string, gap: string) => [...board].join(gap);

test.each([
  ['', BOARDS],
  ['Week three\n', BOARDS.map((board) => apart(board, ' '))],
  ['', BOARDS.map((board, at) => `${['easy', 'fair', 'hard'][at]}: ${board}`)],
  ['', BOARDS.map((board, at) => `${at + 1} ${apart(board, ',')} 31 2031`)],
  ['', BOARDS.map((board) => `${apart(board, ' ')} 31 2031`)],
  ['name,board\n', BOARDS.map((board, at) => `${['alpha', 'beta', 'gamma'][at]},${board}`)],
  ['id;board;moves\n', BOARDS.map((board, at) => `${at + 1};${apart(board, ' ')};31`)],
])(
  'a damaged row among %j%j is refused, noted or read, and in a table never skipped',
  (above, rows) => {
    const property = fc.property(damagedRow(rows), ({ row, content }) => {
      const text = above + rows.with(row, content).join('\n');
      if (refusalOf(() => read(text))) return;
      const { value, notes } = read(text);
      const isNoted = notes.some((note) => note.startsWith(`${above.split('\n').length + row}:`));
      if (!isNoted || above.includes('board')) expect(value).toHaveLength(rows.length);
    });
    fc.assert(property, { seed: 4, numRuns: 600 });
  },
);
