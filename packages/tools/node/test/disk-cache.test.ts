import { execFile, execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { diskCache } from '@statespace/node';
import { timedCache } from '@statespace/node/tools';
import { expect, test, vi } from 'vitest';
import { BIN, folderWith, ROOT } from '../../../test-support/command.js';

const CONTENTS = Array.from({ length: 500 }, (_, at) => (at % 7 === 0 ? 0 : at % 251));

/** Asks a new cache for a table whose builder, like a real one, counts on getting zeros. */
function ask(folder: string, name = 'sums') {
  const seen = { built: false, notes: [] as string[], progress: [] as number[] };
  const table = diskCache({
    folder,
    onNote: (note) => seen.notes.push(note),
    onProgress: (done) => seen.progress.push(done),
  })({ name, bytes: CONTENTS.length }, (empty, report) => {
    seen.built = true;
    CONTENTS.forEach((value, at) => (empty[at] += name === 'sums' ? value : 9));
    report(1);
  });
  return { ...seen, table: [...table] };
}

const onlyFileIn = (folder: string) => {
  expect(readdirSync(folder)).toHaveLength(1);
  return join(folder, readdirSync(folder)[0]);
};

test('a table is built once, with progress, and then read', () => {
  const folder = folderWith();
  expect(ask(folder)).toEqual({ built: true, notes: [], progress: [0, 1], table: CONTENTS });
  expect(ask(folder)).toEqual({ built: false, notes: [], progress: [], table: CONTENTS });
});

test.each<[string, (file: Buffer) => Uint8Array | string, RegExp]>([
  ['truncated', (file) => file.subarray(0, -1), /wrong length/],
  ['lengthened', (file) => Buffer.concat([file, file]), /wrong length/],
  ['empty', () => '', /another format/],
  ['corrupt', (file) => file.fill(255, 300, 301), /checksum/],
  ['foreign', () => 'Dear diary', /another format/],
  ['later', (file) => file.fill('9', 17, 18), /another format/],
])('a %s file is rebuilt with a note', (_, damaged, cause) => {
  const folder = folderWith();
  ask(folder);
  const file = onlyFileIn(folder);
  writeFileSync(file, damaged(readFileSync(file)));
  const notes = [expect.stringMatching(cause)];
  expect(ask(folder)).toMatchObject({ built: true, notes, table: CONTENTS });
  expect(ask(folder).built).toBe(false);
});

test("another table's sound file is not taken for this one", () => {
  const [ours, theirs] = [folderWith(), folderWith()];
  ask(ours);
  ask(theirs, 'nines');
  writeFileSync(onlyFileIn(ours), readFileSync(onlyFileIn(theirs)));
  expect(ask(ours)).toMatchObject({ built: true, table: CONTENTS });
});

test('a folder that cannot be written only costs time', () => {
  const folder = join(folderWith({ file: '' }), 'file', 'cache');
  const notes = [expect.stringContaining('STATESPACE_CACHE')];
  expect(ask(folder)).toMatchObject({ built: true, notes, table: CONTENTS });
});

test('a draft that a killed process left is cleared away, but not one being written', () => {
  const folder = folderWith();
  ask(folder);
  const file = onlyFileIn(folder);
  for (const path of [file, `${file}.old.draft`, `${file}.new.draft`]) writeFileSync(path, '');
  utimesSync(`${file}.old.draft`, 0, 0);
  ask(folder);
  expect(readdirSync(folder).filter((name) => name.endsWith('.draft'))).toEqual([
    expect.stringContaining('.new.draft'),
  ]);
});

test('a table too large for memory is refused with its size before any work', () => {
  const request = { name: 'vast', bytes: 2 ** 40 };
  expect(() => diskCache({ folder: folderWith() })(request, () => expect.unreachable())).toThrow(
    /1048576 MiB/,
  );
});

test('two processes build the same database at once, and a third reads it', async () => {
  const folder = folderWith();
  const board = '0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15'; // Korf's 79th: 42 moves
  const flags = '--goal blank-first --heuristic pdb:4-4-4-3 --json'.split(' ');
  const solve = () =>
    promisify(execFile)(process.execPath, [BIN, 'solve', 'sliding-puzzle', board, ...flags], {
      env: { ...process.env, STATESPACE_CACHE: folder },
    });
  const runs = await Promise.all([solve(), solve()]);
  const writtenAt = statSync(onlyFileIn(folder)).mtimeMs;
  for (const { stdout, stderr } of [...runs, await solve()]) {
    expect([JSON.parse(stdout).cost, stderr]).toEqual([42, '']);
  }
  expect(statSync(onlyFileIn(folder)).mtimeMs).toBe(writtenAt);
});

test('a table that is read tells how long it took to build', () => {
  const folder = folderWith();
  const heard: unknown[] = [];
  const cache = timedCache({ folder }, (ms) => heard.push(ms));
  const clock = vi.spyOn(performance, 'now').mockReturnValue(1000);
  cache({ name: 'slow', bytes: 5 }, () => clock.mockReturnValue(61_000));
  cache({ name: 'slow', bytes: 5 }, () => expect.unreachable());
  clock.mockRestore();
  expect(heard).toEqual([60_000, 60_000]);
});

/** Runs a program that keeps one small table, and gives what it notes. */
function keepTable(prelude: string, env: object) {
  const program = `${prelude}; import('@statespace/node').then(({ diskCache }) =>
    diskCache({ onNote: console.log })({ name: 'small', bytes: 1 }, () => {}))`;
  const options = { cwd: ROOT, env: { ...process.env, ...env } };
  return String(execFileSync(process.execPath, ['-e', program], options));
}

test.runIf(process.platform === 'linux')('a relative XDG_CACHE_HOME is ignored', () => {
  const HOME = folderWith();
  keepTable('', { HOME, STATESPACE_CACHE: '', XDG_CACHE_HOME: relative(ROOT, join(HOME, 'xdg')) });
  expect(readdirSync(HOME)).toEqual(['.cache']);
});

test('a rename that is refused for a moment is tried again', () => {
  const folder = folderWith();
  const refusing = `const { renameSync } = fs; let refusals = 2;
    fs.renameSync = (...paths) => {
      if (refusals-- > 0) throw Object.assign(new Error('busy'), { code: 'EPERM' });
      renameSync(...paths);
    }`;
  expect(keepTable(refusing, { STATESPACE_CACHE: folder })).toBe('');
  expect(onlyFileIn(folder)).toMatch(/\.table$/);
});

test('a table that threads read comes back whole, and damage to its last byte is noticed', () => {
  const folder = folderWith();
  const notes: string[] = [];
  const bytes = 2 ** 27 + 5;
  const expected = Buffer.alloc(bytes, 'a pattern of 23 letters');
  let builds = 0;
  const isWhole = () =>
    expected.equals(
      diskCache({ folder, onNote: (note) => notes.push(note) })(
        { name: 'large', bytes },
        (table) => {
          builds++;
          table.set(expected);
        },
      ),
    );
  expect([isWhole(), isWhole(), builds, notes]).toEqual([true, true, 1, []]);

  const file = onlyFileIn(folder);
  const contents = readFileSync(file);
  writeFileSync(file, contents.fill(0, contents.length - 1));
  expect([isWhole(), builds, notes]).toEqual([true, 2, [expect.stringMatching(/checksum/)]]);
});

test('an unknown option is refused', () => {
  expect(() => diskCache({ foldr: 'tables' })).toThrow('did you mean folder?');
});
