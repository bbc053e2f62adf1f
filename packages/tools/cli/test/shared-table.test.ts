import { expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';

test("instances of a user's file share no table if their goal depends on their start", () => {
  const cwd = folderWith({
    'ring.mjs': `const rules = {
      isGoal(n) { return n === (this.start + 5) % 10; },
      moves: () => [1, 9],
      apply: (n, step) => (n + step) % 10,
    };
    export default {
      name: 'ring',
      parse: (text) => text.split(' ').map((n) => ({ problem: { ...rules, start: Number(n) } })),
    };`,
  });
  const { stdout } = statespace(['solve', 'ring.mjs', '0 3 5', '--engine', 'table', '--json'], {
    cwd,
  });
  expect(jsonLines(stdout).map(({ cost }) => cost)).toEqual([5, 5, 5]);
});
