import { bfs, explore, type TableCache } from '@statespace/core';
import { diskCache } from '@statespace/node';
import {
  burntPancake,
  pancake,
  pocketCube,
  readTws,
  rubiksCube,
  type PermutationProblem,
  type PermutationPuzzle,
} from '@statespace/permutation';
import { expect, test } from 'vitest';
import { dataTest, readData } from '../../../test-support/reference-data.js';

/** The counts in the row that begins with `name`. */
function published(file: string, name: string): number[] {
  const row = readData(file)
    .split('\n')
    .find((line) => line.startsWith(name))!;
  return row.split('\t').at(-1)!.split(' ').map(Number);
}

const tws = (file: string) => readTws(readData(`tws/${file}`), file);
const after = (puzzle: PermutationPuzzle, text: string) => [...puzzle.parse(text, {})][0].problem;

/** The states at each depth, by the plain definition, for a space too large to finish. */
function firstCounts(problem: PermutationProblem, depths: number): number[] {
  const seen = new Set([String(problem.start)]);
  const counts = [1];
  for (let layer = [problem.start]; counts.length < depths; counts.push(layer.length)) {
    layer = layer.flatMap((state) =>
      [...problem.moves(state)]
        .map((move) => problem.apply(state, move))
        .filter((child) => seen.size < seen.add(String(child)).size),
    );
  }
  return counts;
}

const BUILT_IN = 'permutation-counts.tsv';
const TWS = 'tws/counts.tsv';

for (const [file, name, solved] of [
  [BUILT_IN, 'pancake 9', () => pancake.solved({ size: '9' })],
  [BUILT_IN, 'burnt pancake 5', () => burntPancake.solved({ size: '5' })],
  [BUILT_IN, 'burnt pancake 7', () => burntPancake.solved({ size: '7' })],
  [BUILT_IN, '2x2x2', () => pocketCube.solved({})],
  [TWS, 'lo33.tws', () => tws('lo33.tws').solved({})],
  [TWS, '2x2x2.tws', () => tws('2x2x2.tws').solved({ using: 'U,F,R' })],
] as const) {
  dataTest(`${name} has the published states at every depth`, () => {
    expect(explore(solved()).counts).toEqual(published(file, name));
  });
}

for (const [file, name, depths, puzzle] of [
  [BUILT_IN, '3x3x3', 5, () => rubiksCube],
  [TWS, '3x3x3.tws', 5, () => tws('3x3x3.tws')],
  [TWS, 'rubikslide.tws', 3, () => tws('rubikslide.tws')],
  [TWS, 'moonspinner.tws', 14, () => tws('moonspinner.tws')],
] as const) {
  dataTest(`${name} has the published states at its first ${depths} depths`, () => {
    const counts = firstCounts(puzzle().solved({}), depths);
    expect(counts).toEqual(published(file, name).slice(0, depths));
  });
}

const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

dataTest('the superflip of a .tws cube flips each edge in its place, and twists no corner', () => {
  const { start, goals } = after(tws('3x3x3.tws'), SUPERFLIP);
  const twists = [...Array(12).fill(1), ...Array(8).fill(0)];
  expect(start).toEqual([...goals[0].slice(0, 20), ...twists]);
});

test('a cube with one twisted corner is unsolvable without a search', () => {
  const { status, stats } = bfs(after(pocketCube, '1+1 2 3 4 5 6 7'));
  expect([status, stats.expanded]).toEqual(['unsolvable', 0]);
});

/** The cube's corners by their distance from home (OEIS A080629). */
const CORNERS = [
  1, 18, 243, 2874, 28000, 205416, 1168516, 5402628, 20776176, 45391616, 15139616, 64736,
];

test('a large table, filled by threads, is exact but for its last layer, which joins the one before', () => {
  const tables: Uint8Array[] = [];
  const cache: TableCache = (request, fill) => tables[tables.push(diskCache()(request, fill)) - 1];
  const { pdb } = rubiksCube.heuristics;
  if ('prepare' in pdb)
    pdb.prepare(rubiksCube.solved({}), { parameter: '1+2+3+4+5+6+7+8+twists', cache });
  const counts = new Int32Array(256);
  for (let at = 0; at < tables[0].length; at++) counts[tables[0][at]]++;
  expect([...counts.slice(0, 12)]).toEqual([...CORNERS.slice(0, 10), CORNERS[10] + CORNERS[11], 0]);
});
