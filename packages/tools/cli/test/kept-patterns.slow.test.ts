import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, statespace } from '../../../test-support/command.js';

/** A line of cells with a toll far from the goal. It tells of each build. */
const RULES = `
import { patternDatabase } from 'statespace';
export const line = (toll, start = 0) => ({
  start: { at: start },
  goals: [{ at: 9000 }],
  isGoal: ({ at }) => at === 9000,
  moves: ({ at }) => (at < 9000 ? [1] : []),
  apply: ({ at }) => ({ at: at + 1 }),
  cost: ({ at }) => (at === 5 ? toll : 1),
  predecessors({ at }) {
    if (at === 0) console.error('built');
    return at > 0 ? [{ state: { at: at - 1 }, move: 1 }] : [];
  },
  toll,
});
export const exact = (toll, options) => patternDatabase(line(toll), (cell) => cell, options);
`;

function project(files: Record<string, string>, cache = 'cache') {
  const cwd = folderWith({ 'rules.mjs': RULES, ...files });
  const env = { STATESPACE_CACHE: resolve(cwd, cache) };
  let notes = '';
  return {
    edit: (name: string, text: string) => writeFileSync(join(cwd, name), text),
    kept: () =>
      existsSync(env.STATESPACE_CACHE)
        ? readdirSync(env.STATESPACE_CACHE).map((name) => join(cache, name))
        : [],
    notes: () => notes,
    /** The toll by the word of the table, and how many tables were built. */
    run(args: string[] = [], variables = {}) {
      const flags = ['--engine', 'a-star', '--max-nodes', '0', '--json'];
      const { stdout, stderr } = statespace(['solve', 'puzzle.mjs', ...args, ...flags], {
        cwd,
        env: { ...env, ...variables },
        timeout: 60_000,
      });
      notes = stderr;
      return [JSON.parse(stdout).lowerBound - 8999, stderr.split('built').length - 1];
    },
  };
}

const bare = (head: string, heuristic = `exact(toll, { name: 'line' })`) => `
import { exact, line } from './rules.mjs';
${head}
export default line(toll);
export const heuristics = { pdb: ${heuristic} };`;

test('a named table is kept until a loaded file changes or it is damaged, and is then replaced', () => {
  const { run, edit, kept } = project({
    'puzzle.mjs': bare(`import { toll } from './toll.mjs';`),
    'toll.mjs': 'export const toll = 7;',
  });
  expect([run(), run()]).toEqual([
    [7, 1],
    [7, 0],
  ]);
  edit('toll.mjs', 'export const toll = 3;');
  expect(run()).toEqual([3, 1]);
  expect(kept()).toHaveLength(1);
  edit(kept()[0], 'statespace table');
  expect(run()).toEqual([3, 1]);
});

test('the command says when it reuses a table', () => {
  const { run, notes } = project({ 'puzzle.mjs': bare('const toll = 7;') });
  run();
  expect(notes()).not.toContain('reusing');
  run();
  expect(notes()).toContain('reusing the pattern database "line" from');
});

test('a table without a name is never kept, since its rules may read anything', () => {
  const head = 'const toll = process.env.BRIDGE ? 3 : 7;';
  const { run, kept } = project({ 'puzzle.mjs': bare(head, 'exact(toll)') });
  expect(run()).toEqual([7, 1]);
  expect(run([], { BRIDGE: '1' })).toEqual([3, 1]);
  expect(kept()).toEqual([]);
});

test.each([
  ['toll.mjs', 'export default 7', 'export default 3'],
  ['toll.ts', 'export default 7', 'export default 3'],
  ['toll.cjs', 'module.exports = 7', 'module.exports = 3'],
  ['toll.json', '7', '3'],
])('a table belongs to the %s that was loaded, not to one saved since', (file, before, after) => {
  const head = `import toll from './${file}'; import { writeFileSync } from 'node:fs';
    writeFileSync('${file}', '${after}');`;
  const { run } = project({ 'puzzle.mjs': bare(head), [file]: before });
  expect([run(), run(), run()]).toEqual([
    [7, 1],
    [3, 1],
    [3, 0],
  ]);
});

test('a table for other goals is not reused, even under the same name', () => {
  const heuristic = `patternDatabase(
    { ...line(toll), goals: [{ at: end }], isGoal: ({ at }) => at === end }, (cell) => cell, { name: 'line' })`;
  const head = `import { patternDatabase } from 'statespace'; const toll = 7, end = +process.env.END;`;
  const { run } = project({ 'puzzle.mjs': bare(head, heuristic) });
  expect(run([], { END: '9000' })).toEqual([7, 1]);
  expect(run([], { END: '8998' })).toEqual([5, 1]);
});

test.runIf(process.platform === 'linux')('a cache in /proc costs a note, and no more', () => {
  const { run, notes } = project({ 'puzzle.mjs': bare('const toll = 7;') }, '/proc/x');
  expect(run()).toEqual([7, 1]);
  expect(notes()).toMatch(/cannot make the folder \/proc\/x.*set STATESPACE_CACHE/);
});

const puzzle = (options: string) => `
import { exact, line } from './rules.mjs';
export default {
  parse: (text) => [{ problem: line(...text.split(',').map(Number)) }],
  print: ({ toll, start }) => toll + ',' + start.at,
  heuristics: { pdb: { prepare: ({ toll }) => exact(toll, ${options}) } },
};`;

test('a name shares a table between instances', () => {
  const named = project({ 'puzzle.mjs': puzzle('{ name: `toll ${toll}` }') });
  expect(['7,0', '3,0', '7,1'].map((text) => named.run([text]))).toEqual([
    [7, 1],
    [3, 1],
    [6, 0],
  ]);
});
