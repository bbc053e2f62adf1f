import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, jsonLines, ROOT, statespace } from '../../../test-support/command.js';

/** Counts up to 10, so that a start of 6 costs 4. */
const from = (start: string) =>
  `{ start: ${start}, isGoal: (n) => n === 10, moves: () => [1], apply: (n) => n + 1 }`;

const tsconfig = (compilerOptions: object) => JSON.stringify({ compilerOptions });

test.each<[string, string, Record<string, string>]>([
  [
    "its tsconfig's paths and class fields",
    'src/p.ts',
    {
      'tsconfig.json': '{ "extends": "./base", /* as in a real one */ }',
      'base.json': tsconfig({ paths: { '@/*': ['./lib/*'] }, useDefineForClassFields: false }),
      'lib/base.ts': `export class Base { constructor() { Object.assign(this, ${from('6')}) } }`,
      'src/p.ts': `import { Base } from '@/base';
        export default new (class extends Base { start!: number })();`,
    },
  ],
  [
    "CommonJS's variables in TypeScript",
    'p.ts',
    {
      'six.txt': '6',
      'p.ts': `const six = +require('fs').readFileSync(__dirname + '/six.txt');
        export default ${from('six')}`,
    },
  ],
  [
    'what tsc writes for CommonJS',
    'p.js',
    {
      'p.js': `Object.defineProperty(exports, "__esModule", { value: true });
        exports.default = ${from('6')}`,
    },
  ],
  [
    'the one running core, whether required or imported',
    'p.mjs',
    {
      'c.cjs': `exports.bfs = require('statespace').bfs; require('statespace/grid');`,
      'p.mjs': `import c from './c.cjs'; import { bfs } from 'statespace';
        export default ${from('c.bfs === bfs ? 6 : 0')}`,
    },
  ],
])('a puzzle loads with %s', (_, file, files) => {
  const { stdout, stderr } = statespace(['solve', file, '--json'], { cwd: folderWith(files) });
  expect([stderr, jsonLines(stdout)[0]?.cost]).toEqual(['', 4]);
});

test('every file that was really loaded is listed, and no package', () => {
  const folder = folderWith({
    'h.ts': `import './w'; import 'statespace'; import 'package'; import '#inner';
      import { createRequire } from 'node:module';
      createRequire(import.meta.url)('./required.cjs');
      await import(new URL('by-' + 'url.mjs', import.meta.url).href);`,
    'w.mjs': '',
    'by-url.mjs': '',
    'inner.mjs': '',
    'required.cjs': `require('./data.json'); require('package')`,
    'data.json': '1',
    'unused.mjs': '',
    'package.json': '{ "imports": { "#inner": "./inner.mjs" } }',
    'tsconfig.json': '{}',
    'node_modules/package/index.js': '',
  });
  const program = `import('@statespace/node/tools').then(async ({ importFile, loadedFiles }) => {
    await importFile(process.argv[1]); console.log(JSON.stringify([...loadedFiles().keys()])); })`;
  const listed = execFileSync(process.execPath, ['-e', program, `${folder}/h.ts`], { cwd: ROOT });
  expect(
    JSON.parse(String(listed)).map((path: string) => relative(realpathSync(folder), path)),
  ).toEqual('by-url.mjs data.json h.ts inner.mjs required.cjs tsconfig.json w.mjs'.split(' '));
});

test("a puzzle's option may begin with no, but may not have the name of a command's flag", () => {
  const cwd = folderWith({
    'p.js': `const kind = 'switch';
      export default {
        options: { noWrap: { kind, description: '' }, depth: { kind, description: '' } },
        parse: (_, options) => [{ name: JSON.stringify(options), problem: ${from('6')} }],
      }`,
  });
  const optionsAfter = (...flags: string[]) =>
    JSON.parse(
      JSON.parse(statespace(['solve', 'p.js', 'x', '--json', ...flags], { cwd }).stdout).instance,
    );
  expect(optionsAfter()).toEqual({});
  expect(optionsAfter('--no-wrap', '--depth')).toEqual({ noWrap: true, depth: true });
  expect(statespace(['generate', 'p.js'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--depth is the command's own; rename that option"),
  });
});

test("a bare problem's draw is used for its steps", () => {
  const cwd = folderWith({
    'p.js': `export default ${from('8')}; export const draw = (n) => '<' + n + '>'`,
    'member.js': `export default { ...${from('8')}, draw: (n) => '<' + n + '>' }`,
  });
  for (const file of ['p.js', 'member.js']) {
    expect(statespace(['solve', file, '--steps'], { cwd }).stdout).toMatch(/<8>.*<9>.*<10>/s);
  }
});
