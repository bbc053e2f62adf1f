import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cantorUnrank } from '@statespace/core';
import { expect, test } from 'vitest';
import { BIN, statespace } from '../../../test-support/command.js';
import { dataTest, readData } from '../../../test-support/reference-data.js';

const judge = (format: string, input: string | Buffer) => statespace(['judge', format], { input });

/** Plays the blank's moves on a 3x3 board written as nine characters. */
function played(board: string, moves: string) {
  const tiles = [...board];
  let blank = board.indexOf('x');
  for (const move of moves) {
    const to = blank + { u: -3, d: 3, l: -1, r: 1 }[move]!;
    const leavesRow = 'lr'.includes(move) && Math.floor(to / 3) !== Math.floor(blank / 3);
    if (leavesRow || !(to in tiles)) return 'off the board';
    [tiles[blank], tiles[to], blank] = [tiles[to], 'x', to];
  }
  return tiles.join('');
}

test.each([
  ['acwing-1107', '2 6 8 4 5 7 3 1\n', '7\nBCABCCB\n'],
  ['acwing-1107', '1 2 3 4 5 6 7 8', '0\n'],
  ['usaco-msquare', '2 6 8 4 5 7 3 1 \n', '7\nBCABCCB\n'],
  ['usaco-msquare', '1 2 3 4 5 6 7 8\n', '0\n\n'],
  ['poj-1077', ' 1  2  3  x  4  6  7  5  8 \n', 'rdr\n'],
  ['acwing-179', '2 1 3 4 5 6 7 8 x', 'unsolvable\n'],
  ['acwing-845', '2  3  4  1  5  x  7  6  8\n', '19\n'],
  ['acwing-845', '2 1 3 4 5 6 7 8 x', '-1\n'],
  ['luogu-p1379', '283104765\n', '4\n'],
  ['uva-652', '2\n\n1 2 3 x 4 6 7 5 8\n\n2 1 3 4 5 6 7 8 x\n', 'rdr\n\nunsolvable\n'],
  ['hdu-1430', '12345678\n17245368\n12345678\n82754631\n87654321\n87654321\n', 'C\nAC\n\n'],
  ['hdu-1043', '1 2 3\n4 5 6\n7 x 8\n1 2 3 4 5 6 7 8 x 2 1 3 4 5 6 7 8 x', 'r\n\nunsolvable\n'],
  [
    'hdu-3567',
    '2\r\n12X453786\r\n12345678X\r\n564178X23\r\n7568X4123\r\n',
    'Case 1: 2\ndd\nCase 2: 8\nurrulldr\n',
  ],
])('%s answers %j as the judge does', (format, input, stdout) => {
  expect(judge(format, input)).toEqual({ status: 0, stdout, stderr: '' });
});

dataTest("the judges' samples and USACO's tests match", () => {
  for (const format of ['acwing-1107', 'hdu-1430', 'hdu-3567']) {
    const sample = `judges/${format.replace('-', '')}`;
    expect(judge(format, readData(`${sample}.in`)).stdout).toBe(readData(`${sample}.out`));
  }
  const [, ...tests] = readData('judges/usaco-msquare-tests.tsv').trimEnd().split('\n');
  expect(tests).toHaveLength(8);
  for (const [target, length, moves = ''] of tests.map((line) => line.split('\t').slice(-3))) {
    expect(judge('acwing-1107', target).stdout.trim()).toBe(`${length}\n${moves}`.trim());
  }
});

test('input saved by PowerShell is read', () => {
  const input = Buffer.from('\uFEFF2 6 8 4 5 7 3 1\r\n', 'utf16le');
  expect(judge('acwing-1107', input).stdout).toBe('7\nBCABCCB\n');
});

test('all 362,880 boards go through hdu-1043 in one run', () => {
  const boards = Array.from({ length: 362_880 }, (_, rank) =>
    cantorUnrank(rank, 9).join('').replace('0', 'x'),
  );
  const { status, stdout } = judge('hdu-1043', boards.map((b) => [...b].join(' ')).join('\n'));
  const answers = stdout.split('\n').slice(0, -1);
  expect([status, answers.length]).toEqual([0, 362_880]);
  const solutions = answers.filter((answer) => answer !== 'unsolvable');
  expect(solutions).toHaveLength(181_440);
  const isWrong = (moves: string, at: number) =>
    moves !== 'unsolvable' && played(boards[at], moves) !== '12345678x';
  expect(answers.filter(isWrong)).toEqual([]);
  // OEIS A089473 gives the number of boards at each distance.
  const atDistance = (length: number) =>
    solutions.filter((moves) => moves.length === length).length;
  expect([0, 1, 24, 30, 31, 32].map(atDistance)).toEqual([1, 2, 24_047, 221, 2, 0]);
});

test.each([
  ['hdu-1043', '1 2 3 4 5 6 7 x 8\n\n1 2 3 4 5 6 7 7 x\n', 'r\n', ':3: tile 7 appears twice, 8 is'],
  ['hdu-1043', '1 2 3 4 5 6 7 x 8\n1 2 3', 'r\n', ":2: the input ends after 3 of a board's 9"],
  ['hdu-1043', '7'.repeat(200_000), '', ':1: this is too long'],
  ['hdu-1430', '12345678\n17245368\n12345678\n', 'C\n', ':3: the last start has no goal'],
  ['hdu-3567', '2\n12X453786\n12345678X\n', 'Case 1: 2\ndd\n', 'promises 2 cases and has 1'],
  ['hdu-3567', '12X453786\n', '', ':1: expected the number of cases'],
  ['acwing-1107', '1 2 3 4 5 6 7 8\n9', '0\n', ':2: "9" follows the last'],
  ['acwing-1107', '', '', 'there is no case'],
  ['hdu-1034', '', '', 'did you mean hdu-1043?'],
])('%s keeps its answers and names the fault in bad input %#', (format, input, stdout, fault) => {
  const run = judge(format, input);
  expect(run).toEqual({ status: 2, stdout, stderr: expect.stringContaining(fault) });
  expect(run.stderr.trimEnd()).not.toContain('\n');
});

test('answers come before the input ends, and a closed pipe is quiet', async () => {
  const child = spawn(process.execPath, [BIN, 'judge', 'hdu-1430']);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  child.stdin.write('12345678\n17245368\n');
  expect(String(await once(child.stdout, 'data'))).toBe('C\n');
  child.stdout.destroy();
  child.stdin.write('12345678\n17245368\n');
  expect([(await once(child, 'close'))[0], stderr]).toEqual([0, '']);
});
