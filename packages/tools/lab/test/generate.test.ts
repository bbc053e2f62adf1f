import { join } from 'node:path';
import { bfs, idaStar } from '@statespace/core';
import { generate } from '@statespace/lab';
import { magicSquare } from '@statespace/magic-square';
import { manhattan, slidingPuzzle } from '@statespace/sliding-puzzle';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test-support/command.js';
import { BARE, builtIn, HOPS } from './puzzles.js';

const eight = builtIn('eight-puzzle');
const sliding = builtIn('sliding-puzzle');
const digits = ({ text }: { text: string }) => text.replace(/\D/g, '');

function hopsIn(text: string): number {
  const [from, to] = text.split(' ').map(Number);
  return Math.ceil((to - from) / 2);
}

/** The depth of each 3x3 board, by a search that shares nothing with the library. */
const depthOf = new Map([['123456780', 0]]);
for (const [board, depth] of depthOf) {
  const blank = board.indexOf('0');
  const sideways = [blank - 1, blank + 1].filter(
    (c) => Math.floor(c / 3) === Math.floor(blank / 3),
  );
  for (const cell of [blank - 3, blank + 3, ...sideways].filter((c) => c >= 0 && c < 9)) {
    const next = board.replace('0', 'x').replace(board[cell], '0').replace('x', board[cell]);
    if (!depthOf.has(next)) depthOf.set(next, depth + 1);
  }
}

test('instances have exactly the depths asked for, which share the count evenly', async () => {
  const made = await generate({ puzzle: eight, count: 120, depth: '6..28:2' });
  expect(new Set(made.map(digits)).size).toBe(120);
  const depths = Array.from({ length: 120 }, (_, at) => 6 + 2 * Math.floor(at / 10));
  expect(made.map((instance) => depthOf.get(digits(instance)))).toEqual(depths);
  expect(made.map(({ depth }) => depth)).toEqual(depths);
});

test('a depth gives all that it has, and one more is an error that says how many', async () => {
  const all = [...depthOf].filter(([, depth]) => depth === 6).map(([board]) => board);
  const made = await generate({ puzzle: eight, count: all.length, depth: 6 });
  expect(made.map(digits).sort()).toEqual(all.sort());
  await expect(generate({ puzzle: eight, count: 40, depth: 6 })).rejects.toThrow(
    'depth 6: there are only 39',
  );
  await expect(generate({ puzzle: eight, count: 1, depth: 32 })).rejects.toThrow('deepest have 31');
});

test('random instances are distinct, solvable and as deep as the whole space is', async () => {
  const made = (await generate({ puzzle: eight, count: 3000 })).map(digits);
  expect(new Set(made).size).toBe(3000);
  const mean = (depths: number[]) => depths.reduce((a, b) => a + b) / depths.length;
  // Depths have a standard deviation of 3.4, so this allows four standard errors.
  const gap = mean(made.map((board) => depthOf.get(board)!)) - mean([...depthOf.values()]);
  expect(Math.abs(gap)).toBeLessThan(0.25);
});

test('each instance of a depth is as likely as any other', async () => {
  const tally = new Map<string, number>();
  for (let seed = 0; seed < 400; seed++) {
    const [{ text }] = await generate({
      puzzle: sliding,
      options: { size: '2x3' },
      count: 1,
      depth: 3,
      seed,
    });
    tally.set(text, (tally.get(text) ?? 0) + 1);
  }
  expect(tally.size).toBe(5);
  const chiSquared = [...tally.values()].reduce((sum, seen) => sum + (seen - 80) ** 2 / 80, 0);
  // The 99.9% point for four degrees of freedom.
  expect(chiSquared).toBeLessThan(18.47);
});

test('a seed gives what it gave in the first release, and another seed does not', async () => {
  const first = async (seed: number) =>
    (await generate({ puzzle: eight, count: 1, depth: 20, seed }))[0].text;
  expect(await first(1)).toBe('4 3 6 / 1 0 2 / 7 8 5');
  expect(await first(2)).not.toBe('4 3 6 / 1 0 2 / 7 8 5');
});

test('a space with fewer instances than the count is an error', async () => {
  const tiny = { puzzle: sliding, options: { size: '2x2' } };
  expect(await generate({ ...tiny, count: 12 })).toHaveLength(12);
  await expect(generate({ ...tiny, count: 13 })).rejects.toThrow('only 12 different');
});

test('magic squares vary their target, from the start that is given', async () => {
  const start = '2 6 8 4 5 7 3 1';
  const made = await generate({
    puzzle: builtIn('magic-square'),
    options: { start },
    count: 6,
    depth: '3,9',
  });
  expect(made.map(({ text }) => bfs(magicSquare(text, { start })))).toMatchObject(
    [3, 3, 3, 9, 9, 9].map((cost) => ({ cost })),
  );
});

test('depths too great to list are found by walks, and still exact', async () => {
  const options = { size: '4x4', goal: 'blank-first' };
  const made = await generate({ puzzle: sliding, options, count: 6, depth: '27,30' });
  expect(made.every(({ walked }) => walked)).toBe(true);
  const solve = (text: string) =>
    idaStar(slidingPuzzle(text, { goal: 'blank-first' }), { heuristic: manhattan });
  expect(made.map(({ text }) => solve(text))).toMatchObject(
    [27, 27, 27, 30, 30, 30].map((cost) => ({ cost })),
  );
});

test('depth counts moves even where they have costs', async () => {
  const made = await generate({ puzzle: eight, options: { cost: 'tile' }, count: 5, depth: 11 });
  expect(made.map((instance) => depthOf.get(digits(instance)))).toEqual(Array(5).fill(11));
});

test.each(['', 'deep', '9..3', '-1', '2..8:0', '1.5'])(
  'the depth "%s" is refused',
  async (depth) => {
    await expect(generate({ puzzle: eight, count: 1, depth })).rejects.toThrow(
      'the option depth: give a number',
    );
  },
);

test('a name instead of a URL says what to write', async () => {
  await expect(generate({ puzzle: 'eight-puzzle', count: 1 })).rejects.toThrow(
    'import.meta.resolve',
  );
});

test("a user's puzzle with neither end fixed is sifted by search", async () => {
  const puzzle = join(folderWith({ 'hops.js': HOPS }), 'hops.js');
  const made = await generate({ puzzle, count: 8, depth: '2..3' });
  expect(made.map(({ text }) => hopsIn(text))).toEqual([2, 2, 2, 2, 3, 3, 3, 3]);
  await expect(generate({ puzzle, count: 11, depth: 2 })).rejects.toThrow('found only 10');
});

test('a puzzle with no random instances gives those of a depth only if it prints its start', async () => {
  const counter = (printed: string) => `
    const from = (start) => ({ start, goals: [0], reversible: true,
      isGoal: (n) => n === 0, moves: () => [1, -1], apply: (n, step) => n + step });
    export default { name: 'counter', parse: (text) => [{ problem: from(Number(text)) }],
      solved: () => from(0), print: (problem) => String(${printed}) };`;
  const folder = folderWith({ 'a.js': counter('problem.start'), 'b.js': counter('problem.goals') });
  const made = (file: string) => generate({ puzzle: join(folder, file), count: 2, depth: 7 });
  expect((await made('a.js')).map(({ text }) => text).sort()).toEqual(['-7', '7']);
  await expect(made('b.js')).rejects.toThrow('it has no random');
});

test('a heuristic is not trusted with a depth that a blind search can prove', async () => {
  const misled = HOPS.replace('Math.ceil((goal - n) / 2)', '(n % 2 ? 0 : 9 * (goal - n))');
  const puzzle = join(folderWith({ 'hops.js': misled }), 'hops.js');
  const made = await generate({ puzzle, count: 10, depth: 3 });
  expect(made.map(({ text }) => hopsIn(text))).toEqual(Array(10).fill(3));
  expect(made.filter(({ provedWith }) => provedWith)).toEqual([]);
});

/** Doubling and adding one, up to a goal. It has no goals, no way back and no random instances. */
const climb = (goal: string, more = '') => `
  const from = (start) => ({ start, isGoal: (n) => n === ${goal}, cost: (n, to) => to - n,
    moves: (n) => [n + 1, 2 * n].filter((to) => to <= 20), apply: (n, to) => to });
  export default ${more || `{ name: 'climb', parse: (text) => [{ problem: from(Number(text)) }], print: ({ start }) => String(start) }`};`;

test('a puzzle with only isGoal gives the other starts of an instance, by their moves', async () => {
  const folder = folderWith({ 'a.js': climb('20'), 'bare.js': climb('20', 'from(1)') });
  const made = async (file: string, more: object) =>
    (await generate({ puzzle: join(folder, file), count: 3, depth: 2, ...more }))
      .map(({ text }) => Number(text))
      .sort((a, b) => a - b);
  // 5 and 9 reach 10 in one move, and 18 reaches 19.
  expect(await made('a.js', { from: { text: '1' } })).toEqual([5, 9, 18]);
  expect(await made('bare.js', {})).toEqual([5, 9, 18]);
  await expect(made('a.js', { from: { text: '6' } })).rejects.toThrow('there are only 2');
  await expect(made('a.js', {})).rejects.toThrow('give an instance');
});

test('a start whose goal moves with it is not given a depth that it lacks', async () => {
  const puzzle = join(folderWith({ 'a.js': climb('start + 9') }), 'a.js');
  await expect(generate({ puzzle, from: { text: '1' }, count: 2, depth: 1 })).rejects.toThrow(
    'differ in more than their start',
  );
});

test('a bare problem has no random instances to make', async () => {
  const puzzle = join(folderWith({ 'bare.js': BARE }), 'bare.js');
  await expect(generate({ puzzle, count: 1 })).rejects.toThrow('a single problem');
});
