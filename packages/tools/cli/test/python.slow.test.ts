import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pidusage from 'pidusage';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BIN, folderWith, jsonLines, statespace } from '../../../test-support/command.js';
import { lacksPython } from '../../../test-support/find-python.js';

const FILES = {
  'h.py': 'from tiles import misplaced\ndef heuristic(board): return misplaced(board)\n',
  'lazy.py': 'def heuristic(board):\n  import tiles\n  return tiles.misplaced(board)\n',
  'tiles.py': 'def misplaced(b): return sum(t not in (0, c + 1) for c, t in enumerate(b))\n',
  'h.mjs': 'export default (b) => b.filter((t, c) => t && t !== c + 1).length;',
  'over.py': 'def heuristic(board): return 2 * board.index(5)',
  'over.mjs': 'export default (board) => 2 * board.indexOf(5);',
  // Node stands in for another language.
  'h.other': `require('readline').createInterface(process.stdin).on('line', (line) => {
    const boards = JSON.parse(line);
    const misplaced = (b) => b.filter((t, c) => t && t !== c + 1).length;
    if (Array.isArray(boards)) console.log(JSON.stringify(boards.map(misplaced)));
  });`,
};
const RUN = ['--run', `"${process.execPath}" {}`];
const BOARD = ['sliding-puzzle', '5 2 1 / 4 0 3'];
const SMALL = ['sliding-puzzle', '--size', '2x3', '--count', '3'];

const inFolder = (files = FILES) => {
  const cwd = folderWith(files);
  return Object.assign((...args) => statespace(args, { cwd }), { cwd });
};
const timeless = ({ stdout }) =>
  stdout.replace(/"ms":[\d.e-]+|[\d.]+ m?s$/gm, '').replace(/\.(py|mjs)\b/g, '');

describe.skipIf(lacksPython)('--heuristic h.py', () => {
  test.each([
    ['solve', 'h', '--json'],
    ['trace', 'h', '--format=jsonl'],
    ['check', 'over', '--json'],
  ])('%s prints what it does for JavaScript', (command, name, flag) => {
    const run = inFolder();
    const [actual, expected] = ['py', 'mjs'].map((kind) =>
      run(command, ...BOARD, '--heuristic', `${name}.${kind}`, flag),
    );
    expect(expected.stdout + expected.stderr).toContain(`${name}.mjs`);
    expect(expected.stdout).toMatch(/^{/);
    expect([actual.status, timeless(actual)]).toEqual([expected.status, timeless(expected)]);
  });

  test('grade gives the rows that it does for JavaScript, whatever the language', () => {
    const files = ['h.mjs', 'h.py', 'h.other', 'over.mjs', 'over.py'];
    const { stdout } = inFolder()('grade', ...SMALL, '--as=heuristic', '--json', ...RUN, ...files);
    const rows = jsonLines(stdout).map(({ ok, reason, accuracy, expanded }) => ({
      ok,
      reason,
      accuracy,
      expanded,
    }));
    expect(rows.map(({ ok }) => ok)).toEqual([true, true, true, false, false]);
    expect([rows[1], rows[2], rows[4]]).toEqual([rows[0], rows[0], rows[3]]);
  });

  test('grade does not take the estimates of one instance for those of another', () => {
    const run = inFolder({
      'h.py': `def heuristic(b, p):
    return sum(t not in (0, c + 1) for c, t in enumerate(b)) * (p.start[0] % 2)`,
      'h.mjs':
        'export default (b, p) => b.filter((t, c) => t && t !== c + 1).length * (p.start[0] % 2);',
      'boards.txt': '5 2 1 / 4 0 3\n4 1 2 / 5 0 3\n3 5 4 / 2 1 0\n',
    });
    const flags = ['--file=boards.txt', '--as=heuristic', '--json'];
    const { stdout } = run('grade', 'sliding-puzzle', ...flags, 'h.py', 'h.mjs');
    const [actual, expected] = jsonLines(stdout);
    expect(expected.expanded).toBeGreaterThan(0);
    expect(actual).toEqual({ ...expected, file: 'h.py' });
  });

  test.skipIf(process.platform === 'win32')('grade blames nobody for a broken python3', () => {
    const args = ['grade', ...SMALL, '--as=heuristic', 'h.py'];
    const env = { STATESPACE_PYTHON: 'false' };
    expect(statespace(args, { cwd: folderWith(FILES), env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('install Python 3'),
    });
  });

  test("grade holds Python's memory to the limit", () => {
    const run = inFolder({ 'big.py': 'import time\nbig = b"x" * 400_000_000\ntime.sleep(60)' });
    const { stdout } = run(
      'grade',
      ...SMALL,
      '--as=heuristic',
      '--max-memory=300',
      '--json',
      'big.py',
    );
    expect(jsonLines(stdout)[0].reason).toMatch(/^memory/);
  });

  test.each([
    ['h.py', 'h.py', []],
    ['h.py', 'tiles.py', []],
    ['lazy.py', 'tiles.py', []],
    ['h.other', 'h.other', RUN],
  ])('compare resumes with %s, until %s is edited', (heuristic, edited, flags) => {
    const run = inFolder();
    const compare = (...more) =>
      run(
        'compare',
        ...BOARD,
        '--engine=a-star',
        '--heuristic',
        heuristic,
        '--out=r.jsonl',
        ...flags,
        ...more,
      );
    const saved = () => readFileSync(join(run.cwd, 'r.jsonl'), 'utf8');
    expect(compare().stdout).toContain('Times across languages are not comparable');
    const first = saved();
    compare();
    expect(saved()).toBe(first);
    appendFileSync(join(run.cwd, edited), '\n\n');
    expect(compare()).toMatchObject({ status: 2, stderr: expect.stringContaining('--rerun') });
    expect(compare('--rerun').stdout).toContain('Runs of earlier versions');
  });

  test('print reaches standard error when solve has several threads', () => {
    const run = inFolder({
      'h.py': 'print("hello")\ndef heuristic(b): return 0',
      'b.txt': '123405786\n123456708\n',
    });
    const { stdout, stderr } = run(
      'solve',
      'eight-puzzle',
      '--file=b.txt',
      '--heuristic=h.py',
      '--jobs=2',
      '--json',
    );
    expect(jsonLines(stdout).map(({ cost }) => cost)).toEqual([2, 1]);
    expect(stderr).toContain('hello');
  });

  test.each([
    ['solve', ...BOARD, '--heuristic=h.py'],
    ['grade', ...SMALL, '--as=heuristic', 'h.py'],
  ])('%s names a missing interpreter in one line', (...args) => {
    const env = { STATESPACE_PYTHON: 'no-such-python' };
    expect(statespace(args, { cwd: folderWith(FILES), env })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(
        /^statespace: no-such-python cannot be started.*STATESPACE_PYTHON.*\n$/,
      ),
    });
  });

  /** It starts a process of its own, notes both numbers, and then never answers. */
  const HANG = `import os, subprocess, sys
def heuristic(board):
    helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    with open("pids", "a") as file: print(os.getpid(), helper.pid, file=file)
    while True: pass`;
  const isRunning = (pid) =>
    pidusage(pid).then(
      ({ memory }) => memory > 0,
      () => false,
    );

  test.skipIf(process.platform === 'win32').each([
    ['solve', '--timeout', ['--timeout=1']],
    ['compare', '--timeout', ['--timeout=0.2', '--engine=a-star']],
    ['grade', '--timeout', ['--timeout=3']],
    ['solve', 'SIGINT', []],
    ['trace', 'SIGINT', []],
    ['check', 'SIGINT', []],
    ['compare', 'SIGINT', ['--engine=a-star']],
    ['grade', 'SIGINT', []],
    ['solve', 'SIGKILL', []],
  ])('a hang in %s ends at %s, and leaves no process', async (command, end, flags) => {
    const cwd = folderWith({ 'h.py': HANG, pids: '' });
    const args = command === 'grade' ? [...SMALL, '--as=heuristic'] : [...BOARD, '--heuristic'];
    const child = spawn(process.execPath, [BIN, command, ...args, 'h.py', ...flags], {
      cwd,
      stdio: 'ignore',
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const exit = once(child, 'exit');
    const pids = () => readFileSync(join(cwd, 'pids'), 'utf8').match(/\d+/g) ?? [];
    await vi.waitUntil(() => pids().length > 0, 20_000);
    if (end !== '--timeout') child.kill(end);
    await exit;
    for (const pid of pids()) await vi.waitUntil(async () => !(await isRunning(pid)), 5000);
  });
});

test("grade says that a student's folder is no submission", () => {
  const { stdout } = inFolder({ 'ann/h.py': '' })('grade', ...SMALL, '--as=heuristic', 'ann');
  expect(stdout).toContain('it is a folder; name the file in it');
});

test.each([
  [['--heuristic=h.other'], 'give --run'],
  [['--heuristic=h.other', '--run=ruby'], 'put {} for the file'],
  [['--heuristic=h.other', '--run=no-such-ruby {}'], 'no-such-ruby cannot be started'],
  [['--heuristic=gone.rb', '--run=ruby {}'], 'there is no file gone.rb'],
  [['--heuristic=h.mjs', '--run=ruby {}'], 'need none'],
  [['--engine=h.py'], 'only a heuristic may be in another language'],
])('solve %j is refused with its cause', (flags, cause) => {
  const { status, stderr } = inFolder()('solve', ...BOARD, ...flags);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
