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
