import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, jsonLines, ROOT, statespace } from '../../../test-support/command.js';

const sourceOf = (file: string) =>
  readFileSync(join(ROOT, 'packages/core/src/engines', `${file}.ts`), 'utf8');

const copyOf = (file: string, name: string) =>
  `${sourceOf(file).replaceAll('../engine.js', 'statespace/engine')}\nexport default ${name};\n`;

const CLASSICS = [
  ['bfs', 'bfs'],
  ['bidirectional-bfs', 'bidirectionalBfs'],
  ['a-star', 'aStar'],
  ['ida-star', 'idaStar'],
];

test.each([...CLASSICS, ['beam', 'beam', ':3']])(
  'a copy of %s outside the project has the same counts and trace',
  (file, name, parameter = '') => {
    const cwd = folderWith({ 'copy.ts': copyOf(file, name) });
    const outputs = [file, './copy.ts'].map((engine) => {
      const run = (command: string, ...more: string[]) =>
        statespace([command, 'eight-puzzle', ...more, '--engine', engine + parameter], { cwd });
      const [{ moves, stats }] = jsonLines(run('solve', '724506831', '--json').stdout);
      const table = run('trace', '413726058').stdout.replace(/^engine[^]*/m, '');
      expect(table).toMatch(/^step /m);
      return { moves, stats: { ...stats, ms: 0 }, table };
    });
    expect(outputs[1]).toEqual(outputs[0]);
  },
);

test.each(CLASSICS)('%s is at most 60 lines of code', (file) => {
  const code = sourceOf(file)
    .split('\n')
    .filter((line) => !/^\s*(\/\/|\/?\*|$)/.test(line));
  expect(code.length).toBeLessThanOrEqual(60);
});

test('check passes a copy of A*, and catches one that has lost its test for a cheaper route', () => {
  const copy = copyOf('a-star', 'aStar');
  const broken = copy.replace('child.g >= child.knownG', '!child.isNew');
  const cwd = folderWith({ 'copy.ts': copy, 'broken.ts': broken });
  expect(statespace(['check', '--engine', 'copy.ts'], { cwd }).status).toBe(0);
  expect(statespace(['check', '--engine', 'broken.ts'], { cwd }).stdout).toContain('not-optimal');
});
