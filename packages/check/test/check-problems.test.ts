import { check } from '@statespace/check';
import type { SearchProblem } from '@statespace/core';
import { magicSquare } from '@statespace/magic-square';
import { slidingPuzzle } from '@statespace/sliding-puzzle';
import { describe, expect, test } from 'vitest';

const kindsIn = <S, M>(problem: SearchProblem<S, M>) => check(problem).findings.map((f) => f.kind);

/** Six states in a one-way ring. */
const ring: SearchProblem<number, string> = {
  start: 0,
  isGoal: (n) => n === 3,
  moves: () => ['on'],
  apply: (n) => (n + 1) % 6,
};

/** Two counters, each raised from 0 to 2. */
const counters: SearchProblem<number[], number> = {
  start: [0, 0],
  isGoal: ([a, b]) => a + b === 4,
  moves: (state) => [0, 1].filter((place) => state[place] < 2),
  apply: (state, place) => state.with(place, state[place] + 1),
};

describe('keys', () => {
  test('a true symmetry passes, though its twins name their moves differently', () => {
    const report = check({ ...counters, key: (state) => state.toSorted().join() });
    expect(report).toMatchObject({ ok: true, findings: [], states: 6 });
  });

  test('a key that merges a goal with another state collides', () => {
    const [finding] = check({ ...ring, key: (n) => n % 3 }).findings;
    expect(finding).toMatchObject({ kind: 'key-collision', state: 0, drawing: '0   and   3' });
    expect(finding.message).toContain('only the second is a goal');
  });

  test('twins that differ only in what a move costs collide', () => {
    const key = (state: number[]) => state.toSorted().join();
    expect(kindsIn({ ...counters, key, cost: (_, place) => 1 + place })).toEqual(['key-collision']);
  });

  test('digits that run together collide', () => {
    const problem: SearchProblem<number[], number> = {
      ...counters,
      moves: (state) => [0, 1].filter((place) => state[place] < 11),
      key: (state) => state.join(''),
    };
    expect(check(problem).findings[0].message).toMatch(
      /\[1, 10\] and \[11, 0\]|\[11, 0\] and \[1, 10\]/,
    );
  });

  test('a key that leaves out what matters only many moves later collides', () => {
    const problem: SearchProblem<{ at: number; fuel: number }, string> = {
      start: { at: 0, fuel: 30 },
      isGoal: ({ at }) => at === 1,
      moves: ({ fuel }) => (fuel > 0 ? ['cross'] : []),
      apply: ({ at, fuel }) => ({ at: 1 - at, fuel: fuel - 1 }),
      key: ({ at }) => at,
    };
    expect(check(problem).findings[0].message).toContain('{ at: 0, fuel: 0 }');
  });

  test('a key that drops a move counter passes, and the check ends', () => {
    const problem: SearchProblem<number[], string> = {
      start: [0, 0],
      isGoal: ([at]) => at === 1,
      moves: () => ['cross'],
      apply: ([at, moves]) => [1 - at, moves + 1],
      key: ([at]) => at,
    };
    expect(check(problem)).toMatchObject({ findings: [], exhaustive: true, states: 2 });
  });

  test('a key collides if it leaves out what matters after 300 moves, among countless twins', () => {
    const problem: SearchProblem<{ at: number; trail: number; fuel: number }, number> = {
      start: { at: 0, trail: 0, fuel: 300 },
      isGoal: () => false,
      moves: ({ fuel }) => (fuel > 0 ? [1, 2] : []),
      apply: ({ at, trail, fuel }, step) => ({
        at: (at + step) % 5,
        trail: (2 * trail + step) % 1_000_003,
        fuel: fuel - 1,
      }),
      key: ({ at }) => at,
    };
    expect(kindsIn(problem)).toEqual(['key-collision']);
  });

  test('the report says whether every twin was compared', () => {
    // Of the nine pairs, [0, 1], [0, 2] and [1, 2] have a mirror image.
    const mirrored = check({ ...counters, key: (state) => state.toSorted().join() });
    expect(mirrored.twins).toEqual({ compared: 3, exhaustive: true });
    const endless = check({ ...ring, apply: (n) => n + 1, key: (n) => n % 6, isGoal: () => false });
    expect(endless.twins?.exhaustive).toBe(false);
    expect(check(ring).twins).toBeUndefined();
  });

  test('an overestimate on a twin is found', () => {
    const problem = { ...counters, key: (state: number[]) => state.toSorted().join() };
    const heuristic = ([a, b]: number[]) => (a === 0 && b === 1 ? 9 : 0);
    expect(check(problem, { heuristic }).findings).toMatchObject([
      { kind: 'inadmissible', state: [0, 1] },
    ]);
  });

  test('instances of a class pass, with a parent link, a private field and a cached key', () => {
    class Place {
      cached: string | undefined;
      readonly #at: number;
      constructor(
        at: number,
        readonly parent?: Place,
      ) {
        this.#at = at;
      }
      next = () => new Place((this.#at + 1) % 4, this);
      key() {
        return (this.cached ??= String(this.#at));
      }
    }
    const problem: SearchProblem<Place, (place: Place) => Place> = {
      start: new Place(0),
      isGoal: (place) => place.key() === '2',
      moves: () => [(place) => place.next()],
      apply: (place, move) => move(place),
      key: (place) => place.key(),
    };
    expect(check(problem)).toMatchObject({ findings: [], states: 4 });
  });
});

describe('changed states', () => {
  test('an apply that works in place is found on every state, and the start is put back', () => {
    const problem = { ...counters, start: [0, 0] };
    problem.apply = (state, place) => (state[place]++, state);
    const { findings } = check(problem, { heuristic: () => 99 });
    expect(findings).toMatchObject([{ kind: 'mutates-state', count: 8, state: [0, 0] }]);
    expect(findings[0].message).toContain('apply changed state [0, 0] into [1, 0]');
    expect(problem.start).toEqual([0, 0]);
  });

  test('so is one that changes a private field', () => {
    class Dial {
      #at = 0;
      turn = () => ((this.#at = (this.#at + 1) % 5), this);
      key = () => this.#at;
    }
    const problem: SearchProblem<Dial, string> = {
      start: new Dial(),
      isGoal: () => false,
      moves: () => ['turn'],
      apply: (dial) => dial.turn(),
      key: (dial) => dial.key(),
    };
    expect(kindsIn(problem)).toEqual(['mutates-state']);
  });

  test('so is one that returns nothing', () => {
    const apply = ((state: number[], place: number) => void state[place]++) as never;
    expect(kindsIn({ ...counters, start: [0, 0], apply })).toEqual(['mutates-state']);
  });

  test.each<[string, () => object, (inner: never) => unknown]>([
    ['array', () => [0], (inner: number[]) => (inner[0] = 1)],
    ['typed array', () => new Uint8Array(1), (inner: Uint8Array) => (inner[0] = 1)],
    ['object', () => ({}), (inner: { seen: boolean }) => (inner.seen = true)],
    ['Set', () => new Set([0]), (inner: Set<number>) => inner.add(1)],
    ['Map', () => new Map([[0, 0]]), (inner: Map<number, number>) => inner.set(0, 1)],
  ])('a shallow copy that shares an inner %s is found', (_, make, change) => {
    const start = { inner: make() };
    const apply = (state: typeof start) => (change(state.inner as never), { ...state });
    expect(kindsIn({ start, isGoal: () => false, moves: () => [0], apply })).toEqual([
      'mutates-state',
    ]);
    expect(start).toEqual({ inner: make() });
  });

  test('a key, an isGoal or a heuristic that sorts its argument is named', () => {
    const sorts = (state: number[]) => state.sort()[0];
    const messageFor = (problem: typeof counters, heuristic?: typeof sorts) =>
      check(problem, { heuristic }).findings.find(({ kind }) => kind === 'mutates-state')?.message;
    expect(messageFor({ ...counters, key: (state) => state.sort().join() })).toContain(
      'key changed',
    );
    expect(messageFor({ ...counters, isGoal: (state) => sorts(state) === 2 })).toContain(
      'isGoal changed',
    );
    expect(messageFor(counters, sorts)).toContain('the heuristic changed');
  });
});

describe('answers that vary', () => {
  let calls = 0;
  test.each<[string, Partial<typeof ring>]>([
    ['moves', { moves: () => (calls++ % 2 ? ['a', 'b'] : ['b', 'a']) }],
    ['apply', { apply: () => calls++ % 6 }],
    ['cost', { cost: () => calls++ }],
    ['isGoal', { isGoal: () => calls++ % 2 === 0 }],
    ['key', { key: (n) => n + 6 * (calls++ % 2) }],
  ])('in %s', (member, change) => {
    const { findings } = check({ ...ring, ...change });
    expect(findings).toMatchObject([{ kind: 'nondeterministic', state: 0 }]);
    expect(findings[0].message).toContain(`${member} gave`);
  });

  test('in a heuristic', () => {
    const { findings } = check(ring, { heuristic: () => (calls++ % 2) / 1e12 });
    expect(findings).toMatchObject([{ kind: 'nondeterministic', heuristic: 'heuristic' }]);
  });

  test('in one array of moves that is filled again for each state', () => {
    const shared: number[] = [];
    const moves = (state: number[]) => (shared.splice(0, 2, ...counters.moves(state)), shared);
    expect(kindsIn({ ...counters, moves })).toEqual(['nondeterministic']);
  });
});

describe('what a problem claims', () => {
  test.each([-1, NaN, Infinity, undefined])('a cost of %s is bad', (bad) => {
    const { findings } = check({ ...ring, cost: (n) => (n >= 4 ? (bad as number) : 0) });
    expect(findings).toMatchObject([{ kind: 'bad-cost', count: 2, state: 4 }]);
  });

  test('goals and isGoal must agree both ways', () => {
    expect(kindsIn({ ...ring, goals: [3] })).toEqual([]);
    expect(check({ ...ring, goals: [3, 77] }).findings).toMatchObject([
      { kind: 'bad-goal', state: 77 },
    ]);
    expect(check({ ...ring, goals: [] }).findings).toMatchObject([{ kind: 'bad-goal', state: 3 }]);
  });

  test('reversible is false of a one-way ring, and of the magic square', () => {
    expect(check({ ...ring, reversible: true }).findings).toMatchObject([
      { kind: 'bad-predecessor', count: 6, state: 0 },
    ]);
    const square = { ...magicSquare('12345678'), predecessors: undefined, reversible: true };
    expect(check(square, { maxNodes: 200 }).findings[0].message).toMatch(
      /move B .* no move leads back/,
    );
  });

  test('reversible is false if the way back costs more', () => {
    const swing = { ...ring, apply: (n: number) => 1 - n, reversible: true };
    expect(kindsIn(swing)).toEqual([]);
    expect(check({ ...swing, cost: (n) => n + 1 }).findings[0].message).toContain(
      'way back costs 2',
    );
  });

  test('predecessors must be right, legal and complete', () => {
    const messageFor = (predecessors: typeof ring.predecessors) =>
      check({ ...ring, predecessors })
        .findings.map(({ kind, message }) => `${kind}: ${message}`)
        .join();
    const back = (n: number) => ({ state: (n + 5) % 6, move: 'on' });
    expect(messageFor((n) => [back(n)])).toBe('');
    expect(messageFor((n) => [back(n + 2)])).toMatch(/^bad-predecessor.*that leads to 2/);
    expect(messageFor((n) => [{ ...back(n), move: 'back' }])).toMatch(/not legal there/);
    expect(messageFor((n) => (n === 4 ? [] : [back(n)]))).toMatch(
      /predecessors of 4 leaves that out/,
    );
  });

  test('isSolvable may not reject a state that can be solved', () => {
    const [finding] = check({ ...ring, isSolvable: (n) => n > 1 }).findings;
    expect(finding).toMatchObject({ kind: 'bad-solvability', count: 2, state: 1 });
  });

  test('claims that a spread has outdated are not held against it', () => {
    const board = slidingPuzzle('1 2 / 3 0');
    expect(kindsIn({ ...board, isGoal: (tiles) => tiles[0] === 0 })).toEqual([]);
  });
});

test("an error in the problem's code is passed on with the state at hand", () => {
  const moves = (n: number) => (n === 2 ? (undefined as unknown as string[]).slice() : ['on']);
  expect(() => check({ ...ring, moves })).toThrow(TypeError);
  expect(() => check({ ...ring, moves })).toThrow('(state at hand, in moves: 2)');
});

test('states that are drawn side by side line up, though some letters take two places', () => {
  const [{ drawing }] = check(
    { ...ring, reversible: true },
    { draw: (n) => `狼羊${n}\nboat${n}` },
  ).findings;
  expect(drawing).toBe('狼羊0   ->   狼羊1\nboat0        boat1');
});
