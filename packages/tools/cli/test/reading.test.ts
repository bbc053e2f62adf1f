import { expect, test } from 'vitest';
import { folderWith, statespace } from '../../../test-support/command.js';

const FILES = {
  'tube.csv': 'Tube\nstop1,stop2,line,time\nA,B,7,2\nB,C,7,3\n',
  'goal.txt': '1 2 3\n4 5 6\n7 0 8\n',
};

test('solve says on standard error how it read a file', () => {
  const args = 'solve graph tube.csv --start A --goal C --columns stop1,stop2,time --json';
  const { stdout, stderr } = statespace(args.split(' '), { cwd: folderWith(FILES) });
  expect(JSON.parse(stdout).cost).toBe(5);
  expect(stderr).toBe(
    'statespace: tube.csv:1: skipped "Tube" as a title\n' +
      'statespace: tube.csv: read as a table of edges: from "stop1", to "stop2", cost "time"; ' +
      'not used: "line"; 3 nodes, 2 one-way edges; skipped line 1\n',
  );
});

test.each([
  ['goal.txt', '123456780', 1],
  ['Snail ', '283104765', 4],
])('the goal may be %j', (goal, board, cost) => {
  const { stdout, stderr } = statespace(
    ['solve', 'eight-puzzle', board, '--goal', goal, '--json'],
    { cwd: folderWith(FILES) },
  );
  expect([JSON.parse(stdout).cost, stderr]).toEqual([cost, '']);
});

test('verify reads moves that name the tile', () => {
  const args = [
    'verify',
    'eight-puzzle',
    '123456078',
    '--moves',
    'Move 7 Left\nMove 8 Left',
    '--json',
  ];
  expect(JSON.parse(statespace(args).stdout)).toMatchObject({ status: 'solved', excess: 0 });
});
