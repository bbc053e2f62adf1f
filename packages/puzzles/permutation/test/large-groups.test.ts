import { permutationPuzzle } from '@statespace/permutation';
import { expect, test } from 'vitest';

const upTo = (length: number, first = 0) => Array.from({ length }, (_, place) => first + place);

/** Whether the goal is solvable once these pairs of cells are swapped and these cells twisted. */
function judgeOf(declaration) {
  const problem = permutationPuzzle({ name: 'large', ...declaration }).solved({});
  return (swaps: number[][], twists: Record<number, number> = {}) => {
    const state = [...problem.start];
    for (const [a, b] of swaps) [state[a], state[b]] = [state[b], state[a]];
    for (const cell in twists) state[declaration.goal.length + Number(cell)] = twists[cell];
    return problem.isSolvable(state);
  };
}

// A 3-cycle and a cycle of odd length through all cells generate the even permutations.
test('even moves solve just the even arrangements', () => {
  const allows = judgeOf({
    goal: upTo(101),
    moves: { three: { cycles: [[0, 1, 2]] }, all: { cycles: [upTo(101)] } },
  });
  expect([allows([[99, 100]]), allows([[0, 50]])]).toEqual([false, false]);
  expect(
    allows([
      [0, 50],
      [99, 100],
    ]),
  ).toBe(true);
});

test('two rings whose swaps come in pairs, and whose twists cancel, keep both laws', () => {
  const allows = judgeOf({
    goal: upTo(102),
    orientations: 3,
    moves: {
      left: { cycles: [upTo(51)] },
      right: { cycles: [upTo(51, 51)] },
      both: {
        cycles: [
          [0, 1],
          [51, 52],
        ],
      },
      twistLeft: { twists: { 0: 1, 1: 2 } },
      twistRight: { twists: { 51: 1, 52: 2 } },
    },
  });
  expect([allows([[3, 9]]), allows([[60, 101]]), allows([], { 50: 1 })]).toEqual([
    false,
    false,
    false,
  ]);
  expect(allows([], { 50: 1, 61: 2 })).toBe(false);
  expect(
    allows(
      [
        [3, 9],
        [60, 101],
      ],
      { 7: 2, 50: 1 },
    ),
  ).toBe(true);
});

test('a small group on many cells is still exact', () => {
  const mirror = upTo(40).map((cell) => [cell, 79 - cell]);
  const allows = judgeOf({
    goal: upTo(80),
    moves: { turn: { cycles: [upTo(80)] }, flip: { cycles: mirror } },
  });
  expect([allows(mirror), allows(mirror.slice(2))]).toEqual([true, false]);
});
