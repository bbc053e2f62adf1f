import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { aStar, idaStar, uncachedTables, type TableCache } from '@statespace/core';
import { seededRandom } from '@statespace/core/internal';
import { diskCache } from '@statespace/node';
import {
  additivePdb,
  manhattan,
  puzzle,
  slidingPuzzle,
  type Partition,
} from '@statespace/sliding-puzzle';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  boardOf,
  scrambled,
  slides,
  slidingDistances,
  spaced,
  textOf,
} from '../../../test-support/board-oracle.js';
import { EASY_KORF } from '../../../test-support/korf.js';
import { solution } from '../../../test-support/paths.js';
import { dataTest, readData } from '../../../test-support/reference-data.js';
import { expectCursorAgrees, afterRandomMoves } from './walks.js';

/** From the definition: the fewest moves of a group's own tiles, by where those tiles are. */
function groupEstimate(goal: string, columns: number, group: readonly number[]) {
  const others = new RegExp(`[^0${textOf(group)}]`, 'g');
  const blur = (board: string) => board.replace(others, 'z');
  const placement = (board: string) => blur(board).replace('0', 'z');
  const seen = new Set<string>();
  const least = new Map<string, number>();
  for (let layer = [blur(goal)], moves = 0; layer.length > 0; moves++) {
    const later: string[] = [];
    for (const board of layer) {
      if (seen.has(board)) continue;
      seen.add(board);
      if (!least.has(placement(board))) least.set(placement(board), moves);
      for (const { next, tile } of slides(board, columns)) {
        (group.includes(tile) ? later : layer).push(next);
      }
    }
    layer = later;
  }
  return (board: string) => least.get(placement(board))!;
}

/** The board reflected in a diagonal, with its tiles renamed so that the goal is its own image. */
function reflected(board: string, goal: string, diagonal: 'main' | 'other'): string {
  const side = Math.sqrt(goal.length);
  const mirror = (cell: number) => {
    const transposed = (cell % side) * side + Math.floor(cell / side);
    return diagonal === 'main' ? transposed : goal.length - 1 - transposed;
  };
  return [...board].map((_, cell) => goal[mirror(goal.indexOf(board[mirror(cell)]))]).join('');
}

// prettier-ignore
test.each([
  { goal: '123456780', columns: 3, diagonal: 'main', groups: [[1, 2, 3, 4], [5, 6, 7, 8]] },
  { goal: '120345678', columns: 3, diagonal: 'other', groups: [[8, 1, 4], [2, 7], [3, 5, 6]] },
  { goal: '102345678', columns: 3, diagonal: undefined, groups: [[1, 2, 3, 4], [5, 6, 7, 8]] },
  { goal: '12345670', columns: 4, diagonal: undefined, groups: [[1, 2, 5, 6], [3, 4, 7]] },
  { goal: '012345678', columns: 3, diagonal: 'main', groups: [[1, 2, 3, 4, 5, 6, 7], [8]] },
  { goal: '012345678', columns: 3, diagonal: 'main', groups: [[1, 2, 5], [3, 6, 7], [4, 8]] },
  { goal: '1234cde5b0f6a987', columns: 4, diagonal: 'other',
    groups: [[1, 2, 12], [3, 4, 5], [6, 7], [8, 9], [10, 11], [13, 14], [15]] },
] as const)('towards $goal the estimate is the sum that the definition gives', (given) => {
  const { goal, columns, diagonal, groups } = given;
  const size = { rows: goal.length / columns, columns };
  const problem = slidingPuzzle(boardOf(goal), { size, goal: boardOf(goal) });
  const heuristic = additivePdb({ partition: groups });
  const estimates = groups.map((group) => groupEstimate(goal, columns, group));
  const sum = (board: string) => estimates.reduce((total, estimate) => total + estimate(board), 0);
  const random = seededRandom(3);
  for (let count = 0, board: string = goal; count < 1000; count++) {
    const expected = Math.max(sum(board), diagonal ? sum(reflected(board, goal, diagonal)) : 0);
    expect(heuristic(boardOf(board), problem)).toBe(expected);
    board = scrambled(board, columns, 7, random);
  }
});

test.each<[string, string, Partition | undefined]>([
  ['2x2', 'blank-last', undefined],
  ['2x3', 'snail', '5'],
  ['4x2', 'blank-first', '1+3+5/2+4'],
  ['3x3', 'snail', undefined],
])('on %s towards %s it lies between Manhattan and the truth', (size, goal, partition) => {
  const problem = puzzle.solved!({ size, goal });
  const heuristic = additivePdb({ partition });
  const distances = slidingDistances(textOf(problem.start), problem.columns);
  const wrong = [...distances].filter(([text, distance]) => {
    const board = boardOf(text);
    const h = heuristic(board, problem);
    return !(h <= distance && h >= manhattan(board, problem));
  });
  expect(wrong).toEqual([]);
  for (const [text, distance] of spaced(distances, 10)) {
    const instance = { ...problem, start: boardOf(text) };
    for (const engine of [aStar, idaStar]) {
      expect(solution(instance, engine(instance, { heuristic })).cost).toBe(distance);
    }
  }
});

test.each([
  // A group that fills most of its board is ranked densely, as the large tables are.
  ['3x3', 'blank-first', '6-2'],
  ['2x5', 'blank-last', '7-2'],
  ['3x4', 'snail', '4-4-3'],
  ['4x4', 'snail', '3-3-3-3-3'],
  ['5x5', 'blank-last', '3-3-3-3-3-3-3-3'],
  ['4x8', 'blank-first', '3-3-3-3-3-3-3-3-3-3-1'],
  ['6x6', 'snail', '1+2+3/20+21+32'],
  ['10x10', 'blank-last', '89+90/98+99'],
])('on %s towards %s it is updated move by move, and stays optimal', (size, goal, partition) => {
  const solved = puzzle.solved!({ size, goal });
  const heuristic = additivePdb({ partition });
  expectCursorAgrees(solved, heuristic);
  for (const steps of [20, 40, 60]) {
    const problem = afterRandomMoves(solved, steps);
    const { cost } = solution(problem, aStar(problem, { heuristic: manhattan }));
    expect(idaStar(problem, { heuristic })).toMatchObject({ cost });
    expect(heuristic(problem.start, problem)).toBeGreaterThanOrEqual(
      manhattan(problem.start, problem),
    );
  }
});

describe('the default on 4x4', () => {
  const requests: { bytes: number; progress: number[] }[] = [];
  const cache: TableCache = (request, fill) =>
    uncachedTables(request, (table) => {
      const progress: number[] = [];
      fill(table, (done) => progress.push(done));
      requests.push({ bytes: request.bytes, progress });
    });
  const heuristic = additivePdb({ cache });
  const search = (tiles: string) => {
    const problem = slidingPuzzle(tiles, { goal: 'blank-first' });
    return solution(problem, idaStar(problem, { heuristic }));
  };

  test('is 6-6-3, built once with progress, and needs far fewer nodes than Manhattan', () => {
    for (const { tiles, optimal, nodes } of EASY_KORF) {
      const { cost, stats } = search(tiles);
      expect(cost).toBe(optimal);
      expect(stats.generated).toBeLessThan(nodes / 10);
    }
    // The two groups of six are mirror images, and share a table.
    expect(requests.map(({ bytes }) => bytes)).toEqual([16 ** 6 + 16 ** 3]);
    const [{ progress }] = requests;
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  dataTest('solves every tenth of Korf’s hundred in the published length', () => {
    const rows = readData('korf100.tsv').trim().split('\n').slice(1);
    for (const [, tiles, optimal] of spaced(rows, 10).map((row) => row.split('\t'))) {
      expect(search(tiles).cost).toBe(Number(optimal));
    }
  });
});

test('5-5-5 solves Korf’s instances in the published length', () => {
  const heuristic = additivePdb({ partition: '5-5-5' });
  for (const { tiles, optimal } of EASY_KORF) {
    const problem = slidingPuzzle(tiles, { goal: 'blank-first' });
    expect(solution(problem, aStar(problem, { heuristic })).cost).toBe(optimal);
  }
});

test('an observer sees the whole estimate of a child that IDA* cuts off', () => {
  const problem = slidingPuzzle('8 6 7 / 2 5 4 / 3 0 1');
  const heuristic = additivePdb();
  const errors = new Set<number>();
  idaStar(problem, {
    heuristic,
    observer: ({ type, state, h }) => type === 'prune' && errors.add(h - heuristic(state, problem)),
  });
  expect([...errors]).toEqual([0]);
});

test('tables with different contents never share a name in the cache', () => {
  const contents = new Map<string, Set<string>>();
  const cache: TableCache = (request, fill) => {
    const table = uncachedTables(request, fill);
    contents.set(request.name, (contents.get(request.name) ?? new Set()).add(table.join()));
    return table;
  };
  for (const size of ['2x3', '3x2']) {
    for (const goal of ['1 2 3 4 5 0', '0 1 2 3 4 5', '1 0 2 3 4 5', '5 4 3 2 1 0']) {
      const problem = puzzle.solved!({ size, goal });
      for (const partition of ['3-2', '2-3', '1+5/2+4', '1+3/2+5', '4-1']) {
        additivePdb({ partition, cache })(problem.start, problem);
      }
    }
  }
  expect(contents.size).toBeGreaterThan(10);
  expect([...contents].filter(([, tables]) => tables.size > 1)).toEqual([]);
});

test.each<[Partition, string]>([
  ['9-6', 'would take 3.9 GiB'],
  ['5-5', 'must share out the 15 tiles'],
  ['0-15', 'none left empty'],
  ['five', '"five" is no partition'],
  ['1+2/2+3', 'tile 2 is in the partition twice'],
  [[[0, 1]], 'names tile 0'],
  [[[16]], 'names tile 16, but the tiles are 1 to 15'],
])('the partition %j is refused before any work', (partition, message) => {
  const problem = puzzle.solved!({ size: '4x4' });
  const cache = () => expect.fail('It began to build.');
  expect(() => additivePdb({ partition, cache })(problem.start, problem)).toThrow(message);
});

test.each([
  ['4x4', 'blank-first', '7-8', 57_657_600 + 518_918_400],
  ['4x4', 'blank-last', '7-8', 57_657_600 + 518_918_400],
  ['5x5', 'blank-first', '6-6-6-6', 2 * 127_512_000],
  ['5x5', 'blank-last', '6-6-6-6', 2 * 127_512_000],
])('on %s towards %s a long search suggests %s, of %i bytes', (size, goal, partition, bytes) => {
  const problem = puzzle.solved!({ size, goal });
  expect(puzzle.strongerHeuristic!('pdb', problem)?.value).toBe(`pdb:${partition}`);
  expect(puzzle.strongerHeuristic!(`pdb:${partition}`, problem)).toBeUndefined();
  const cache: TableCache = (request) => expect.fail(`It asked for ${request.bytes} bytes.`);
  expect(() => additivePdb({ partition, cache })(problem.start, problem)).toThrow(` ${bytes} `);
});

test('one group of all the tiles gives the exact distance of every eight-puzzle', () => {
  const problem = puzzle.solved!({ size: '3x3' });
  const heuristic = additivePdb({ partition: '8' });
  const distances = [...slidingDistances(textOf(problem.start), 3)];
  expect(distances).toHaveLength(181_440);
  expect(distances.filter(([text, d]) => heuristic(boardOf(text), problem) !== d)).toEqual([]);
});

test('a table that threads fill is the one that a single thread fills', () => {
  const problem = puzzle.solved!({ size: '2x7' });
  const digestBy = (source: TableCache) => {
    const hash = createHash('sha1');
    const cache: TableCache = (request, fill) => {
      const table = source(request, fill);
      hash.update(table);
      return table;
    };
    // 17 million entries, which is enough for threads.
    additivePdb({ partition: '1+2+3+4+8+9+10', cache })(problem.start, problem);
    return hash.digest('hex');
  };
  const folder = mkdtempSync(join(tmpdir(), 'statespace-parts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(digestBy(diskCache({ folder }))).toBe(digestBy(uncachedTables));
});
