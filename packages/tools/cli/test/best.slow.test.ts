import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BIN, folderWith, jsonLines, statespace } from '../../../test-support/command.js';

/** The only goal is twelve first moves down a tree that is far too wide to search. */
const WIDE = `export default { name: 'wide', *parse(text) {
  for (const name of text.trim().split('\\n')) yield { name, problem: { name, start: '',
    isGoal: (s) => s === 'a'.repeat(12), moves: () => [...'abcdefgh'], apply: (s, m) => s + m } };
}, recommend: () => ({ engine: 'iterative-deepening', heuristic: 'zero' }) };`;
const BEST = { moves: [...'a'.repeat(12)], cost: 12 };
const env = { STATESPACE_QUIET: '' };

const run = (command: string, input = 'x', cwd = folderWith({ 'p.mjs': WIDE })) =>
  statespace(command.split(' '), { cwd, input, env });

test('a limit leaves the solution that was found on the side', () => {
  const { status, stdout, stderr } = run('solve p.mjs --max-nodes 500');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /node limit.*\nmoves +a( a){11}\ncost +12\nguarantee +the best found so far/,
  );
  expect(stderr).toMatch(/the best solution costs 12, and none costs less than \d+: a( a){11}\n/);
});

describe.skipIf(process.platform === 'win32')('Ctrl-C', () => {
  /** Interrupts `solve` once its standard error has all the `signs`, and gives its answers. */
  async function interrupted(source: string, flags: string, input: string, signs: string[]) {
    const child = spawn(process.execPath, [BIN, 'solve', 'p.mjs', '--json', ...flags.split(' ')], {
      cwd: folderWith({ 'p.mjs': source }),
      env: { ...process.env, ...env },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let [stdout, stderr] = ['', ''];
    child.stdout.on('data', (text) => (stdout += text));
    child.stderr.on('data', (text) => {
      stderr += text;
      if (signs.every((sign) => stderr.includes(sign)) && !child.killed) child.kill('SIGINT');
    });
    child.stdin.end(input);
    await once(child, 'close');
    return jsonLines(stdout);
  }
  const kept = { status: 'stopped', reason: 'aborted', best: BEST };

  test.each(['--jobs 1', '--jobs 2', '--engine anytime'])(
    'leaves the solution that was announced, with %s',
    async (flags) => {
      const lines = await interrupted(WIDE, flags, 'x', ['after']);
      expect(lines).toMatchObject([kept]);
      expect(lines[0].lowerBound).toBeLessThanOrEqual(12);
    },
  );

  test('leaves the solution of each instance that a worker was on', async () => {
    const lines = await interrupted(WIDE, '--jobs 2', 'x\ny\nz', ['x: after', 'y: after']);
    expect(lines).toMatchObject(['x', 'y'].map((instance) => ({ instance, ...kept })));
  });

  test('leaves the solutions from before tables, though workers took over', async () => {
    // Each instance has a large table of its own, and the second is never finished.
    const withTables = WIDE.replace(
      /recommend.*/,
      `recommend: () => ({ engine: 'ida-star', heuristic: 'table' }),
      heuristics: { table: { prepare({ name }, { cache }) {
        cache({ name, bytes: 2 ** 24 }, () => {
          if (name === 'y') for (console.error('endless'); ; );
        });
        return () => 0;
      } } } };`,
    );
    const lines = await interrupted(withTables, '--jobs 2', 'x\ny', ['endless']);
    expect(lines).toMatchObject(['x', 'y'].map((instance) => ({ instance, ...kept })));
  });
});

test('an unsolvable maze shows the way to the closest cell', () => {
  expect(run('solve grid', 'S..#G').stdout).toMatch(/unsolvable.*\nclosest +\S/);
});

test('a result file keeps the best solution and when it came', () => {
  const cwd = folderWith({ 'p.mjs': WIDE });
  run('compare p.mjs --file - --engine anytime,bfs --max-nodes 500 --out r.jsonl', 'x', cwd);
  const runs = jsonLines(readFileSync(join(cwd, 'r.jsonl'), 'utf8'));
  expect(runs.find(({ engine }) => engine === 'anytime')).toMatchObject({
    status: 'stopped',
    best: BEST,
    improvements: [[expect.any(Number), 12]],
  });
  expect(run('report r.jsonl --table best', '', cwd).stdout).toMatch(/anytime .* 1\/1 +12\.00/);
});
