import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, ROOT, statespace } from '../../packages/test-support/command.js';

const cwd = join(ROOT, 'examples');
const run = (...args: string[]) => jsonLines(statespace([...args, '--json'], { cwd }).stdout);

test.each([
  ['water-jugs.ts', 6, 16],
  ['missionaries.ts', 11, 16],
  // OEIS A007664, and four pegs for each of eight discs.
  ['hanoi.ts', 33, 4 ** 8],
])('%s takes %i moves, and passes check', (file, cost, states) => {
  expect(run('solve', file)).toMatchObject([{ cost }]);
  expect(run('check', file)).toMatchObject([{ ok: true, exhaustive: true, states, findings: [] }]);
});

test('the missionaries can be searched from both ends', () => {
  expect(run('solve', 'missionaries.ts', '--engine', 'bidirectional-bfs')).toMatchObject([
    { cost: 11 },
  ]);
});

describe('pancakes', () => {
  test.each(['pancakes.ts', 'pancakes-cursor.ts'])(
    '%s has the published depths, and passes check',
    (file) => {
      // OEIS A092113.
      const counts = [1, 6, 30, 149, 543, 1357, 1903, 1016, 35];
      expect(run('explore', file, '1 2 3 4 5 6 7')).toMatchObject([{ counts }]);
      expect(run('check', file, '1 2 3 4 5 6 7')).toMatchObject([
        { exhaustive: true, findings: [] },
      ]);
    },
  );

  test('a stack with a size missing is refused', () => {
    expect(statespace(['solve', 'pancakes.ts', '1 3'], { cwd }).stderr).toContain(
      'from 1 to 2 once',
    );
  });

  test('the race times the same search twice', () => {
    const output = String(
      execFileSync(process.execPath, ['pancakes-race.mjs', '1', '10'], { cwd }),
    );
    const [plain, cursor] = output.match(/\d+ flips, [\d,]+ generated/g)!;
    expect(cursor).toBe(plain);
    expect(output).toMatch(/is \d+\.\d times as fast/);
  });
});

describe('Sokoban', () => {
  /** Breadth-first search over the drawing itself, sharing nothing with the example. */
  function fewestMoves(drawing: string): number | undefined {
    const flat = drawing
      .split('\n')
      .map((row) => row.padEnd(20))
      .join('');
    const start = flat.replace(/\./g, ' ').replace(/\*/g, '$').replace('+', '@');
    const depths = new Map([[start, 0]]);
    for (const [state, depth] of depths) {
      if ([...state].every((mark, at) => mark !== '$' || '.*+'.includes(flat[at]))) return depth;
      const at = state.indexOf('@');
      for (const step of [-20, 20, -1, 1]) {
        const cells = [...state];
        if (cells[at + step] === '$' && cells[at + 2 * step] === ' ') cells[at + 2 * step] = '$';
        else if (cells[at + step] !== ' ') continue;
        [cells[at], cells[at + step]] = [' ', '@'];
        if (!depths.has(cells.join(''))) depths.set(cells.join(''), depth + 1);
      }
    }
    return undefined;
  }

  test('each level takes as many moves as a plain search finds, on one thread or two', () => {
    const levels = readFileSync(join(cwd, 'sokoban-levels.txt'), 'utf8')
      .split(/^;.*\n/m)
      .slice(1);
    const expected = levels.map(fewestMoves);
    expect(expected.map((moves) => moves !== undefined)).toEqual([true, true, true, true, false]);
    for (const jobs of ['1', '2']) {
      const answers = run('solve', 'sokoban.ts', '--file', 'sokoban-levels.txt', '--jobs', jobs);
      expect(answers.map(({ cost }) => cost)).toEqual(expected);
    }
  });

  test('a box in a corner is a dead end before any search', () => {
    expect(run('solve', 'sokoban.ts', '--file', 'sokoban-levels.txt', '--pick', '5')).toMatchObject(
      [{ instance: 'Cornered', status: 'unsolvable', stats: { expanded: 0 } }],
    );
  });

  test('every level passes check', () => {
    const reports = run('check', 'sokoban.ts', '--file', 'sokoban-levels.txt');
    expect(reports).toMatchObject(Array(5).fill({ exhaustive: true, findings: [] }));
  });

  test.each([
    ['\n####\n#$.#\n####', /:2: a level needs one player/],
    ['#####\n#@$.#\n## ##', /walls of this level have a gap/],
    ['#####\n#@x.#\n#####', /:2: "x" is none of/],
  ])('refuses the level %j', (input, message) => {
    expect(statespace(['solve', 'sokoban.ts'], { cwd, input }).stderr).toMatch(message);
  });
});

test('check finds the 7 boards on which the planted bug overestimates', () => {
  const [{ ok, findings }] = run('check', 'eight-puzzle', '--heuristic', 'planted-bug.ts');
  expect(ok).toBe(false);
  expect(findings[0]).toMatchObject({ kind: 'inadmissible', count: 7 });
  expect(findings[0].message).toContain('is 28, but the true distance is 26');
});

test('beam search is exact when wide, gives up when narrow, and passes check', () => {
  const solveWith = (width: number) =>
    run('solve', 'hanoi.ts', '--heuristic', 'misplaced', '--engine', `beam-search.ts:${width}`);
  expect(run('solve', 'missionaries.ts', '--engine', 'beam-search.ts')).toMatchObject([
    { cost: 11, guarantee: 'none' },
  ]);
  expect(solveWith(1)).toMatchObject([{ status: 'stopped', reason: 'incomplete' }]);
  expect(run('check', '--engine', 'beam-search.ts:2', '--count', '100')).toMatchObject([
    { findings: [] },
  ]);
});
