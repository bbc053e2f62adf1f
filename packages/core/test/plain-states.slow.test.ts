import { bfs, distanceTable, engines, explore, type SearchProblem } from '@statespace/core';
import { sameValue, StateIndex } from '@statespace/core/internal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forAll } from '../../test-support/graph-oracle.js';
import { solution } from '../../test-support/paths.js';
import { hashValue } from '../src/space/by-value.js';

const newIndex = () =>
  new StateIndex<unknown>({ start: 0, isGoal: () => false, moves: () => [], apply: () => 0 });

// prettier-ignore
const ATOMS = [
  0, -0, 1, 127, 128, 239, 240, 255, 256, -1, 32_767, 32_768, -32_769, 2 ** 31, 0.5, NaN, Infinity,
  '', '1', 'þ', 'ÿ', '\0', 'ā', '\uffff', 'x'.repeat(250), 'x'.repeat(509), 'ā'.repeat(170),
  1n, -1n, 2n ** 53n, 2n ** 53n + 1n, true, false, null, undefined, Symbol('a'), Symbol('b'),
];

const { value: values } = fc.letrec<{ value: unknown; parts: unknown[] }>((tie) => ({
  parts: fc.array(tie('value'), { maxLength: 3 }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom<unknown>(...ATOMS),
    fc.constantFrom(0, 1),
    tie('parts'),
    tie('parts').map((parts) => new Set(parts)),
    tie('parts').map((parts) => new Map(parts.map((part, i) => [part, parts[i + 1]]))),
    fc.dictionary(fc.constantFrom('a', 'b', 'c', '0'), tie('value')),
  ),
}));

/** An equal value that shares no object with this one, and has all its members the other way round. */
function mirrored(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(mirrored);
  if (value instanceof Set) return new Set([...value].reverse().map(mirrored));
  const entries = (value instanceof Map ? [...value] : Object.entries(value)).reverse();
  const copied = entries.map(mirrored) as [string, unknown][];
  return value instanceof Map ? new Map(copied) : Object.fromEntries(copied);
}

test('an index merges just the states that are equal by value, whether it flattens them or not', () => {
  forAll(fc.array(values, { minLength: 60, maxLength: 60 }), 80, (some) => {
    const index = newIndex();
    const distinct: unknown[] = [];
    for (const state of [...some, ...some.map(mirrored)].map((value) => value ?? [value])) {
      const known = distinct.findIndex((other) => sameValue(other, state));
      expect([index.find(state), index.add(state)]).toEqual([
        known,
        known < 0 ? distinct.length : known,
      ]);
      if (known < 0) distinct.push(state);
      else expect(hashValue(state)).toBe(hashValue(distinct[known]));
    }
  });
});

test('states may be of any length, and have any number of field names between them', () => {
  const index = newIndex();
  const states = Array.from({ length: 600 }, (_, n) => [
    new Array<number>(n).fill(1),
    { [`x${n}`]: 1, [`y${n}`]: 2 },
    'ā'.repeat(n),
    new Set(Array.from({ length: n % 200 }, (_, i) => `${n}${i}`)).add(String(n)),
  ]).flat();
  const numbers = [...states.keys()];
  expect(states.map((state) => index.add(state))).toEqual(numbers);
  expect(states.map((state) => index.find(mirrored(state)))).toEqual(numbers);
});

describe('a search of 40,000 states', () => {
  const SIDE = 200;
  /** A square, crossed by steps right and down, in which a cell's distance is known at sight. */
  function square<S>(
    at: (x: number, y: number) => S,
    cellOf: (state: S) => number[],
  ): SearchProblem<S, number> {
    const step = (state: S, axis: number, by: number) => {
      const [x, y] = cellOf(state);
      return axis === 0 ? at(x + by, y) : at(x, y + by);
    };
    return {
      start: at(0, 0),
      goals: [at(SIDE - 1, SIDE - 1)],
      isGoal: (state) => cellOf(state).every((place) => place === SIDE - 1),
      moves: (state) => [0, 1].filter((axis) => cellOf(state)[axis] < SIDE - 1),
      apply: (state, axis) => step(state, axis, 1),
      predecessors: (state) =>
        [0, 1].flatMap((move) =>
          cellOf(state)[move] > 0 ? { state: step(state, move, -1), move } : [],
        ),
    };
  }
  const records = square(
    (x, y) => ({ x, y }),
    ({ x, y }) => [x, y],
  );
  // prettier-ignore
  const forms: [string, SearchProblem<unknown, number>][] = [
    ['records', records],
    ['records with a key', { ...records, key: ({ x, y }: { x: number; y: number }) => `${x},${y}` }],
    ['arrays, only some of them of small numbers', square((x, y) => [x, y], (cell) => cell)],
    ['typed arrays', square((x, y) => Uint8Array.of(x, y), (cell) => [...cell.subarray(0, 2)])],
    ['integers', square((x, y) => x * SIDE + y, (n) => [Math.floor(n / SIDE), n % SIDE])],
  ];

  test.each(forms)('finds its way among %s, and can show each again', (_, problem) => {
    expect(explore(problem).states).toBe(SIDE ** 2);
    for (const name of ['a-star', 'bidirectional-bfs']) {
      expect(solution(problem, engines.get(name)!(problem)).cost).toBe(2 * (SIDE - 1));
    }
    const table = distanceTable(problem);
    const entries = [...table];
    expect(entries[0]).toEqual({ state: problem.start, cost: 2 * (SIDE - 1) });
    expect(new Set(entries.map(({ state }) => JSON.stringify(state))).size).toBe(SIDE ** 2);
    expect(entries.filter(({ state, cost }) => table.distance(state) !== cost)).toEqual([]);
  });

  test('shows an observer the expanded states that it meets again', () => {
    const bothWays: typeof records = {
      ...records,
      moves: ({ x, y }) => [0, 1, 2].filter((move) => (move === 2 ? x > 1 : [x, y][move] < 149)),
      apply: (cell, move) => (move === 2 ? { ...cell, x: cell.x - 2 } : records.apply(cell, move)),
    };
    const first = new Map<number, string>();
    let wrong = 0;
    bfs(bothWays, {
      observer({ id, state: { x, y } }) {
        if (!first.has(id)) first.set(id, `${x},${y}`);
        else if (first.get(id) !== `${x},${y}`) wrong++;
      },
    });
    expect([first.size, wrong]).toEqual([22_500, 0]);
  });
});

describe('a search with a long queue', () => {
  const BITS = 16;
  const ALL = [...Array(BITS).keys()];
  /** The subsets of 16 things, a thing at a time: C(16, d) of them lie d moves away. */
  const BINOMIALS = ALL.reduce((row, d) => [...row, (row[d] * (BITS - d)) / (d + 1)], [1]);
  const subsets: SearchProblem<number[], number> = {
    start: ALL.map(() => 0),
    isGoal: (bits) => !bits.includes(0),
    moves: (bits) => ALL.filter((place) => bits[place] === 0),
    apply: (bits, place) => bits.with(place, 1),
  };
  const labelled = <M>(labels: M[], placeOf: (label: M) => number): SearchProblem<number[], M> => ({
    ...subsets,
    moves: (bits) => labels.filter((_, place) => bits[place] === 0),
    apply: (bits, label) => bits.with(placeOf(label), 1),
  });
  const alike = ALL.map(() => ({ name: 'add' }));
  // Hashing all that such a move leads to would take 2^60 steps.
  const web = Array.from({ length: 60 }).reduce<unknown>((rest) => [rest, rest], 0);
  const refilled: number[] = [];
  let calls = 0;

  // prettier-ignore
  const forms: [string, SearchProblem<number[], unknown>][] = [
    ['numbers', subsets],
    ['equal objects that mean different things', labelled(alike, (label) => alike.indexOf(label))],
    ['functions', labelled(ALL.map((place) => () => place), (label) => label())],
    ['parts of a graph', labelled(ALL.map((place) => ({ place, web })), ({ place }) => place)],
    ['in another order each time', { ...subsets, moves(bits) {
      const moves = [...subsets.moves(bits)];
      return [...moves.splice(calls++ % 7), ...moves];
    } }],
    ['in one array, refilled', { ...subsets, moves(bits) {
      refilled.splice(0, BITS, ...subsets.moves(bits));
      return refilled;
    } }],
    ['over sixty to a state', { ...subsets, moves: (bits) => [...subsets.moves(bits)].flatMap((move) => [move, move, move, move]) }],
  ];

  test.each(forms)('counts each layer when its moves are %s', (_, problem) => {
    expect(explore(problem).counts).toEqual(BINOMIALS);
  });

  test('hands the rules the very objects that they made', () => {
    const cells = Array.from({ length: 2 ** BITS }, (_, n) => ALL.map((place) => (n >> place) & 1));
    const numbers = new Map(cells.map((cell, n) => [cell, n]));
    const problem: typeof subsets = {
      ...subsets,
      start: cells[0],
      isGoal: (cell) => cell === cells.at(-1),
      apply: (cell, place) => cells[numbers.get(cell)! | (1 << place)],
    };
    expect(explore(problem).counts).toEqual(BINOMIALS);
    expect(engines.get('uniform-cost')!(problem)).toMatchObject({ cost: BITS });
  });

  test('goes on from the first state that had each key', () => {
    const paths: SearchProblem<number[], number> = {
      start: [],
      isGoal: () => false,
      moves(path) {
        // Breadth first, the first path to a subset takes its members in order.
        if (path.some((place, i) => place < path[i - 1])) throw new Error(`${path} came second`);
        return ALL.filter((place) => !path.includes(place));
      },
      apply: (path, place) => [...path, place],
      key: (path) => path.reduce((bits, place) => bits | (1 << place), 0),
    };
    expect(explore(paths).counts).toEqual(BINOMIALS);
  });

  test('calls apply once for each move from each expanded state', () => {
    let applied = 0;
    const { stats } = bfs(
      {
        ...subsets,
        isGoal: () => false,
        apply: (bits, place) => (applied++, bits.with(place, 1)),
      },
      { maxNodes: 50_000 },
    );
    expect(applied).toBe(stats.generated);
  });
});
