import { idaStar } from '@statespace/core';
import { burntPancake, pancake, permutationPuzzle } from '@statespace/permutation';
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

// Cells 2k and 2k + 1 move as a pair, which neither parity nor a sum of twists tells.
const inPairs = (pairs: number) => ({
  goal: upTo(2 * pairs),
  moves: {
    turn: { cycles: [0, 1].map((side) => upTo(pairs).map((pair) => 2 * pair + side)) },
    swap: {
      cycles: [
        [0, 2],
        [1, 3],
      ],
    },
    flip: { cycles: [[0, 1]] },
  },
});

test('pieces that move in pairs cannot be parted', () => {
  const allows = judgeOf(inPairs(34));
  const wholePairs = [
    [4, 60],
    [5, 61],
  ];
  expect([allows(wholePairs), allows([[4, 60]]), allows(wholePairs)]).toEqual([true, false, true]);
});

test('a solvable position of 128 pairs is known as such', () => {
  expect(
    judgeOf(inPairs(128))([
      [4, 200],
      [5, 201],
    ]),
  ).toBe(true);
});

test.each([
  { puzzle: pancake, twist: '' },
  { puzzle: burntPancake, twist: '+1' },
])('$puzzle.name undoes one flip in a stack of 256', ({ puzzle, twist }) => {
  const flipped = upTo(200, 1)
    .map((piece) => piece + twist)
    .reverse();
  const [{ problem }] = puzzle.parse([...flipped, ...upTo(56, 201)].join(' '), {});
  const heuristic = puzzle.heuristics.gap.prepare(problem);
  expect(idaStar(problem, { heuristic })).toMatchObject({ status: 'solved', moves: ['200'] });
});
