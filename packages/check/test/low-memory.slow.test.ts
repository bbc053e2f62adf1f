import { expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../test-support/command.js';

test.each([
  [
    'states of 10,000 numbers',
    `start: Array(10_000).fill(0.5), isGoal: (state) => state[0] === 2.5, moves: () => [0, 1, 2],
     apply: (state, at) => state.with(at, state[at] + 1)`,
  ],
  [
    '2,000 moves a state',
    `start: 0, isGoal: (n) => n === 7, moves: () => Array.from({ length: 2000 }, (_, n) => n + 1),
     apply: (n, step) => n + step`,
  ],
])('an endless space with %s is sampled within a heap of 256 MB', (_, members) => {
  const cwd = folderWith({
    'big.mjs': `export default { ${members} }; export const heuristics = { high: () => 9 };`,
  });
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  const { stdout } = statespace(['check', 'big.mjs', '--json'], { cwd, env });
  expect(jsonLines(stdout)).toMatchObject([
    { exhaustive: false, findings: [{ kind: 'inadmissible' }] },
  ]);
});
