import {
  aStar,
  bidirectionalAStar,
  dfbnb,
  distanceTable,
  idaStar,
  rbfs,
  uniformCost,
} from '@statespace/core';
import { gridProblem, manhattan, octile, puzzle, readMap } from '@statespace/grid';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';
import { refusalOf } from '../../../test-support/refusal.js';
import { withRemarks } from '../../../test-support/remarks.js';

const WALL = Infinity;

/** Dijkstra's algorithm on the numbers themselves, sharing nothing with the package. */
function leastCost(costs: number[][], ways: number, [x0, y0]: number[], [x1, y1]: number[]) {
  const isOpen = (x: number, y: number) => (costs[y]?.[x] ?? WALL) < WALL;
  const frontier = [{ x: x0, y: y0, g: 0 }];
  const done = new Set<string>();
  while (frontier.length > 0) {
    const { x, y, g } = frontier.sort((a, b) => b.g - a.g).pop()!;
    if (x === x1 && y === y1) return g;
    if (done.has(`${x},${y}`)) continue;
    done.add(`${x},${y}`);
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const length = Math.hypot(dx, dy);
        if (length === 0 || (length > 1 && ways === 4)) continue;
        if (!isOpen(x + dx, y + dy) || !isOpen(x + dx, y) || !isOpen(x, y + dy)) continue;
        frontier.push({ x: x + dx, y: y + dy, g: g + length * costs[y + dy][x + dx] });
      }
    }
  }
  return Infinity;
}

const terrains = (width: number, height: number) => {
  const cost = fc.constantFrom(0.1, 0.25, 0.7, 1, 2, 3, 9, 12.5, 300, WALL, WALL);
  const row = fc.array(cost, { minLength: width, maxLength: width });
  const cell = fc.tuple(fc.nat(width - 1), fc.nat(height - 1));
  return fc
    .record({
      costs: fc.array(row, { minLength: height, maxLength: height }),
      start: cell,
      goal: cell,
      ways: fc.constantFrom(4, 8),
    })
    .filter(({ costs, start, goal }) => [start, goal].every(([x, y]) => costs[y][x] < WALL));
};

describe('on random terrain', () => {
  test.each([
    ['A*', aStar, 8, 7],
    ['uniform cost', uniformCost, 8, 7],
    ['bidirectional A*', bidirectionalAStar, 8, 7],
    ['IDA*', idaStar, 3, 3],
    ['RBFS', rbfs, 3, 3],
    ['branch and bound', dfbnb, 3, 3],
  ])('%s agrees with Dijkstra, there and back', (_, engine, width, height) => {
    const property = fc.property(terrains(width, height), ({ costs, start, goal, ways }) => {
      for (const [from, to] of [
        [start, goal],
        [goal, start],
      ]) {
        const problem = gridProblem(costs, { start: from, goal: to, ways });
        const expected = leastCost(costs, ways, from, to);
        // Replacing a member makes the engine use the plain rules instead of the cursor.
        for (const form of [problem, { ...problem, isGoal: (cell) => problem.isGoal(cell) }]) {
          const result = engine(form, { heuristic: ways === 4 ? manhattan : octile });
          if (expected === Infinity) expect(result.status).toBe('unsolvable');
          else
            expect(result).toMatchObject({
              cost: expect.closeTo(expected, 6),
              guarantee: 'least-cost',
            });
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });

  test('a table made backwards from the goal agrees with Dijkstra', () => {
    const property = fc.property(terrains(6, 5), ({ costs, start, goal, ways }) => {
      const table = distanceTable(gridProblem(costs, { start, goal, ways }));
      expect(table.distance(start)).toBeCloseTo(leastCost(costs, ways, start, goal), 6);
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });

  test('a printed instance reads back, whatever the options say of its digits', () => {
    const property = fc.property(terrains(4, 3), ({ costs, start, goal }) => {
      const problem = gridProblem(costs, { start, goal });
      fc.pre(problem.map.costs !== undefined);
      for (const options of [{}, { costs: '2=7,1=4', walls: '9' }]) {
        const [again] = puzzle.parse(puzzle.print!(problem), options);
        expect(again.problem).toMatchObject({ start, goals: [goal], map: { costs } });
      }
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });
});

test('a detour round a dear cell costs 4', () => {
  expect(aStar(gridProblem('1 9 1\n1 1 1', { start: [0, 0], goal: [2, 0] })).cost).toBe(4);
});

test.each([
  ['191\n11#'],
  ['191/11#'],
  ['S9.\n.G#'],
  ['1 9 1\n1 1 x'],
  ['2 3\n1 9 1\n1 1 #'],
  ['2\n3\n191\n11#'],
  ['Week 3\n# costs\n1  9  1\n1  1  inf'],
  ['\ufeff"1","9","1",\r\n"1","1","#",\r\n'],
  ['sep=;\n1;9,0;1\n1;1;#'],
  ['Week three\n1 9 1\n1 1 0', { walls: '0' }],
  ['1\t9\t1\n1\t1\t∞'],
  ['1.0e+00 9.0e+00 1.0e+00\n1.0e+00 1.0e+00 inf'],
  ['const costs = [[1, 9, 1], [1, 1, Infinity]];'],
  ['int costs[2][3] = {{1, 9, 1}, {1, 1, 0}};', { walls: '0' }],
  ['array([[ 1.,  9.,  1.],\n       [ 1.,  1., inf]])'],
  ['[1 9 1; 1 1 Inf]'],
  ['["191", "11#"]'],
  ['[\n  "191",\n  "11#"\n]'],
  ['1 9 1\n1 1 -1', { costs: '-1=inf' }],
  ['0 1 0\n0 0 2', { costs: '0=1, 1=9, 2=inf' }],
  ['S~.\n.G#', { costs: { '~': 9 } }],
  ['S ~ .\n. G #', { costs: '~=9' }],
  ['Sfg\ngg#', { costs: 'f=9 g=1' }],
  ['S9.\n G#'],
  ['height 2\nwidth 3\nmap\n.T.\n..@', { costs: 'T=9' }],
])('%j has its costs', (text, format?) => {
  expect(readMap(text, format).costs).toEqual([
    [1, 9, 1],
    [1, 1, WALL],
  ]);
});

test.each([
  [
    '1 10 1\n1 1 1',
    [
      [1, 10, 1],
      [1, 1, 1],
    ],
  ],
  [
    '19\n11',
    [
      [1, 9],
      [1, 1],
    ],
  ],
  [
    '4 9\n1 1',
    [
      [4, 9],
      [1, 1],
    ],
  ],
  [
    '# 9 1\n# 1 2',
    [
      [WALL, 9, 1],
      [WALL, 1, 2],
    ],
  ],
  [
    '1.1\n1.2',
    [
      [1, 1, 1],
      [1, 1, 2],
    ],
  ],
  [
    '0,5 2,5 1\n1 1 1',
    [
      [0.5, 2.5, 1],
      [1, 1, 1],
    ],
  ],
  ['1 x 2 3 4 5 6 7 8', [[1, WALL, 2, 3, 4, 5, 6, 7, 8]]],
  ['0110 1001\n0000 0000', undefined],
  ['1.#\n1.1', undefined],
])('%j costs %j', (text, costs) => expect(readMap(text).costs).toEqual(costs));

test('a mark with a cost is still the mark, unless it stands all over the map', () => {
  expect(aStar(gridProblem('S.G', { costs: 'G=5' })).cost).toBe(6);
  expect(aStar(gridProblem('SGGE', { costs: 'G=5' })).cost).toBe(11);
});

test.each([
  ['1 0 9\n1 1 1', {}, /"0" in column 2 .*--walls 0.*--costs "?0=1/, 1],
  ['1 2 9\n1 -1 1', {}, /"-1" in column 2 .*--costs "?-1=inf/, 2],
  ['about 1,2,9\n1,1,1', {}, /"about" in column 1/, 1],
  ['1,2,9\n1,,1', {}, /empty cell/, 2],
  ['1,NaN,1\n1,1,1', {}, /"NaN" in column 2 of the map is not a number/, 1],
  ['[[1.0, 1.0],\n [nan, 1.0]]', {}, /"nan" in column 1 of the map is not a number/, 2],
  ['nan nan 2\n1 2 3\n1 1 1', {}, /"nan" in column 1 of the map is not a number/, 1],
  ['0,0,1\n0,None,0', {}, /"None" in column 2 of the map is not a number/, 2],
  ['1,1\n#N/A,1', {}, /"#N\/A" in column 1 of the map is not a number/, 2],
  ['1,2,9\n1,2x,1', {}, /"2x" in column 2 of the map is not a number/, 2],
  ['1 2 9\n1 2 3\n1 1', {}, /2 cells, not 3/, 3],
  ['1\t1,250\n1\t1', {}, /decimal mark or a thousands mark/, 1],
  ['2 2\n1 9\n1 1', {}, /the size of the map or its first row/, 1],
  ['S~G', { costs: '~=2,5' }, /--costs: write characters with costs/, undefined],
  ['S~G', { costs: '~=-2' }, /must be a number, 0 or more/, undefined],
  ['S~G', { costs: 'water=2' }, /neither one character nor a number/, undefined],
  ['S~G', { costs: '~=2', walls: '~' }, /named as a wall too/, undefined],
  ['S.G/costs/12', {}, /a cost for each cell/, undefined],
])('%j with %j is refused', (text, format, message, line) => {
  expect(refusalOf(() => readMap(text, format))).toEqual([expect.stringMatching(message), line]);
});

test('the costs that were used are summed up, and one that was not is reported', () => {
  const { summary, notes } = withRemarks((tell) => readMap('S~2G', { costs: '~=5,f=2' }, tell));
  expect(summary).toMatch(/numbers are costs; "~" costs 5$/);
  expect(notes).toEqual([expect.stringMatching(/no cell is "f"/)]);
});

test('generate, solve and check keep the costs of a map', () => {
  const cwd = folderWith({ 'hills.txt': '1~1\n1f1\n3#2' });
  const run = (command: string, args: string[], input = '') =>
    statespace([command, 'grid', '--map', 'hills.txt', '--costs', '~=9,f=0.5', ...args], {
      cwd,
      input,
    }).stdout;
  const costs = [
    [1, 9, 1],
    [1, 0.5, 1],
    [3, WALL, 2],
  ];
  const queries = run('generate', ['--count', '8', '--seed', '1']);
  const expected = queries
    .trim()
    .split('\n')
    .map((line) => {
      const [start, goal] = line.split(' ').map((cell) => cell.split(',').map(Number));
      return leastCost(costs, 4, start, goal);
    });
  expect(jsonLines(run('solve', ['--json'], queries)).map(({ cost }) => cost)).toEqual(expected);
  for (const ways of ['4', '8']) {
    expect(JSON.parse(run('check', ['--json', '--ways', ways]))).toMatchObject({
      ok: true,
      findings: [],
    });
  }
});

test("Markdown's fences are no rows of a map", () => {
  expect(aStar(gridProblem('```text\nS9G\n111\n```')).cost).toBe(4);
});
