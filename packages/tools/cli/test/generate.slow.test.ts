import { expect, test } from 'vitest';
import { jsonLines, statespace } from '../../../test-support/command.js';

test("a depth beyond a blind search is proved with the puzzle's heuristic, and says so", () => {
  const made = statespace(
    'generate examples/pancakes.ts --size 16 --count 1 --depth 14'.split(' '),
  );
  expect(made.stderr).toContain('proved with gaps');
  const line = 'solve examples/pancakes.ts --engine ida-star --file - --json';
  const solved = statespace(line.split(' '), { input: made.stdout });
  expect(jsonLines(solved.stdout)).toMatchObject([{ cost: 14 }]);
});
