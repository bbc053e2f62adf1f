import { expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';

/** Counts from 0 to each number in the text, and does `deed` on line 2 whenever it is asked to move. */
const puzzleThat = (deed: string) => `import { threadId } from 'node:worker_threads';
const act = () => { ${deed} };
export default { parse: (text) => text.split(' ').map((goal) => ({ problem: {
  start: 0, isGoal: (n) => n === +goal, apply: (n) => n + 1,
  moves(n) { act(); return n < 9 ? ['up'] : [] },
} })) };`;

/** So slow on the main thread that a batch moves to workers. */
const onWorkers = (deed: string) =>
  puzzleThat(
    `if (threadId) { ${deed} } else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 350)`,
  );

const run = (files: Record<string, string>, line: string) =>
  statespace(line.split(' '), { cwd: folderWith(files) });

test.each([
  ['solve p.js 2', puzzleThat('process.exit(0)')],
  ['explore p.js 2', puzzleThat('process.exit(0)')],
  ['check p.js 2', puzzleThat('process.exit(0)')],
  ['trace p.js 2', puzzleThat('process.exit(0)')],
  ['verify p.js 1 --moves up', puzzleThat('process.exit(0)')],
  ['solve p.js 1 2 3 --jobs 2', onWorkers('process.exit(0)')],
  ['list p.js', `import { exit } from 'node:process';\nexit(0)`],
])('process.exit in %s is an error that names the place', (line, source) => {
  const { status, stdout, stderr } = run({ 'p.js': source }, line);
  expect([1, 2]).toContain(status);
  expect(stdout + stderr).toContain('p.js:2');
});

test('so it is in a heuristic that is being checked', () => {
  const files = { 'h.js': '\nexport default () => process.exit(0)' };
  const { status, stdout, stderr } = run(files, 'check sliding-puzzle --size 2x2 --heuristic h.js');
  expect([1, 2]).toContain(status);
  expect(stdout + stderr).toContain('h.js:2');
});

test.each([
  ['await new Promise(() => {})'],
  ['await new Promise(() => setTimeout(() => null.start))'],
])('a file that does %s gets one line', (source) => {
  const { status, stderr } = run({ 'p.mjs': source }, 'solve p.mjs');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^statespace: p\.mjs.*\n$/)]);
});

const LOG = `console.log('one'); process.stdout.write('two\\n')`;

test.each([
  ['the main thread', puzzleThat(LOG)],
  ['workers', onWorkers(LOG)],
])('what is logged on %s goes to standard error', (_, source) => {
  const { stdout, stderr } = run({ 'p.js': source }, 'solve p.js 1 2 3 --json --jobs 2');
  expect(jsonLines(stdout).map(({ cost }) => cost)).toEqual([1, 2, 3]);
  expect(new Set(stderr.trim().split('\n'))).toEqual(new Set(['one', 'two']));
});
