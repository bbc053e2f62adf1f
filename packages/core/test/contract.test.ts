import { runInNewContext } from 'node:vm';
import {
  aStar,
  bfs,
  bidirectionalBfs,
  distanceTable,
  explore,
  idaStar,
  withCursor,
  type SearchProblem,
} from '@statespace/core';
import { describe, expect, test } from 'vitest';
import { cursorProblemOf, graphOf, problemOf } from '../../test-support/graph-oracle.js';
import { persistentEngines } from '../../test-support/engines.js';

const problem = problemOf(graphOf('S>A A>G'));

/** One move from the first state to the second. */
const stepBetween = (first: unknown, second: unknown): SearchProblem<unknown, string> => ({
  start: first,
  isGoal: () => false,
  moves: (state) => (Object.is(state, first) ? ['go'] : []),
  apply: () => second,
});

describe('states without a key', () => {
  // prettier-ignore
  test.each<[string, unknown, unknown]>([
    ['nested arrays', [1, [2, 'x']], [1, [2, 'x']]],
    ['objects in another order', { a: 1, b: [2] }, { b: [2], a: 1 }],
    ['typed arrays', Uint8Array.of(1, 2), Uint8Array.of(1, 2)],
    ['lists of any kind', [Buffer.of(1, 2), runInNewContext('[3]')], [[1, 2], [3]]],
    ['Sets in another order', new Set([[1], [2]]), new Set([[2], [1]])],
    ['Maps in another order', new Map([['a', 1], ['b', 2]]), new Map([['b', 2], ['a', 1]])],
    ['NaN, zeros and fractions', [NaN, 0, 0.5], [NaN, -0, 0.5]],
    ['bigints, null and undefined', [2n ** 70n, null, undefined], [2n ** 70n, null, undefined]],
    ['objects with no prototype', Object.assign(Object.create(null), { a: 1 }), { a: 1 }],
  ])('are one state if they are equal %s', (_, first, second) => {
    expect(explore(stepBetween(first, second)).states).toBe(1);
    expect(idaStar(stepBetween(first, second)).stats.maxDepth).toBe(0);
  });

  // prettier-ignore
  test.each<[unknown, unknown]>([
    [[1, 11], [11, 1]], [[1, 11], ['1', '11']], [[1, 11], '1,11'], [[[1], 2], [1, [2]]],
    [1, 1n], [1n, -1n], [null, false], [[null], [undefined]], [[], {}], [new Set(), new Map()],
    [{ a: 1, b: 2 }, { a: 2, b: 1 }], [{ a: undefined }, { b: undefined }],
    [new Set([1, 2]), new Set([1, 3])], [new Map([[1, 2]]), new Map([[2, 1]])],
    [new Set([[1, 2]]), new Map([[1, 2]])], [0.1 + 0.2, 0.3], [2 ** 32, 0],
  ])('differ if they are %o and %o', (first, second) => {
    expect(explore(stepBetween(first, second)).states).toBe(2);
    expect(idaStar(stepBetween(first, second)).stats.maxDepth).toBe(1);
  });

  const cycle: unknown[] = [];
  cycle.push(cycle, cycle);
  test.each<[string, unknown]>([
    ['an instance of Date', { when: new Date(0) }],
    ['an instance of Board', new (class Board {})()],
    ['an instance of Row', new (class Row extends Array {})()],
    ['an instance of Bytes', [new (class Bytes extends Uint8Array {})()]],
    ['an instance of Bag', new (class Bag extends Set {})()],
    ['an instance of Shelf', new (class Shelf extends Map {})()],
    ['a function', [() => 1]],
    ['a cycle', cycle],
  ])('ask for a key if they hold %s', (part, state) => {
    for (const engine of [bfs, idaStar]) {
      expect(() => engine(stepBetween(state, 0))).toThrow(new RegExp(`${part}.*Add key`));
    }
    expect(explore({ ...stepBetween(state, 0), key: (s) => typeof s }).states).toBe(2);
  });
});

describe('a broken problem gets an error with the remedy', () => {
  test.each<[string, object, RegExp]>([
    ['no start', { start: undefined }, /has no start/],
    ['no apply', { apply: undefined }, /has no apply/],
    ['moves that returns nothing', { moves: () => {} }, /moves returned undefined for state "S"/],
    ['apply that returns nothing', { apply: () => {} }, /move 0 from state "S"\. Return the next/],
    ['a key that is an array', { key: () => [1] }, /key returned \[1\].*Return a string/],
    ['a key too large to be exact', { key: () => 2 ** 60 }, /number below 2\^53/],
    ['a cost that is text', { cost: () => '1' }, /costs "1"/],
  ])('%s', (_, fault, message) => {
    for (const [, engine] of persistentEngines) {
      const search = () => engine({ ...problem, ...fault });
      expect(search).toThrow(message);
      expect(search).toThrow(expect.objectContaining({ name: 'ProblemError' }));
    }
  });

  test('moves that never end', () => {
    function* moves() {
      for (;;) yield 0;
    }
    expect(() => bfs({ ...problem, moves })).toThrow('Make moves(state) come to an end');
  });

  test.each([NaN, -1, undefined])('an estimate of %s', (h) => {
    for (const engine of [aStar, idaStar]) {
      const failingAt = (bad: string) => () =>
        engine(problem, { heuristic: (node) => (node === bad ? h! : 0) });
      expect(failingAt('S')).toThrow(`returned ${h} for state "S". Return a number`);
      expect(failingAt('A')).toThrow(`returned ${h} for state "A", reached by move 0.`);
    }
  });

  test('no way to search backwards', () => {
    expect(() => bidirectionalBfs({ ...problem, goals: undefined })).toThrow('needs goals');
    expect(() => bidirectionalBfs({ ...problem, predecessors: undefined })).toThrow(
      'needs predecessors(state), or reversible',
    );
  });

  test('goals that isGoal rejects', () => {
    for (const search of [bidirectionalBfs, distanceTable]) {
      expect(() => search({ ...problem, goals: ['A'] })).toThrow('lists "A", but isGoal rejects');
    }
  });

  test.each([[undefined], [['A']], [[null]]])('predecessors that returns %j', (returned) => {
    expect(() => distanceTable({ ...problem, predecessors: () => returned as never })).toThrow(
      /predecessors returned .* for state "G"\. Return a list of \{ state, move \}/,
    );
  });

  test('reversible where a move is one-way', () => {
    const oneWay = problemOf(graphOf('S>A S>B A>C C>G G>A'));
    expect(() =>
      bidirectionalBfs({ ...oneWay, predecessors: undefined, reversible: true }),
    ).toThrow(/does not replay.*reversible/);
  });

  test('a cursor that has no cost where the problem has', () => {
    const weighted = cursorProblemOf(graphOf('S>G:2'));
    const open = () => ({ ...weighted.fastPath!.open(undefined), cost: undefined });
    expect(() => aStar(withCursor(weighted, open))).toThrow('Add cost(move)');
  });
});

test.each<[unknown, string]>([
  [{ maxNodes: -1 }, 'maxNodes must be 0 or more, not -1'],
  [{ timeoutMs: NaN }, 'timeoutMs must be 0 or more, not NaN'],
  [{ maxStored: '9' }, 'maxStored must be 1 or more, not "9"'],
  [{ weight: Infinity }, 'weight must be finite'],
  [{ ties: 'random' }, 'ties must be one of high-g, fifo, lifo, alphabetical'],
  [{ heuristic: 'manhattan' }, 'heuristic must be a function'],
  [{ signal: new AbortController() }, 'signal must be an AbortSignal, such as controller.signal'],
  [{ overestimates: 'yes' }, 'overestimates must be true or false'],
  [{ moveOrder: 'udlr' }, 'moveOrder must be an array or a function'],
  [() => 0, 'options must be an object, as in { heuristic }'],
])('the options %o are refused', (options, message) => {
  expect(() => aStar(problem, options as never)).toThrow(message);
});

test('a move may be a new object that leads to a graph with 2^60 paths', () => {
  type Place = { id: number; next: Place[] };
  let places: Place[] = [];
  for (let depth = 60; depth >= 0; depth--) {
    places = [0, 1].map((side) => ({ next: places, id: 2 * depth + side }));
  }
  const ladder: SearchProblem<Place, { to: Place }> = {
    start: places[0],
    isGoal: ({ id }) => id === 121,
    moves: ({ next }) => next.map((to) => ({ to })),
    apply: (_, { to }) => to,
    key: ({ id }) => id,
  };
  expect(bfs(ladder)).toMatchObject({ cost: 60 });
});

test('moves and predecessors may be any iterable', () => {
  const lazy: SearchProblem<string, number> = {
    ...problem,
    *moves(node) {
      yield* problem.moves(node);
    },
    predecessors: (node) => new Set(problem.predecessors!(node)),
  };
  for (const [, engine] of persistentEngines) expect(engine(lazy)).toMatchObject({ moves: [0, 1] });
  expect(distanceTable(lazy).distance('S')).toBe(2);
});

test('an async isGoal is refused, where its promise would pass the start for a goal', () => {
  const problem = { start: 0, isGoal: async () => false, moves: () => [], apply: () => 0 };
  for (const [, engine] of persistentEngines) {
    expect(() => engine(problem as never)).toThrow('isGoal is async');
  }
});
