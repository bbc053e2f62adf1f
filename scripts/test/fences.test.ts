import { expect, test } from 'vitest';
import { matches, stepsOf } from '../manual/fences.js';

test('fences become files and commands, in order', () => {
  const page = [
    ['```ts file=a.ts', 'let a;', '```'],
    ['```sh no-run', 'forever', '```'],
    ['```ts', 'a fragment', '```'],
    ['  ```sh', '  one', '  ```'],
    ['```console', '$ two \\', '  more', 'out', '$ three # exit 2', '```'],
  ];
  expect(stepsOf(page.flat().join('\r\n'))).toEqual([
    { line: 1, file: 'a.ts', text: 'let a;\n' },
    { line: 10, command: 'one\n', status: 0 },
    { line: 14, command: 'two \\\n  more', status: 0, output: 'out\n' },
    { line: 17, command: 'three # exit 2', status: 2, output: '' },
  ]);
});

test.each([
  ['a\n', 'a  \r\n', true],
  ['took … ms\n', 'took 12 ms\n', true],
  ['…\nb\n…\n', 'a\nb\nc\nd\n', true],
  ['…\nb\n…\n', 'b\n', true],
  ['', '', true],
  ['', 'a\n', false],
  ['a\n', 'a\nb\n', false],
  ['b\n', 'a\nb\n', false],
  ['…\ncost 3\n…\n', 'a\ncost 31\nb\n', false],
  ['…\nb\n…\na\n', 'a\nb\n', false],
  ['ab…ba\n', 'aba\n', false],
])('expecting %j and getting %j: %s', (expected, actual, verdict) => {
  expect(matches(expected, actual)).toBe(verdict);
});
