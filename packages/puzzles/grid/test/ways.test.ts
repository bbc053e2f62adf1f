import { aStar } from '@statespace/core';
import { gridProblem, puzzle, readMap } from '@statespace/grid';
import { expect, test } from 'vitest';
import { statespace } from '../../../test-support/command.js';

const DRAWN = '...\n...';
const MOVING_AI = `type octile\nheight 2\nwidth 3\nmap\n${DRAWN}`;
const ENDS = { start: [0, 0], goal: [2, 1] } as const;

test('the command crosses a Pac-Man maze without diagonals', () => {
  const { stdout } = statespace(['solve', 'grid', '%%%%%%/%P   %/%    %/%   .%/%%%%%%', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ cost: 5, heuristic: 'manhattan' });
});

test.each([
  ['a drawing', DRAWN, 4],
  ['a drawing that was read', readMap(DRAWN), 4],
  ['a list of rows', DRAWN.split('\n'), 4],
  ['a Moving AI map', MOVING_AI, 8],
  ['a Moving AI map that was read and copied', structuredClone(readMap(MOVING_AI)), 8],
])('%s has its own default, which the option overrides', (_, source, usual) => {
  const costs = { 4: 3, 8: 1 + Math.SQRT2 };
  expect(aStar(gridProblem(source, ENDS)).cost).toBeCloseTo(costs[usual]);
  for (const ways of [4, 8]) {
    expect(aStar(gridProblem(source, { ...ENDS, ways })).cost).toBeCloseTo(costs[ways]);
  }
});

test.each([
  [DRAWN, 4],
  [MOVING_AI, 8],
])('every instance on %j has %d ways', (map, ways) => {
  const [{ problem }] = puzzle.parse('0,0 2,1', { map });
  const problems = [problem, puzzle.solved({ map }), puzzle.random(() => 0.5, { map })];
  expect(problems.map((each) => each.ways)).toEqual([ways, ways, ways]);
});

test.each([[DRAWN], [MOVING_AI], [['S..', '..G']]])('%j keeps its ways when printed', (source) => {
  const problem = gridProblem(source, ENDS);
  const [again] = puzzle.parse(puzzle.print(problem), { start: '0,0', goal: '2,1' });
  expect(again.problem.ways).toBe(problem.ways);
});

test.each([
  () => gridProblem('S.G', { wall: 'X' }),
  () => readMap('S.G', { wall: 'X' }),
  () => [...puzzle.parse('S.G', { wall: 'X' })],
  () => puzzle.solved({ map: 'S.G', wall: 'X' }),
  () => puzzle.random(Math.random, { map: 'S.G', wall: 'X' }),
])('an unknown option is refused by %s', (call) => {
  expect(call).toThrow(/"wall".*did you mean walls/);
});
