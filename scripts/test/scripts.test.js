import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../../packages/test-support/command.js';

const run = (...args) => spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });

test('the demonstration solves both puzzles with every optimal engine', () => {
  const { status, stdout } = run('scripts/demo.js');
  expect([status, stdout]).toEqual([0, expect.stringContaining('moves: BCABCCB')]);
  for (const engine of ['bfs', 'bidirectional-bfs', 'a-star', 'ida-star', 'table']) {
    const rows = stdout.matchAll(new RegExp(`^ +${engine} +(\\d+)`, 'gm'));
    expect([...rows].map(([, moves]) => moves)).toEqual(['7', '31']);
  }
});

test.each([
  ['core', '@statespace/grid', 'against the direction'],
  ['grid', 'node:fs', 'must run in a browser'],
  ['teach', 'node:fs', 'must run in a browser'],
  ['teach', './grade/index.js', 'must run in a browser'],
  ['grid', '@statespace/core/internal', "an outsider's puzzle could not"],
  ['grid', '../../core/src/none.js', 'outside its package'],
  ['node', 'left-pad', 'does not list'],
  ['cubes', '@statespace/node', 'against the direction'],
  ['node', '@statespace/cubes', 'against the direction'],
])('%s may not import %s', (name, specifier, fault) => {
  const files = { [`${name}/package.json`]: '{}', [`${name}/src/a.ts`]: `import '${specifier}';` };
  const { status, stderr } = run('scripts/check-imports.js', folderWith(files));
  expect([status, stderr]).toEqual([1, expect.stringContaining(fault)]);
});

const importing = (specifier) => `import type {} from '${specifier}';`;
const dependingOn = (name) => JSON.stringify({ dependencies: { [`@statespace/${name}`]: '*' } });

test('of teach, only the grade folder may use the package node, and the page may not use that', () => {
  const packages = folderWith({
    'teach/package.json': dependingOn('node'),
    'teach/src/grade/a.ts': importing('node:fs') + importing('@statespace/node/tools'),
    'teach/src/quiz/a.ts': importing('@statespace/node/tools'),
    'playground/package.json': dependingOn('teach'),
    'playground/src/a.ts': importing('@statespace/teach/grade'),
  });
  expect(run('scripts/check-imports.js', packages).stderr.trim().split('\n').sort()).toEqual([
    'playground/src/a.ts imports @statespace/teach/grade, but must run in a browser',
    'teach/src/quiz/a.ts imports @statespace/node/tools, but must run in a browser',
  ]);
});

test('every circle, and every wrong arrow within the core, is named', () => {
  const packages = folderWith({
    'core/package.json': '{}',
    'core/src/engine.ts': importing('./run/clock.js'),
    'core/src/engines/fair.ts': importing('../engine.js'),
    'core/src/engines/unfair.ts': importing('../run/clock.js'),
    'core/src/options.ts': importing('./run/clock.js'),
    'cubes/package.json': dependingOn('rings'),
    'cubes/src/a.ts': importing('./b.js'),
    'cubes/src/b.tsx': importing('./a.js') + importing('@statespace/rings'),
    'rings/package.json': dependingOn('cubes'),
    'rings/src/a.ts': importing('@statespace/cubes'),
  });
  const { status, stderr } = run('scripts/check-imports.js', packages);
  expect(status).toBe(1);
  expect(stderr.trim().split('\n').sort()).toEqual(
    [
      'a circle of imports: cubes → rings → cubes',
      'a circle of imports: cubes/src/a.ts → cubes/src/b.tsx → cubes/src/a.ts',
      'core/src/engines/unfair.ts imports ../run/clock.js, but an engine may import only the kit',
      'core/src/options.ts imports ./run/clock.js, from a higher layer of the core',
    ].sort(),
  );
});
