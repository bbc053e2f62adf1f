import { readBoard, readBoards } from '@statespace/boards';
import { expect, test } from 'vitest';
import { withRemarks } from '../../../test-support/remarks.js';

const ONE_MOVE_AWAY = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15];

test.each([
  ['123456789ABCDE0F'],
  ['easy: 123456789abcde_f'],
  ['easy,123456789ABCDE0F,1'],
  ['1234/5678/9ABC/DE0F'],
  ['1234 5678 9ABC DE0F'],
  ['1 2 3 4 5 6 7 8 9 A B C D E 0 F'],
  ['1 2 3 4 5 6 7 8 9 10 11 12 13 14 16 15'],
  ['1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 16 15'],
  ['4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 16 15'],
  ['easy,"1 2 3 4 5 6 7 8 9 10 11 12 13 14 16 15",1'],
  ['1,2,3,4\r\n5,6,7,8\r\n9,10,11,12\r\n13,14,-1,15'],
  ['[[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,14,-1,15]]'],
  [ONE_MOVE_AWAY.map((tile) => tile || 16)],
  [ONE_MOVE_AWAY.map((tile) => tile || -1)],
])('%j is a fifteen-puzzle', (source) => {
  expect(readBoard(source, { blank: true })).toMatchObject({ rows: 4, tiles: ONE_MOVE_AWAY });
});

test('the highest number is the blank only if there is no other, and the user is told', () => {
  const { notes } = withRemarks((tell) => [...readBoards('123/456/798', { blank: true }, tell)]);
  expect(notes).toEqual([expect.stringMatching(/took 9 for the blank/)]);
  expect(() => readBoard('123/456/790', { blank: true })).toThrow(/tile 9 is not one of/);
  expect(readBoard('123/456/798', { blank: false }).tiles).toContain(9);
});

test('a faulty run of hexadecimal tiles is refused', () => {
  expect(() => [...readBoards('123456789ABCDE0E\n123456780', { blank: true })]).toThrow(/tile/);
});
