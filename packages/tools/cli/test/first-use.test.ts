import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';

const COUNT_UP = `{
  start: 0,
  isGoal: (n) => n === 3,
  moves: (n) => (n < 5 ? [1] : []),
  apply: (n, move) => n + move,
}`;

const withFile = (source: string, command: string) =>
  statespace([command, 'p.mjs'], { input: '1', cwd: folderWith({ 'p.mjs': source }) });

test.each([
  ['graph', '"romania"'],
  ['grid', '--map FILE'],
])('%s with no input says what it reads', (puzzle, advice) => {
  const { status, stderr } = statespace(['solve', puzzle]);
  expect(status).toBe(2);
  expect(stderr).toContain(advice);
});

test('a bad move order is refused before the board is drawn', () => {
  const run = statespace(['solve', 'eight-puzzle', '123456708', '--move-order', 'xyz']);
  expect(run).toMatchObject({ status: 2, stdout: '' });
});

test('--goal gives the target of a magic square', () => {
  const { stdout } = statespace(['solve', 'magic-square', '--goal', '87654321', '--json']);
  expect(jsonLines(stdout)[0].moves).toEqual(['A']);
});

test('check builds no large table unless its heuristic is named', () => {
  const cache = folderWith();
  const { status, stderr } = statespace(
    ['check', 'sliding-puzzle', '--size', '5x5', '--max-nodes', '500'],
    { env: { STATESPACE_CACHE: cache } },
  );
  expect(status).toBe(0);
  expect(stderr).toContain('--heuristic pdb checks it');
  expect(readdirSync(cache)).toEqual([]);
});

test('check says so when no state is a goal', () => {
  const source = `export default { ...${COUNT_UP}, isGoal: (n) => { n === 3; } }`;
  expect(withFile(source, 'check').stdout).toContain('look at isGoal');
  expect(withFile(`export default ${COUNT_UP}`, 'check').stdout).not.toContain('look at isGoal');
});

const ASYNC_GOAL = `{ ...${COUNT_UP}, isGoal: async (n) => n === 3 }`;

test.each([
  ['solve', 'isGoal is async', ASYNC_GOAL],
  ['check', 'isGoal is async', ASYNC_GOAL],
  ['solve', 'isGoal is async', `{ parse: () => [{ problem: ${ASYNC_GOAL} }] }`],
  ['solve', 'export an instance', 'class Puzzle {}'],
  ['solve', 'start is a function', `{ ...${COUNT_UP}, start: () => 0 }`],
])('%s refuses a file with "%s"', (command, cause, definition) => {
  const { status, stderr } = withFile(`export default ${definition}`, command);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});
