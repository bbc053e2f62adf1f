import {
  appendFileSync,
  existsSync,
  linkSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compare, htmlReport, readRuns, summarise, type CompareOptions } from '@statespace/lab';
import { expect, test } from 'vitest';
import { folderWith, jsonLines } from '../../../test-support/command.js';
import { builtIn } from './puzzles.js';

const VERSION_1 = fileURLToPath(new URL('fixtures/format-1.jsonl', import.meta.url));
const read = (path: string) => readFileSync(path, 'utf8');
const experimentIn = (folder: string): CompareOptions & { out: string } => ({
  puzzle: builtIn('eight-puzzle'),
  instances: { count: 4, depth: 8 },
  heuristics: ['manhattan'],
  out: join(folder, 'runs.jsonl'),
});

test('a file of format 1 still opens', async () => {
  const runs = readRuns([VERSION_1]);
  expect(summarise(runs).contestants).toMatchObject([
    { engine: 'bfs', heuristic: null, solved: 1, tried: 2, cost: 4 },
    { engine: 'a-star', heuristic: 'manhattan', solved: 2, tried: 2, cost: 4 },
    { engine: 'a-star', heuristic: './broken.js', solved: 0, tried: 2 },
  ]);
  expect(await htmlReport(runs)).toContain('<svg');
});

test('files merge with no run doubled, past a torn line and Windows line ends', () => {
  const lines = read(VERSION_1).trimEnd().split('\n');
  const folder = folderWith({
    a: `\uFEFF${lines.slice(0, 4).join('\r\n')}\r\n${lines[4].slice(0, 50)}`,
    b: lines.slice(2).join('\n'),
  });
  expect(readRuns([join(folder, 'a'), join(folder, 'b')])).toEqual(jsonLines(read(VERSION_1)));
});

test.each([
  [
    'a newer format',
    (text: string) => text.replaceAll('"format":1', '"format":2'),
    'update statespace',
  ],
  ['a damaged line', (text: string) => text.replace('\n', '\n{"form\n'), 'line 2 is damaged'],
  [
    'a missing figure',
    (text: string) => text.replace('"cost":4', '"cost":"4"'),
    'line 1 is damaged',
  ],
  [
    'other limits',
    (text: string) => text.replaceAll('"maxNodes":', '"maxNodes":1'),
    'it has limits',
  ],
  [
    'other instances',
    (text: string) => text.replaceAll('"hash":"', '"hash":"0'),
    'other instances',
  ],
  ['no puzzle', (text: string) => text.replace('"puzzle":', '"riddle":'), 'experiment.puzzle'],
  ['no processor', (text: string) => text.replace('"cpu":', '"chip":'), 'machine.cpu'],
  ['a note at its end', (text: string) => `${text}to do: more runs`, 'line 7 is damaged'],
  ['runs with no line ends', (text: string) => text.replaceAll('\n', ' '), 'is not a run'],
  ['no runs at all', () => '{"name":"statespace"}\n', 'is not a run'],
])('a file with %s is refused', (_, edit, message) => {
  const other = join(folderWith({ other: edit(read(VERSION_1)) }), 'other');
  expect(() => readRuns([VERSION_1, other])).toThrow(message);
});

test('resuming keeps the earlier lines, drops a torn one and does the rest', async () => {
  const experiment = experimentIn(folderWith());
  await compare(experiment);
  const lines = read(experiment.out).split('\n');
  const kept = `${lines[0]}\n${lines[2]}\n`;
  for (const [start, prefix] of [
    [kept + lines[3].slice(0, 70), kept],
    [kept.trimEnd(), kept],
    [lines[0].slice(0, 5), ''],
  ]) {
    writeFileSync(experiment.out, start);
    expect(await compare(experiment)).toHaveLength(4);
    const after = read(experiment.out);
    expect(after.startsWith(prefix)).toBe(true);
    expect(
      jsonLines(after)
        .map(({ index }) => index)
        .sort(),
    ).toEqual([0, 1, 2, 3]);
  }
  const finished = read(experiment.out);
  await compare({ ...experiment, jobs: 2 });
  for (const change of [
    { instances: { count: 4, depth: 8, seed: 2 } },
    { rules: { ties: 'fifo' } },
    { options: { cost: 'tile' } },
    { plain: true },
  ] as const) {
    await expect(compare({ ...experiment, ...change })).rejects.toThrow('another experiment');
  }
  expect(read(experiment.out)).toBe(finished);
  expect(existsSync(`${experiment.out}.lock`)).toBe(false);
});

const SAVED_AS: Record<string, (text: string) => Buffer> = {
  'CR line ends': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

test.each(Object.keys(SAVED_AS))('a file saved with %s is read, kept and resumed', async (way) => {
  const save = SAVED_AS[way];
  const experiment = experimentIn(folderWith({ 'runs.jsonl': save(read(VERSION_1)) }));
  const { out } = experiment;
  expect(readRuns([out])).toEqual(jsonLines(read(VERSION_1)));
  await expect(compare(experiment)).rejects.toThrow('another experiment');
  expect(readFileSync(out)).toEqual(save(read(VERSION_1)));

  writeFileSync(out, '');
  await compare(experiment);
  const lines = read(out).split(/(?<=\n)/);
  const kept = save(lines[0] + lines[1]);
  writeFileSync(out, save(lines[0] + lines[1] + lines[2]).subarray(0, kept.length + 51));
  await compare(experiment);
  expect(readFileSync(out).subarray(0, kept.length)).toEqual(kept);
  expect(readRuns([out]).map(({ index }) => index)).toEqual([0, 1, 2, 3]);
});

test('a refused experiment leaves no file behind', async () => {
  const experiment = experimentIn(folderWith());
  await expect(compare({ ...experiment, engines: ['absent'] })).rejects.toThrow('absent');
  expect(existsSync(experiment.out)).toBe(false);
});

test("a stranger's file is not taken for a stale lock", async () => {
  const experiment = experimentIn(folderWith({ 'runs.jsonl.lock': 'my notes' }));
  await expect(compare(experiment)).rejects.toThrow('no lock of ours');
  expect(read(`${experiment.out}.lock`)).toBe('my notes');
});

test("a stranger's file is left as it is, even with no line end", async () => {
  const experiment = experimentIn(folderWith({ 'runs.jsonl': 'my notes' }));
  await expect(compare(experiment)).rejects.toThrow('is not a run');
  expect(read(experiment.out)).toBe('my notes');
});

test('an edit to a file that the heuristic imports puts its runs out of date', async () => {
  const folder = folderWith({
    'mine.ts': `import { weight } from './deep/weight.js'; export default () => weight;`,
    'deep/weight.ts': `import data from './data.json'; export const weight: number = data.weight;`,
    'deep/data.json': '{ "weight": 0 }',
  });
  const experiment = { ...experimentIn(folder), heuristics: [join(folder, 'mine.ts')] };
  expect(summarise(await compare(experiment)).ok).toBe(true);
  appendFileSync(join(folder, 'deep/data.json'), '\n');
  await expect(compare(experiment)).rejects.toThrow(/another version of .*mine\.ts/);
});

test('an edit in mid-experiment stops it before the new code is measured', async () => {
  const folder = folderWith({ 'mine.js': 'export default () => 0;' });
  const mine = join(folder, 'mine.js');
  const experiment = { ...experimentIn(folder), heuristics: ['manhattan', mine] };
  const onProgress = ({ run }: { run?: object }) => run && appendFileSync(mine, ' ');
  await expect(compare({ ...experiment, onProgress })).rejects.toThrow('changed during');
  expect(readRuns([experiment.out]).map(({ heuristic }) => heuristic)).toEqual(
    Array(4).fill('manhattan'),
  );
});

const OTHER_NAMES: Record<string, (file: string) => string> = {
  'its own name': (file) => file,
  'a symbolic link': (file) => (symlinkSync(file, `${file}2`), `${file}2`),
  'a hard link': (file) => (writeFileSync(file, ''), linkSync(file, `${file}2`), `${file}2`),
};

test.each(Object.keys(OTHER_NAMES))('a file has one writer at a time, by %s too', async (way) => {
  const experiment = experimentIn(folderWith());
  const out = OTHER_NAMES[way](experiment.out);
  const outcomes = await Promise.allSettled([compare({ ...experiment, out }), compare(experiment)]);
  expect(
    outcomes.flatMap((outcome) => ('reason' in outcome ? outcome.reason.message : [])),
  ).toEqual([expect.stringContaining('another compare is writing')]);
  expect(jsonLines(read(experiment.out))).toHaveLength(4);
});
