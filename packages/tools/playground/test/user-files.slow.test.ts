import { readdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, statespace } from '../../../test-support/command.js';
import { frameAt, setupAt } from './frames.js';
import { serve } from './serve.js';

test('a user’s code is given only to a page that has this computer’s address', async () => {
  const server = await serve(['examples/pancakes.ts']);
  onTestFinished(server.close);
  const address = `${server.address}user-files.js`;
  const askAs = (host: string) =>
    new Promise((done) => get(address, { headers: { host } }, (answer) => done(text(answer))));
  expect(await askAs('localhost')).toContain('pancakes');
  expect(await askAs('elsewhere.example')).not.toContain('pancakes');
});

test('a file that needs Node is refused, with its line', () => {
  const rules = 'export default { start: 0, isGoal: () => !!os, moves: () => [], apply: () => 0 };';
  const cwd = folderWith({ 'p.js': `\nimport os from 'node:os';\n${rules}` });
  expect(statespace(['playground', 'p.js', '--out', 'site'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('p.js:2: a browser has no node:os'),
  });
});

test('--out replaces an earlier page, but no one else’s', () => {
  const cwd = folderWith({ 'notes/index.html': 'mine' });
  const write = (folder: string) => statespace(['playground', '--out', folder], { cwd }).status;
  expect(['site', 'site', 'notes'].map(write)).toEqual([0, 0, 2]);
  expect(readdirSync(join(cwd, 'notes'))).toEqual(['index.html']);
});

test('a .tws file is a puzzle on the page, as in every other command', async () => {
  const tws = 'Set P 3 1\nSolved\nP\n1 2 3\nEnd\nMove R\nP\n2 3 1\nEnd\n';
  const cwd = folderWith({ 'ring.tws': tws, 'package.json': '{ "type": "module" }' });
  expect(statespace(['playground', 'ring.tws', '--out', 'site'], { cwd }).status).toBe(0);
  const { sources } = (await import(join(cwd, 'site', 'user-files.js'))).default;
  const setup = { ...setupAt('puzzle=file&instance=R'), sources, puzzleFile: 'ring.tws' };
  expect(frameAt(setup, 100).ending?.solution?.moves).toEqual(["R'"]);
});

test('the served page, and so its links, hold only the instance that was picked', async () => {
  const file = join(folderWith({ 'exam.txt': '2 1 3\n3 1 2\n3 2 1\n' }), 'exam.txt');
  const server = await serve(['examples/pancakes.ts', '--file', file, '--pick', '2']);
  onTestFinished(server.close);
  const module = await (await fetch(`${server.address}user-files.js`)).text();
  const { instance, pick } = JSON.parse(module.replace(/^export default |;\n$/g, ''));
  expect([instance, pick]).toEqual(['3 1 2', undefined]);
});
