import { expect, test } from 'vitest';
import { folderWith, statespace } from '../../../test-support/command.js';

/** NAME becomes "Kraków" in Windows-1250. */
const saved = (text: string) => Buffer.from(text.replace('NAME', 'Krak\xf3w'), 'latin1');

test.each([
  ['roads.txt', 'S - NAME: 1; S - G: 5', ['graph', '--file', 'roads.txt']],
  [
    'trip.mjs',
    `export default { start: 0, isGoal: (n) => n === 1, moves: () => ['NAME'], apply: () => 1 }`,
    ['trip.mjs'],
  ],
])('the encoding that is assumed for %s is named once', (name, text, args) => {
  const cwd = folderWith({ [name]: saved(text) });
  const { stderr, status } = statespace(['solve', ...args], { cwd });
  expect(stderr.split(`${name}: assumed the encoding Windows-1252`)).toHaveLength(2);
  expect(status).toBe(0);
});
