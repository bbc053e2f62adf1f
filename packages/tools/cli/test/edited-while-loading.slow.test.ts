import { expect, test } from 'vitest';
import { folderWith, statespace } from '../../../test-support/command.js';

test('an experiment refuses code that was edited as it loaded, though the edit was undone', () => {
  const cwd = folderWith({
    'weight.mjs': 'export default 0',
    'h.mjs': `import { writeFileSync } from 'node:fs';
      writeFileSync('weight.mjs', 'export default 1');
      const { default: weight } = await import('./weight.mjs');
      writeFileSync('weight.mjs', 'export default 0');
      export default () => 0 * weight;`,
  });
  const line = 'compare eight-puzzle --count 1 --depth 4 --engine a-star --heuristic h.mjs';
  const { status, stderr } = statespace(line.split(' '), { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/weight.mjs.*changed during/)]);
});
