import { aStar } from '@statespace/core';
import { gridProblem, puzzle, readMap } from '@statespace/grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dataTest, readData } from '../../../test-support/reference-data.js';
import { refusalOf } from '../../../test-support/refusal.js';
import { damagedRow, withRemarks } from '../../../test-support/remarks.js';

/** The maze with dots for floor, # for every wall, and S and G. */
const redrawn = (text: string, walls?: string) =>
  puzzle.print!(gridProblem(text, { walls })).replaceAll('@', '#');

test.each([
  ['S.#/#../..G'],
  ['   S.#\n   #..\n   ..G\n'],
  ['A #\n#  \n  B'],
  ['A #  \n#    \n  B  '],
  ['S #\n#\n  E\n'],
  ['P %\r\n%  \r\n  .\r\n'],
  ['3 3\nS.#\n#..\n..G'],
  ['3\n3\nS.#\n#..\n..G'],
  ['# a maze\nS.#\n# the middle\n#..\n..G\n# 1'],
  ['S . #\n# . .\n. . G'],
  ['S,.,#\n#,.,.\n.,.,G'],
  ['S.#/#../..F'],
  ['maze = [[S, O, X], [X, O, O], [O, O, G]]', 'X'],
  ["maze = [\n  ['S', ' ', '#'],\n  ['#', ' ', ' '],\n  [' ', ' ', 'G'],\n]"],
  ['maze = [\n  "S #",\n  "#  ",\n  "  G",\n]'],
  ['S.x/x../..G'],
  ['SFH/HFF/FFG', 'H'],
  ['maze = ["S.#", "#..", "..G"]'],
  ['S01\n100\n00G'],
  ['3\nS 0 1\n1 0 0\n0 0 G'],
  ['S10\n011\n11G', '0'],
  ['S_|\n+ K\n..G', '+-|'],
  ['S O X\nX O O\nO O G', 'X'],
  ['S  -  X\nX  -  -\n-  -  G', 'X'],
  ['S  .  #\n#  .  .\n.  .  G'],
  ['S X\nX  \n  G', 'X'],
])('%j is a maze', (text, walls?: string) => {
  expect(redrawn(text, walls)).toBe('S.#/#../..G');
});

test.each([
  '010\n001',
  '0 1 0\n0 0 1',
  '0,1,0\n0,0,1',
  '2 3\n010\n001',
  'Week three\n\n010\n001',
  '0.0e+00 1.0e+00 0.0e+00\n0.0 0.0 1.0',
  '０，１，０\n０，０，１',
  '[[0,1,0],[0,0,1]]',
  'maze = [[0,1,0],\n        [0,0,1]]',
  'maze = np.array([[0, 1, 0], [0, 0, 1]])',
  'maze = [\n  [0, 1, 0],\n  [0, 0, 1],\n]',
])('in %j the 1 is a wall', (text) => expect(readMap(text).rows).toEqual(['.#.', '..#']));

test('a first row of 1 and 0 is no size', () => {
  expect(readMap('10\n00').rows).toEqual(['#.', '..']);
  expect(readMap('1 1\n0 0').rows).toEqual(['##', '..']);
});

test('a first row that looks like a comment is a row', () => {
  expect(redrawn(' # B\nA  #')).toBe('.#.G/S..#');
});

test('a start on a 1 is told how to make 1 open', () => {
  const refusal = refusalOf(() => gridProblem('1 0\n1 1', { start: [0, 0], goal: [1, 1] }));
  expect(refusal?.[0]).toMatch(/is a wall.*--walls 0/);
});

test('an indent is a margin, and no way round a wall', () => {
  expect(redrawn('  #####\n  #A B#\n  #####  ')).toBe('#####/#S.G#/#####');
  expect(redrawn('  A #\n  ###\n  B #')).toBe('S.#/###/G.#');
});

test.each([
  ['#####\n#S..#\n# K #\n#G..#\n#####', /"K" in column 3.*--walls/, 3],
  ['#####\n#S..#\n#abc#\n#G..#\n#####', /"a" in column 2/, 3],
  ['+--+\n|SG|\n+--+', /--walls/, 1],
  ['4 3\nS.#\n..G', /neither a row nor the size/, 1],
  ['1000000000 1000000000\n0 1 0\n0 0 0', /nor the size/, 1],
  ['0,1,0\n0,,1', /empty cell/, 2],
  ['A #\n\n# B', /empty line/, 2],
  ['A.B\n..G', /second goal/, 2],
])('%j is refused', (text, message, line) => {
  expect(refusalOf(() => readMap(text))).toEqual([expect.stringMatching(message), line]);
});

test('the summary gives the legend and the moves', () => {
  const { summary } = withRemarks((tell) => [...puzzle.parse('%%%%%\n%P .%\n%%%%%', {}, tell)]);
  expect(summary).toBe(
    'read as a drawing, 5 wide and 3 high; wall "%", goal ".", start "P", floor " "; four-way',
  );
});

test('a maze with named walls is printed so that it reads back', () => {
  expect(redrawn(puzzle.print!(gridProblem('SX#\n..G', { walls: 'X' })), 'X')).toBe('S#./..G');
});

dataTest("the courses' mazes have their published costs", () => {
  const costs = { 'tinyMaze.lay': 8, 'mediumMaze.lay': 68, 'openMaze.lay': 54, 'maze1.txt': 22 };
  for (const [name, cost] of Object.entries(costs)) {
    expect(aStar(gridProblem(readData(`mazes/${name}`)))).toMatchObject({ cost });
  }
});

test.each([
  [['#####', '#S..#', '#.#.#', '#G..#', '#####']],
  [['#######', '#A    #', '# # # #', '#B    #', '#######']],
  [['0 1 0 1', '0 0 0 1', '1 1 0 0']],
])('a damaged row among %j is refused, noted or read, and inside never skipped', (rows) => {
  const property = fc.property(damagedRow(rows), ({ row, content }) => {
    // The file now means a comment.
    fc.pre(!/^#+ .*[a-z]{2}(.*[^#])?$/.test(content.trim()));
    const text = rows.with(row, content).join('\n');
    if (refusalOf(() => readMap(text))) return;
    const { value, notes } = withRemarks((tell) => readMap(text, {}, tell));
    const isOutermost = row === 0 || row === rows.length - 1;
    if (isOutermost && notes.some((note) => note.startsWith(`${row + 1}: skipped`))) return;
    expect(value.height).toBeGreaterThanOrEqual(rows.length);
  });
  fc.assert(property, { seed: 3, numRuns: 600 });
});

test('spaces between cells are no way through the walls', () => {
  const maze = gridProblem('S O X O\nO X O O\nO X O G', { walls: 'X' });
  expect(aStar(maze).status).toBe('unsolvable');
});
