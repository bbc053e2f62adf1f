import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, folderWith, jsonLines, statespace } from '../../../test-support/command.js';

/** Counts up to each line's number. A line may ask to be slow, to throw, to hang or for a table. */
const COUNTING = `
import { appendFileSync, writeSync } from 'node:fs';
import { threadId } from 'node:worker_threads';
const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
export default {
  name: 'counting',
  parse: (text) => text.trim().split('\\n').map((line) => {
    const [target, quirk] = line.split(' ');
    return { problem: {
      quirk,
      start: 0,
      isGoal: (n) => n === Number(target),
      moves(n) {
        if (quirk === 'slow') sleep(100);
        if (quirk === 'throw' && n === 1) throw new Error('no further');
        if ((quirk === 'hang' || quirk === 'endless') && n === 9) writeSync(2, 'searching\\n');
        while (quirk === 'hang' && n === 9) sleep(10);
        if (quirk === 'endless') sleep(1);
        return [threadId === 0 ? 'main' : 'worker'];
      },
      apply: (n) => n + 1,
    } };
  }),
  heuristics: { table: { prepare({ quirk }, { cache }) {
    if (quirk !== 'table') return () => 0;
    const table = cache({ name: 'ones', bytes: 1 }, (table) => {
      appendFileSync('builds', 'built\\n');
      table[0] = 1;
    });
    if (table[0] !== 1 || !(table.buffer instanceof SharedArrayBuffer)) throw new Error('not shared');
    return () => 0;
  } } },
};`;

function solve(lines: string[], jobs = '2') {
  const cwd = folderWith({ 'counting.js': COUNTING });
  const run = statespace(['solve', 'counting.js', '--json', '--jobs', jobs], {
    cwd,
    input: lines.join('\n'),
    env: { STATESPACE_CACHE: join(cwd, 'cache') },
  });
  const results = jsonLines(run.stdout);
  const threads = new Set(results.flatMap(({ moves }) => moves));
  return { ...run, cwd, costs: results.map(({ cost }) => cost), threads };
}

test('workers take over a long batch, and answers keep the input order', () => {
  const targets = Array.from({ length: 300 }, (_, at) => 1 + (at % 17));
  const { status, costs, threads } = solve(['8 slow', ...targets.map(String)]);
  expect([status, costs]).toEqual([0, [8, ...targets]]);
  expect(threads).toEqual(new Set(['worker']));
});

test('a small batch, or one job, starts no worker', () => {
  expect(solve(['1', '2']).threads).toEqual(new Set(['main']));
  expect(solve(['5 slow', '2', '3'], '1').threads).toEqual(new Set(['main']));
});

test('a table that workers come to need is built once and shared', () => {
  const { costs, stderr, cwd } = solve(['5 slow', '1', ...Array(20).fill('2 table')]);
  expect([stderr, costs]).toEqual(['', [5, 1, ...Array(20).fill(2)]]);
  expect(readFileSync(join(cwd, 'builds'), 'utf8')).toBe('built\n');
  expect(readdirSync(join(cwd, 'cache'))).toHaveLength(1);
});

test.each(['1', '2'])('on %s thread(s) a throw comes after the answers before it', (jobs) => {
  const { status, costs, stderr } = solve(['5 slow', '2', '3 throw', '4'], jobs);
  expect([status, costs]).toEqual([2, [5, 2]]);
  expect(stderr).toBe(
    'statespace: counting.js:15: Error: no further (state at hand, in moves: 1)\n',
  );
});

describe.skipIf(process.platform === 'win32')('Ctrl-C', () => {
  async function interrupted(args: string[], input: string) {
    const cwd = folderWith({ 'counting.js': COUNTING });
    const child = spawn(process.execPath, [BIN, ...args], { cwd });
    let stdout = '';
    child.stdout.on('data', (text) => (stdout += text));
    child.stdin.end(input);
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    return { status: (await once(child, 'close'))[0], stdout };
  }

  test.each(['endless', 'hang'])('prints the counts of a search that is %s', async (quirk) => {
    const { status, stdout } = await interrupted(['solve', 'counting.js'], `-1 ${quirk}`);
    expect(status).toBe(1);
    expect(stdout).toMatch(/stopped by Ctrl-C\n(.*\n)?counts +[1-9]\d+ expanded/);
  });

  test.each(['endless', 'hang'])('ends workers whose search is %s', async (quirk) => {
    const args = ['solve', 'counting.js', '--json', '--jobs', '2'];
    const { status, stdout } = await interrupted(args, `5 slow\n-1 ${quirk}\n-1 ${quirk}`);
    expect(status).toBe(1);
    expect(jsonLines(stdout).at(-1)).toMatchObject({ status: 'stopped', reason: 'aborted' });
  });

  test('prints the depths explored so far', async () => {
    const args = ['explore', 'counting.js', '--json', '--file', '-'];
    const { status, stdout } = await interrupted(args, '-1 endless');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).stopped).toBe('aborted');
    expect(JSON.parse(stdout).states).toBeGreaterThanOrEqual(10);
  });
});
