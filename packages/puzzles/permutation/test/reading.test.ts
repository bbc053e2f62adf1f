import type { Remark } from '@statespace/core';
import { pancake, pocketCube, readTws } from '@statespace/permutation';
import { expect, test } from 'vitest';

function read(text: string, puzzle = pocketCube) {
  const remarks: Remark[] = [];
  const instances = [...puzzle.parse(text, {}, (remark) => remarks.push(remark))];
  const starts = instances.map(({ name, problem }) => [name, puzzle.print(problem)]);
  return { starts, remarks: remarks.map(({ line, text }) => [line, text]) };
}

const AFTER_U = '4 1 2 3 5 6 7';

test.each(['\n', '\r\n', '\r', '\r\r\n'])('lines that end in %j are counted alike', (end) => {
  expect(() => read(['U', 'R', 'Q'].join(end))).toThrow(expect.objectContaining({ line: 3 }));
  const tws = ['Name ring', 'Set RING 2 1', 'Ignore'].join(end);
  expect(() => readTws(tws, 'ring')).toThrow(expect.objectContaining({ line: 3 }));
});

test('a name may stand above a scramble, as above pieces', () => {
  expect(read(`first:\nU\nsecond:\n${AFTER_U}`).starts).toEqual([
    ['first', AFTER_U],
    ['second', AFTER_U],
  ]);
});

test.each(['first:\nsecond: U', 'first:'])(
  'the name without an instance in %j is refused',
  (text) => {
    expect(() => read(text)).toThrow('"first" has no pieces or moves');
  },
);

test('a comment that could be an instance is reported, and so is a closing line', () => {
  expect(read("# my cubes\n# R U'\nU\nEND")).toEqual({
    starts: [[undefined, AFTER_U]],
    remarks: [
      [2, `skipped "# R U'" as a comment`],
      [undefined, 'read as pieces or scrambles; 1 instance; skipped lines 2, 4 and 1 comment'],
    ],
  });
});

test('a stack that is too small is refused with its line', () => {
  expect(() => read('2 1\n1', pancake)).toThrow(expect.objectContaining({ line: 2 }));
});

test.each([
  'Scrambles for week 3\nU',
  '打乱\nU',
  'scramble\r\nU',
  '\ufeffsep=;\nU;;',
  '```text\nU\n```',
  'Cube\nUUUU\nBBRR\nRRFF\nDDDD\nFFLL\nLLBB',
  'time,scramble\n3.5,U',
  '| time | scramble |\n|---|---|\n| 3.5 | U |',
])('%j is one turn under a title', (text) => {
  expect(read(text).starts).toEqual([[undefined, AFTER_U]]);
});

test('a skipped title is reported', () => {
  expect(read('Stacks\n2 1', pancake).remarks[0]).toEqual([1, 'skipped "Stacks" as a title']);
});

test('a table gives its column of scrambles, and no other cell is taken for a move', () => {
  expect(read('No.;Time;Comment;Scramble\n1;9.80;R;U\n').starts).toEqual([['1', AFTER_U]]);
  expect(read('name,stack\n7,"20,10"', pancake).starts).toEqual([['7', '2 1']]);
});

test.each([
  ['Scrambles', 'no move "Scrambles"'],
  ['Ri Ui\nU', 'no move "Ri"'],
  ['Right U\nU', 'no move "Right"'],
  ['U\nMore\nU', 'no move "More"'],
  ['wwww rrrr gggg yyyy oooo bbb\nU', 'there are 23'],
  ['student,first,second\nB,R,U', 'head just one column'],
  ['name,scramble\na,R,U', '3 cells under 2 headings'],
  ['name,scramble\na,', 'this row has no scramble'],
])('no line of %j is passed over', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
