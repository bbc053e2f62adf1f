import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIN, folderWith, jsonLines, statespace } from '../../../test-support/command.js';
import { unlessBusy } from '../../../test-support/unless-busy.js';

const run = (line: string, cwd = folderWith(), input = '') =>
  statespace(line.split(' '), { cwd, input });
const runsIn = (cwd: string, name = 'runs.jsonl') =>
  jsonLines(readFileSync(join(cwd, name), 'utf8'));
const eventually = (check: () => void) => vi.waitFor(check, { timeout: 120_000, interval: 50 });

test('generate prints what solve reads', () => {
  const { stdout } = run('generate sliding-puzzle --size 2x4 --goal snail --count 4 --depth 9..10');
  const solved = run('solve sliding-puzzle --goal snail --file - --json', undefined, stdout);
  expect(jsonLines(solved.stdout).map(({ cost }) => cost)).toEqual([9, 9, 10, 10]);
});

test('shards merge into the whole experiment, and a report of fewer says so', () => {
  const cwd = folderWith();
  for (const part of [1, 2]) {
    const shard = run(
      `compare magic-square --count 5 --depth 7 --engine bfs --shard ${part}/2 --out ${part}.jsonl`,
      cwd,
    );
    expect(shard.status).toBe(0);
    expect(shard.stdout).toContain('incomplete');
  }
  expect(runsIn(cwd, '2.jsonl').map(({ instance }) => instance)).toEqual(['2', '4']);
  const { stdout, status } = run('report 1.jsonl 2.jsonl --format json --report report.html', cwd);
  expect(status).toBe(0);
  expect(unlessBusy(JSON.parse(stdout))).toMatchObject({
    runs: 5,
    warnings: [],
    contestants: [{ cost: 7 }],
  });
  expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toContain('<svg');

  expect(run('report 1.jsonl --report 2.jsonl', cwd).status).toBe(2);
  expect(runsIn(cwd, '2.jsonl')).toHaveLength(2);
});

test('an overestimate is named, the exit code is 1, and its logging stays out of the CSV', () => {
  const cwd = folderWith({
    'triple.ts': `import { manhattan } from 'statespace/sliding-puzzle';
      console.log('loaded');
      export default (board, problem) => 3 * manhattan(board, problem);`,
  });
  const { status, stdout, stderr } = run(
    'compare eight-puzzle --count 10 --depth 16 --heuristic manhattan,triple.ts --format csv',
    cwd,
  );
  expect(status).toBe(1);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => line.split(',')[1]),
  ).toEqual(['heuristic', 'manhattan', 'triple.ts']);
  expect(stderr).toContain('triple.ts overestimates');
});

test("course rules give a course's published counts", () => {
  const cwd = folderWith();
  run(
    'compare eight-puzzle 1,2,5,3,4,0,6,7,8 --goal blank-first --engine bfs --move-order udlr --goal-test expand --duplicates generated --out runs.jsonl',
    cwd,
  );
  expect(runsIn(cwd)).toMatchObject([{ moves: ['u', 'l', 'l'], stats: { expanded: 10 } }]);
});

test('commas sweep a size and a rule, and are left alone in other flags', () => {
  const { stdout } = run(
    'compare sliding-puzzle --size 2x2,2x3 --goal-test expand,generate --move-order u,d --count 1 --engine bfs --table runs',
  );
  const rows = stdout
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  expect(rows.map((cells) => `${cells[0]} ${cells[5]}`)).toEqual([
    'size goalTest',
    '2x2 expand',
    '2x2 generate',
    '2x3 expand',
    '2x3 generate',
  ]);
});

test('a wholly unsolvable file gets a warning about --goal', () => {
  const cwd = folderWith({ 'boards.txt': '123456708\n213456780\n123456870\n' });
  const { status, stderr } = run('compare eight-puzzle --file boards.txt --pick 2..3', cwd);
  expect(status).toBe(0);
  expect(stderr).toMatch(/Every instance is unsolvable.*--goal/);
});

test.each(['SIGINT', 'SIGKILL'] as const)('after %s the same command resumes', async (signal) => {
  const cwd = folderWith({
    hold: '',
    // While `hold` exists, it sticks on the sixth run, and says so.
    'sticky.js': `import { existsSync, readFileSync, writeFileSync } from 'node:fs';
      export default { prepare() {
        const runs = existsSync('runs.jsonl') ? readFileSync('runs.jsonl', 'utf8').split('\\n').length - 1 : 0;
        if (runs >= 5 && existsSync('hold')) {
          writeFileSync('stuck', '');
          for (;;);
        }
        return () => 0;
      } };`,
  });
  const line =
    'compare eight-puzzle --count 5 --depth 8 --heuristic manhattan,sticky.js --out runs.jsonl';
  const child = spawn(process.execPath, [BIN, ...line.split(' ')], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stderr.resume();
  await eventually(() => expect(existsSync(join(cwd, 'stuck'))).toBe(true));
  child.kill(signal);
  // The contestant shares the pipe, so this also waits for its endless loop to be ended.
  const [status] = await once(child, 'close');
  if (signal === 'SIGINT' && process.platform !== 'win32') expect(status).toBe(1);
  const before = runsIn(cwd);
  expect(before).toHaveLength(5);

  rmSync(join(cwd, 'hold'));
  const resumed = run(line, cwd);
  expect(resumed).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('5 of 10 runs are already'),
  });
  const after = runsIn(cwd);
  expect(after.slice(0, 5)).toEqual(before);
  expect(after.slice(5).map((one) => `${one.heuristic} ${one.instance} ${one.cost}`)).toEqual(
    [1, 2, 3, 4, 5].map((instance) => `sticky.js ${instance} 8`),
  );
});

test.each([
  ['compare eight-puzzle', '--count 100'],
  ['compare eight-puzzle --depth 5', 'add --count'],
  ['compare eight-puzzle 123456708 --count 5', 'leave out the instance'],
  ['compare eight-puzzle --count 5 --shard 0/8 --out a', 'Shards count from 1'],
  ['compare eight-puzzle --count 5 --out a --report a', 'are kept there'],
  ['compare eight-puzzle --count 5 --report absent/a.html', 'no folder absent'],
  ['compare eight-puzzle --count 5 --heuristic pdb:9-9', '9-9'],
  ['compare eight-puzzle --count 5 --ties fifo,lifi', 'did you mean lifo'],
  ['compare eight-puzzle --count 5 --rerun', 'needs --out'],
  ['generate eight-puzzle --count 3 --depth 1', 'there are only 2'],
  ['report absent.jsonl', 'cannot read absent.jsonl'],
])('%s is bad usage', (line, message) => {
  expect(run(line)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('the commas of a partition do not end a heuristic’s name', () => {
  const heuristics = ['pdb:1,2,3,4/5,6,7,8', 'manhattan'];
  const { stdout } = run(`compare eight-puzzle 123456708 --heuristic ${heuristics} --format json`);
  expect(JSON.parse(stdout).contestants).toMatchObject(
    heuristics.map((heuristic) => ({ heuristic, cost: 1 })),
  );
});
