import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, folderWith, ROOT, statespace } from '../../../test-support/command.js';

const RUNS = readFileSync(
  join(ROOT, 'packages/tools/lab/test/fixtures/version-1/own-puzzle.jsonl'),
  'utf8',
);
const OLD = '<!doctype html><p>the good report</p>';
const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');

test.skipIf(process.platform === 'win32')('a full disk leaves the old report whole', () => {
  const cwd = folderWith({ 'runs.jsonl': RUNS, 'report.html': OLD });
  // A limit on the size of files cuts a write short, just as a full disk does.
  const line = 'ulimit -f 4; exec "$0" "$1" report runs.jsonl --report report.html --force';
  const ran = spawnSync('sh', ['-c', line, process.execPath, BIN], { cwd, encoding: 'utf8' });
  expect(ran).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('Mean counts'),
    stderr: expect.stringMatching(/^statespace: cannot write the report to report.html: .*\n$/),
  });
  expect(read(cwd, 'report.html')).toBe(OLD);
  expect(readdirSync(cwd).sort()).toEqual(['report.html', 'runs.jsonl']);
});

test.each(['runs.html', 'link.html', 'other.html'])(
  'runs are not replaced by way of %s',
  (name) => {
    const cwd = folderWith({ 'runs.html': RUNS, 'other.html': RUNS });
    symlinkSync('runs.html', join(cwd, 'link.html'));
    expect(statespace(['report', 'runs.html', '--report', name], { cwd }).status).toBe(2);
    expect(read(cwd, name)).toBe(RUNS);
  },
);

test('an earlier report is replaced, and a link to it stays a link', () => {
  const cwd = folderWith({ 'runs.jsonl': RUNS });
  statespace(['report', 'runs.jsonl', '--report', 'report.html'], { cwd });
  symlinkSync('report.html', join(cwd, 'link.html'));
  expect(statespace(['report', 'runs.jsonl', '--report', 'link.html'], { cwd }).status).toBe(0);
  expect(read(cwd, 'report.html')).toContain('<svg');
  expect(lstatSync(join(cwd, 'link.html')).isSymbolicLink()).toBe(true);
});
