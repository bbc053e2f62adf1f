import { check } from '@statespace/check';
import {
  idaStar,
  uncachedTables,
  type Preparation,
  type Stats,
  type TableCache,
} from '@statespace/core';
import { permutationPuzzle, rubiksCube, type PermutationPuzzle } from '@statespace/permutation';
import { Solver } from '@statespace/solver';
import { describe, expect, test } from 'vitest';
import { distancesOf } from './oracle.js';

function prepared(puzzle: PermutationPuzzle, text: string, preparation: Preparation) {
  const [{ problem }] = puzzle.parse(text, {});
  const { pdb } = puzzle.heuristics;
  return 'prepare' in pdb ? pdb.prepare(problem, preparation) : pdb;
}

/** Two rows of three. The blank, piece 0, belongs at the top in the middle, so there is a mirror. */
function slidingTiles(costs: Record<string, number>, isOneWay = false) {
  const slide = (from: number, to: number) =>
    [
      `${from}to${to}`,
      {
        when: { [from]: 0 },
        cycles: [[from, to]],
        cost: costs[`${from}${to}`] ?? costs[`${to}${from}`] ?? 1,
      },
    ] as const;
  const pairs = ['01', '12', '34', '45', '03', '25', '14'].map((pair) => [...pair].map(Number));
  const moves = pairs.flatMap(([a, b]) => [slide(a, b), slide(b, a)]);
  const goal = [1, 0, 2, 3, 4, 5];
  return { name: 'tiles', goal, moves: Object.fromEntries(isOneWay ? moves.slice(0, -1) : moves) };
}

describe.each([
  ['at one cost', slidingTiles({}), true, true],
  ['at costs that the mirror keeps', slidingTiles({ '14': 3, '01': 0, '12': 0 }), true, true],
  ['at costs that it does not', slidingTiles({ '25': 4 }), true, false],
  ['with a one-way move', slidingTiles({}, true), false, true],
])('tiles that slide %s', (_, declaration, isSum, hasMirror) => {
  const puzzle = permutationPuzzle(declaration);
  const problem = puzzle.solved({});
  const solvable = [...distancesOf(declaration)].filter(([, cost]) => cost < Infinity);
  const named = (parameter: string) => prepared(puzzle, '1 0 2 3 4 5', { parameter });
  const total = (parameter: string) =>
    solvable.reduce((sum, [state]) => sum + named(parameter)(state, problem), 0);

  test('tables that share the blank never overestimate, and a cursor follows them', () => {
    const heuristic = named('0+1+4/0+2+3/0+5~6');
    expect(solvable.filter(([state, cost]) => heuristic(state, problem) > cost)).toEqual([]);
    for (const [start, cost] of solvable.filter((_, place) => place % 20 === 0)) {
      expect(idaStar({ ...problem, start }, { heuristic })).toMatchObject({ cost });
    }
    expect(check(problem, { heuristic }).findings).toEqual([]);
  });

  test('the blank raises a sum, and the mirror raises it again', () => {
    if (isSum) expect(total('0+1+4/0+2+3/0+5')).toBeGreaterThan(total('1+4/2+3/5'));
    expect(total('0+1+4/0+2+3/0+5~6') > total('0+1+4/0+2+3/0+5')).toBe(hasMirror);
  });
});

const FOURTEEN_TURNS = "U B2 D L' B' R D F' D2 L' U2 L' B D2";

test('a trial that runs out of time builds no larger table', () => {
  const asked: string[] = [];
  const cache: TableCache = (request, fill) => (
    asked.push(request.name),
    uncachedTables(request, fill)
  );
  prepared(rubiksCube, FOURTEEN_TURNS, { cache, timed: (search) => search({ timeoutMs: 0 }) });
  expect(asked).toEqual([]);
});

test('the time of a trial is taken from the limit of the search', () => {
  const limits: unknown[] = [];
  const slow = {
    prepare(_: unknown, { timed }: Preparation = {}) {
      for (const ms of [20, 40]) {
        timed!(({ timeoutMs }) => (limits.push(timeoutMs), { stats: { ms } as Stats }));
      }
      return () => 0;
    },
  };
  const puzzle = { ...rubiksCube, heuristics: { slow } };
  const setup = { puzzle: 'cube', options: {}, heuristic: 'slow', limits: { timeoutMs: 50 } };
  const [{ problem }] = rubiksCube.parse('R', {});
  const result = new Solver({ puzzle, isUsers: false } as never, setup)
    .prepare(problem as never)
    .run();
  expect(limits).toEqual([50, 30]);
  expect(result).toMatchObject({ status: 'stopped', reason: 'time' });
});

test('a sum over one of two like boards is followed on the other too', () => {
  const slides = ['01', '10', '12', '21', '20', '02', '34', '43', '45', '54', '53', '35'].map(
    (name) => {
      const [from, to] = [...name].map(Number);
      return [`s${name}`, { when: { [from]: from < 3 ? 0 : 3 }, cycles: [[from, to]] }] as const;
    },
  );
  const puzzle = permutationPuzzle({
    name: 'twins',
    goal: [0, 1, 2, 3, 4, 5],
    moves: Object.fromEntries(slides),
  });
  const heuristic = prepared(puzzle, '0 1 2 3 4 5', { parameter: '0+1/0+2~16' });
  expect(heuristic([0, 1, 2, 4, 3, 5], puzzle.solved({}))).toBe(1);
  expect(check(puzzle.solved({}), { heuristic }).findings).toEqual([]);
});

test('costs past a byte are stored as the most that it holds', () => {
  const goal = Array.from({ length: 20 }, (_, cell) => cell);
  const ring = permutationPuzzle({
    name: 'ring',
    goal,
    moves: { T: { cycles: [goal], cost: 16 } },
  });
  const heuristic = prepared(ring, 'T', { parameter: '0' });
  const turnsLeft = (turns: number) => goal.map((cell) => (cell + turns) % 20);
  expect([1, 15, 16, 19].map((turns) => heuristic(turnsLeft(turns), ring.solved({})))).toEqual([
    16, 240, 254, 254,
  ]);
});

test('a table may see more twists than a row can hold', () => {
  const goal = Array.from({ length: 11 }, (_, cell) => cell);
  const moves = { turn: { cycles: [goal] }, twist: { twists: { 0: 1 } } };
  const dials = permutationPuzzle({ name: 'dials', goal, orientations: 3, moves });
  const [{ problem }] = dials.parse('0+1 1 2 3+2 4 5 6 7 8 9 10', {});
  // Three twists, and once round.
  expect(prepared(dials, 'turn', { parameter: '0+twists' })(problem.start, problem)).toBe(14);
});
