import {
  aStar,
  bfs,
  dfbnb,
  dfs,
  greedy,
  hints,
  InputError,
  ProblemError,
  uncachedTables,
  type Hints,
  type SearchProblem,
} from '@statespace/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bellmanFord,
  cursorProblemOf,
  forAll,
  graphCases,
  graphOf,
  heuristicOf,
  problemOf,
} from '../../test-support/graph-oracle.js';
import { cardsLeft, freeCell } from './free-cell.js';

function askUntilKnown<S, M>(adviser: Hints<S, M>, state: S) {
  for (let calls = 0; calls < 10_000; calls++) {
    const hint = adviser.next(state);
    if (hint.status !== 'unknown') return hint;
  }
  throw new Error('it never knew');
}

/** Follows the hints to a goal, checks that each cost pays for the move before, and gives the moves. */
function follow<S, M>(problem: SearchProblem<S, M>, adviser: Hints<S, M>, state = problem.start) {
  const moves: M[] = [];
  for (let promised = Infinity; moves.length < 2000;) {
    const hint = askUntilKnown(adviser, state);
    if (hint.status !== 'move') {
      expect([hint.status, problem.isGoal(state)]).toEqual(['goal', true]);
      return moves;
    }
    expect([...problem.moves(state)]).toContainEqual(hint.move);
    expect(hint.cost).toBeLessThanOrEqual(promised + 1e-6);
    promised = hint.cost - (problem.cost?.(state, hint.move) ?? 1);
    expect(promised).toBeGreaterThan(-1e-6);
    moves.push(hint.move);
    state = problem.apply(state, hint.move);
  }
  throw new Error('the hints go round in circles');
}

describe('on random graphs, against Bellman-Ford', () => {
  const games = fc.record({
    instance: graphCases(),
    engine: fc.constantFrom(undefined, undefined, undefined, aStar, greedy, dfs, bfs, dfbnb),
    maxNodes: fc.constantFrom(1, 2, 3, 5, 1000),
    hasCursor: fc.boolean(),
    // In each turn the player waits, follows the hint, or makes a move of their own.
    turns: fc.array(fc.oneof(fc.constantFrom('wait', 'follow'), fc.nat(9)), { maxLength: 12 }),
  });

  test('every hint is true whatever the player does, and following them finishes', () => {
    forAll(games, 1500, ({ instance, engine, maxNodes, hasCursor, turns }) => {
      const problem = (hasCursor ? cursorProblemOf : problemOf)(instance.graph);
      const least = bellmanFord(instance.graph, 'cost');
      const adviser = hints(problem, { engine, maxNodes, heuristic: heuristicOf(instance) });
      let state = problem.start;
      for (const turn of turns) {
        const hint = adviser.next(state);
        expect(hint.status === 'goal').toBe(instance.graph.goals.includes(state));
        if (hint.status === 'unsolvable') expect(least[state]).toBe(Infinity);
        if (hint.status === 'move') {
          expect(hint.lowerBound).toBeLessThanOrEqual(least[state] + 1e-6);
          expect(hint.cost).toBeGreaterThanOrEqual(least[state] - 1e-6);
        }
        const own = typeof turn === 'number' ? [...problem.moves(state)][turn % 3] : undefined;
        const move = turn === 'follow' && hint.status === 'move' ? hint.move : own;
        if (move !== undefined) state = problem.apply(state, move);
      }
      if (least[state] < Infinity) follow(problem, adviser, state);
      else expect(askUntilKnown(adviser, state)).toEqual({ status: 'unsolvable' });
    });
  });

  test('asking again and again ends in the least cost, with its proof', () => {
    forAll(graphCases(), 300, (instance) => {
      const least = bellmanFord(instance.graph, 'cost').n0;
      if (least === Infinity || instance.graph.goals.includes('n0')) return;
      const options = { maxNodes: 1, heuristic: heuristicOf(instance) };
      const adviser = hints(problemOf(instance.graph), options);
      for (let calls = 0; calls < 200; calls++) adviser.next('n0');
      const exact = expect.closeTo(least, 6);
      expect(adviser.next('n0')).toMatchObject({ cost: exact, lowerBound: exact });
    });
  });
});

describe('the plan', () => {
  test('is not changed for one of equal cost, where moves that cost nothing would loop', () => {
    // From A the first route is through B, and from B it is through A.
    const problem = problemOf(graphOf('S>A:0 A>B:0 B>A:0 A>C:1 B>C:1 C>G:1'));
    for (const engine of [undefined, dfs, dfbnb]) {
      for (let maxNodes = 1; maxNodes < 9; maxNodes++) {
        expect(follow(problem, hints(problem, { engine, maxNodes })).length).toBeLessThan(5);
      }
    }
  });

  test('gives way to a cheaper one that is found midway', () => {
    const problem = problemOf(graphOf('S>A:1 A>B:1 B>G:9 A>C:2 C>G:2'));
    const adviser = hints(problem, { maxNodes: 1 });
    expect(askUntilKnown(adviser, 'S')).toMatchObject({ move: 0, cost: 11 });
    for (let calls = 0; calls < 20; calls++) adviser.next('A');
    expect(adviser.next('A')).toEqual({ status: 'move', move: 3, cost: 4, lowerBound: 4 });
  });

  test('needs no more search once it is proved, and outlasts a dead end that is taken back', () => {
    const problem = problemOf(graphOf('S>A A>B B>G A>X'));
    let events = 0;
    const adviser = hints(problem, { maxNodes: 100, observer: () => void events++ });
    adviser.next('S');
    expect(adviser.next('X')).toEqual({ status: 'unsolvable' });
    events = 0;
    expect(follow(problem, adviser)).toEqual([0, 1, 2]);
    expect(events).toBe(0);
  });

  test("gives a mirror image its own moves, and not its twin's", () => {
    const toZero: SearchProblem<number, number> = {
      start: 3,
      isGoal: (n) => n === 0,
      moves: () => [1, -1],
      apply: (n, move) => n + move,
      key: Math.abs,
    };
    const adviser = hints(toZero, { maxNodes: 100 });
    expect(follow(toZero, adviser, 3)).toEqual([-1, -1, -1]);
    expect(follow(toZero, adviser, -3)).toEqual([1, 1, 1]);
  });
});

describe('limits', () => {
  const corridor: SearchProblem<number, number> = {
    start: 0,
    isGoal: (n) => n === 100,
    moves: () => [1],
    apply: (n, move) => n + move,
  };

  test('apply to each call, and the next call goes on', () => {
    const adviser = hints(corridor, { engine: aStar, maxNodes: 30 });
    const statuses = [1, 2, 3, 4].map(() => adviser.next(0).status);
    expect(statuses).toEqual(['unknown', 'unknown', 'unknown', 'move']);
  });

  test('let even a call with no time make progress', () => {
    const adviser = hints(corridor, { timeoutMs: 0 });
    expect(adviser.next(0)).toEqual({ status: 'unknown', reason: 'time' });
    expect(follow(corridor, adviser)).toHaveLength(100);
  });

  test('end a call in an endless space when no option is given', () => {
    expect(hints(corridor).next(101)).toEqual({ status: 'unknown', reason: 'time' });
  });

  test('never pass for a proof', () => {
    const unknown = (reason: string) => ({ status: 'unknown', reason });
    expect(hints(corridor, { maxStored: 9, maxNodes: 1e4 }).next(0)).toEqual(unknown('memory'));
    expect(hints(corridor, { signal: { aborted: true } }).next(0)).toEqual(unknown('aborted'));
    const distrusted = { heuristic: () => Infinity, overestimates: true, maxNodes: 9 };
    expect(hints(corridor, distrusted).next(0)).toEqual(unknown('incomplete'));
  });

  test('hold during the audit of an unsolvable problem', () => {
    let listed = 0;
    const ring = { ...corridor, isGoal: () => false, apply: (n: number) => (n + 1) % 3000 };
    const moves = () => (listed++, [1]);
    const adviser = hints({ ...ring, moves }, { engine: aStar, timeoutMs: 0 });
    while (adviser.next(0).status === 'unknown') {
      expect(listed).toBeLessThan(300);
      listed = 0;
    }
    expect(listed).toBeLessThan(300);
    expect(adviser.next(0)).toEqual({ status: 'unsolvable' });
  });
});

describe.each([
  ['compared by value', undefined, 0],
  ['too large to pack', undefined, 5000],
  ['with a key', ({ dials }: { dials: number[][] }) => dials.join(), 0],
])('a game that edits its state in place, %s,', (_, key, padding) => {
  // Each child shares two of its dials with its parent.
  const newLock = () => ({
    start: { dials: [[0], [0], [0]], scenery: Array<number>(padding).fill(1e6) },
    isGoal: ({ dials }: { dials: number[][] }) => dials.every(([digit]) => digit === 2),
    moves: () => [0, 1, 2],
    apply: (state: { dials: number[][]; scenery: number[] }, turned: number) => ({
      ...state,
      dials: state.dials.map((dial, at) => (at === turned ? [(dial[0] + 1) % 4] : dial)),
    }),
    key,
  });

  test('keeps its plan, back to the start too', () => {
    const lock = newLock();
    let events = 0;
    const adviser = hints(lock, { maxNodes: 1e4, observer: () => void events++ });
    adviser.next(lock.start);
    events = 0;
    for (let left = 6; left > 0; left--) {
      const hint = adviser.next(lock.start);
      expect(hint).toMatchObject({ cost: left });
      if (hint.status === 'move') lock.start.dials[hint.move][0]++;
    }
    expect(adviser.next(lock.start)).toEqual({ status: 'goal' });
    expect(adviser.next(newLock().start)).toMatchObject({ cost: 6 });
    expect(events).toBe(0);
  });

  test.each(['the edited object', 'a saved copy'])('gets true hints for %s', (asked) => {
    const lock = newLock();
    const adviser = hints(lock, { engine: aStar, maxNodes: 3 });
    expect(adviser.next(lock.start).status).toBe('unknown');
    lock.start.dials[2][0] = 2;
    const [state, cost] = asked === 'a saved copy' ? [newLock().start, 6] : [lock.start, 4];
    expect(follow(lock, adviser, state)).toHaveLength(cost);
    expect(lock.start.dials).toEqual([[0], [0], [2]]);
  });
});

test('a problem may be a class, and its states may be compared by reference', () => {
  const rooms = ['hall', 'stair', 'attic'].map((name) => ({ name }));
  class House {
    readonly #rooms = rooms;
    start = rooms[0];
    isGoal(room: { name: string }) {
      return room === this.#rooms[2];
    }
    moves(room: { name: string }) {
      return [this.#rooms.indexOf(room) + 1];
    }
    apply(_: unknown, to: number) {
      return this.#rooms[to];
    }
  }
  expect(follow(new House(), hints(new House()))).toEqual([1, 2]);
});

test("a puzzle's tables are built before the first hint, in the given cache", () => {
  const caches: unknown[] = [];
  const cache = (...asked) => uncachedTables(...asked);
  const problem = { ...problemOf(graphOf('S>G')), prepareFinder: (it) => void caches.push(it) };
  hints(problem, { cache });
  expect(caches).toHaveLength(1);
  expect(caches[0]).toBe(cache);
});

test('a search that outgrows its first tables still gives the least cost', () => {
  const plane = {
    start: [0, 0],
    isGoal: ([x, y]) => x === 60 && y === 60,
    moves: () => [0, 1],
    apply: ([x, y], way) => [x + way, y + 1 - way],
  };
  const hint = askUntilKnown(hints(plane, { engine: aStar, maxNodes: 500 }), plane.start);
  expect(hint).toMatchObject({ cost: 120, lowerBound: 120 });
});

test('bad input is refused at once', () => {
  const problem = problemOf(graphOf('S>G'));
  expect(() => hints(problem, { timeout: 5 } as never)).toThrow('did you mean timeoutMs?');
  expect(() => hints(problem, { timeoutMs: -1 })).toThrow(InputError);
  expect(() => hints(problem, (() => 0) as never)).toThrow('must be an object');
  expect(() => hints(problem, { engine: 'greedy' as never })).toThrow('an engine such as aStar');
  expect(() => hints({ start: 1 } as never)).toThrow(ProblemError);
  expect(() => hints(problem).next(undefined as never)).toThrow('needs the state');
});

describe.each([2, 6])('FreeCell deal %i', (number) => {
  const problem = freeCell(number);

  test('goes in circles if greedy is asked afresh for each move', () => {
    const seen = new Set();
    let table = problem.start;
    while (!seen.has(problem.key!(table))) {
      seen.add(problem.key!(table));
      const result = greedy({ ...problem, start: table }, { heuristic: cardsLeft });
      if (result.status !== 'solved' || result.moves.length === 0) break;
      table = result.states[1];
    }
    expect(problem.isGoal(table)).toBe(false);
    expect(seen).toContain(problem.key!(table));
    expect(seen.size).toBeGreaterThan(1);
  });

  test.each([
    ['anytime', undefined],
    ['greedy', greedy],
  ])('is won by following the hints of %s', (_, engine) => {
    const adviser = hints(problem, { engine, heuristic: cardsLeft, maxNodes: 200 });
    expect(follow(problem, adviser).length).toBeGreaterThanOrEqual(52);
  });
});
