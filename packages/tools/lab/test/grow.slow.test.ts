import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compare, generate, readRuns, summarise, type CompareOptions } from '@statespace/lab';
import { expect, test } from 'vitest';
import { folderWith, jsonLines } from '../../../test-support/command.js';
import { unlessBusy } from '../../../test-support/unless-busy.js';
import { builtIn } from './puzzles.js';

const read = (path: string) => readFileSync(path, 'utf8');
const puzzle = builtIn('eight-puzzle');
const experimentIn = (folder: string): CompareOptions & { out: string } => ({
  puzzle,
  instances: { count: 2, depth: '4,8' },
  engines: ['a-star'],
  heuristics: ['manhattan'],
  out: join(folder, 'runs.jsonl'),
});

/** The lines that an experiment adds, once it is seen to have left the others alone. */
async function added(experiment: CompareOptions & { out: string }) {
  const before = read(experiment.out);
  await compare(experiment);
  const after = read(experiment.out);
  expect(after.slice(0, before.length)).toBe(before);
  return jsonLines(after.slice(before.length));
}

test('a file takes more instances, depths, repeats and contestants, and runs only those', async () => {
  const first = experimentIn(folderWith());
  await compare(first);
  const more = { ...first, instances: { count: 4, depth: '4,8' } };
  expect(await added(more)).toMatchObject([
    { index: 2, depth: 4 },
    { index: 3, depth: 8 },
  ]);
  const deeper = { ...first, instances: { count: 6, depth: '4,8,10' } };
  expect(await added(deeper)).toMatchObject([4, 5].map((index) => ({ index, depth: 10 })));
  expect(await added({ ...deeper, repeat: 2 })).toMatchObject(Array(6).fill({ repeat: 2 }));
  expect(await added({ ...deeper, engines: ['bfs'] })).toMatchObject(
    Array(6).fill({ engine: 'bfs' }),
  );
  expect(await added(first)).toEqual([]);

  const runs = readRuns([first.out]);
  const fresh = await generate({ puzzle, ...deeper.instances });
  expect(new Set(runs.map(({ text }) => text))).toEqual(new Set(fresh.map(({ text }) => text)));
  expect(new Set(runs.map(({ index, text }) => `${index} ${text}`)).size).toBe(6);
  expect(unlessBusy(summarise(runs))).toMatchObject({
    runs: 18,
    commonInstances: 6,
    ok: true,
    warnings: [],
  });

  for (const instances of [
    { count: 9, depth: '4,8,10', seed: 2 },
    { count: 9, depth: 12 },
    { count: 9 },
  ]) {
    await expect(compare({ ...first, instances })).rejects.toThrow('other instances');
  }
});

test('shards that grow alike still merge', async () => {
  const folder = folderWith();
  const outs = [1, 2].map((part) => join(folder, `${part}.jsonl`));
  for (const count of [2, 5]) {
    for (const [at, out] of outs.entries()) {
      const instances = { count, depth: '4,8' };
      await compare({ ...experimentIn(folder), instances, out, shard: [at + 1, 2] });
    }
  }
  const runs = readRuns(outs);
  expect(new Set(runs.map(({ text }) => text)).size).toBe(5);
  expect(unlessBusy(summarise(runs))).toMatchObject({ runs: 5, warnings: [] });
});

test("an edit outdates one heuristic's runs, and a rerun replaces those alone", async () => {
  const folder = folderWith({ 'mine.js': 'export default () => 0;' });
  const mine = join(folder, 'mine.js');
  const experiment = { ...experimentIn(folder), heuristics: ['manhattan', mine] };
  await compare(experiment);
  const stale = join(folder, 'stale.jsonl');
  writeFileSync(stale, read(experiment.out));

  writeFileSync(mine, 'export default (board) => (board[8] === 0 ? 0 : 1);');
  await expect(compare(experiment)).rejects.toThrow(/2 runs out of date.*use the option rerun/);
  expect(await added({ ...experiment, rerun: true })).toMatchObject(
    Array(2).fill({ heuristic: mine }),
  );
  const lines = jsonLines(read(experiment.out));
  expect(readRuns([experiment.out])).toEqual([...lines.slice(0, 2), ...lines.slice(4)]);
  expect(summarise(readRuns([experiment.out])).notes.join()).toContain('earlier versions of');
  expect(await added({ ...experiment, rerun: true })).toEqual([]);
  expect(() => readRuns([experiment.out, stale])).toThrow('another version of');
});

test('a helper is covered however it is loaded', async () => {
  const helpers = ['bare.mjs', 'url.mjs', 'required.cjs', 'late.cjs'];
  const folder = folderWith(Object.fromEntries(helpers.map((name) => [name, ''])));
  const mine = join(folder, 'mine.js');
  writeFileSync(
    mine,
    `import { createRequire } from 'node:module';
    import './bare';
    import '${pathToFileURL(join(folder, 'url.mjs'))}';
    const load = createRequire(import.meta.url);
    load('./required.cjs');
    export default () => (load('./late.cjs'), 0);`,
  );
  const experiment = { ...experimentIn(folder), heuristics: [mine] };
  expect(summarise(await compare(experiment)).ok).toBe(true);
  for (const helper of helpers) {
    appendFileSync(join(folder, helper), '// edited');
    await expect(compare(experiment), helper).rejects.toThrow('out of date');
    writeFileSync(join(folder, helper), '');
  }
  expect(await added(experiment)).toEqual([]);
});

test('a file of one size grows into a sweep, and a default is no value of one', async () => {
  const first = {
    ...experimentIn(folderWith()),
    puzzle: builtIn('sliding-puzzle'),
    options: { size: '2x3' },
  };
  await compare(first);
  expect(await added({ ...first, sweep: { size: ['2x4', '2x3'] } })).toMatchObject(
    Array(2).fill({ experiment: { options: { size: '2x4' } } }),
  );
  expect(await added({ ...first, options: { size: '3x3' } })).toHaveLength(2);
  const { experiment, warnings } = unlessBusy(summarise(readRuns([first.out])));
  expect({ ...experiment.sweep, warnings }).toEqual({ size: ['2x3', '2x4', '3x3'], warnings: [] });
  await expect(compare({ ...first, sweep: { ties: ['fifo', 'lifo'] } })).rejects.toThrow(
    'it has rules {}',
  );
});
