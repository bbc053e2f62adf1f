import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, folderWith, jsonLines, statespace } from '../../../test-support/command.js';

/** The only goal is twelve first moves down a tree that is far too wide to search. */
const WIDE = `export default { name: 'wide', *parse(text) {
  for (const name of text.trim().split('\\n')) yield { name, problem: { start: '',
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

test.skipIf(process.platform === 'win32').each([
  ['--jobs 1', 'x'],
  ['--jobs 2', 'x'],
  ['--jobs 2', 'x\ny'],
  ['--engine anytime', 'x'],
])('Ctrl-C leaves the solution that was announced, with %s on %j', async (flags, input) => {
  const child = spawn(process.execPath, [BIN, 'solve', 'p.mjs', '--json', ...flags.split(' ')], {
    cwd: folderWith({ 'p.mjs': WIDE }),
    env: { ...process.env, ...env },
  });
  let [stdout, stderr] = ['', ''];
  child.stdout.on('data', (text) => (stdout += text));
  child.stderr.on('data', (text) => {
    stderr += text;
    if (/(: |x: )after/.test(stderr.replaceAll('y: after', '')) && !child.killed)
      child.kill('SIGINT');
  });
  child.stdin.end(input);
  await once(child, 'close');
  const [line] = jsonLines(stdout);
  expect(line).toMatchObject({ status: 'stopped', reason: 'aborted', best: BEST });
  expect(line.lowerBound).toBeLessThanOrEqual(12);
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
