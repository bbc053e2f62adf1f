import { pancake, permutationPuzzle, type PermutationMove } from '@statespace/permutation';
import { expect, test } from 'vitest';

const withMove = (A: PermutationMove, goal = [1, 2, 3]) =>
  permutationPuzzle({ name: 'test', goal, moves: { A } });

test.each<[PermutationMove, RegExp]>([
  [{ cycles: [[0, 3]] }, /^move A: cycles names cell 3, but the cells are 0 to 2/],
  [{ cycles: [[0, 1, 0]] }, /^move A: cycles names cell 0 twice/],
  [{ twists: { 1: 1 } }, /^move A: it twists cell 1, which has 1 orientation/],
  [{ cycles: [[0, 1]], when: { 2: 9 } }, /^move A: when asks for 9 in cell 2/],
  [{ cycles: [[0, 1]], cost: -1 }, /^move A: its cost is -1/],
])('%j is refused by move and cell', (move, message) => {
  expect(() => withMove(move)).toThrow(message);
});

test('a declaration past the limit on cells is refused', () => {
  const goal = Array.from({ length: 257 }, (_, cell) => cell);
  expect(() => withMove({ cycles: [[0, 1]] }, goal)).toThrow('257 cells, and the limit is 256');
});

test.each<[string, () => unknown]>([
  ['size', () => [...pancake.parse('2 1', { sise: '2' })]],
  ['using', () => pancake.solved({ usin: '2' })],
  ['size', () => pancake.random(Math.random, { Size: '4' })],
  ['cache', () => pancake.heuristics.pdb.prepare(pancake.solved({}), { cahce: undefined })],
  ['powers', () => permutationPuzzle({ name: 'a', goal: [1], moves: {}, power: true })],
  ['cycles', () => withMove({ cycle: [[0, 1]] })],
])('a slip for %s is refused', (meant, call) => {
  expect(call).toThrow(`did you mean ${meant}?`);
});
