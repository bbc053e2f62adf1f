import {
  bfs,
  distanceTable,
  fastPathOf,
  isProvedUnsolvable,
  NO_MOVE,
  withCursor,
  type Cursor,
  type SearchProblem,
} from '@statespace/core';
import { plainCopy } from '@statespace/core/internal';
import { describe, expect, test } from 'vitest';
import { cursorProblemOf, graphOf, problemOf } from '../../test-support/graph-oracle.js';
import { solution } from '../../test-support/paths.js';
import { persistentEngines } from '../../test-support/engines.js';

describe('a problem with a cursor', () => {
  const fast = cursorProblemOf(graphOf('S>A A>B B>G S>G'));

  test('keeps it for another start', () => {
    const varied = { ...fast, start: 'A' };
    expect(fastPathOf(varied)).toBe('cursor');
    expect(bfs(varied)).toMatchObject({ states: ['A', 'B', 'G'] });
  });

  test.each([
    { name: 'from A' },
    { wall: undefined },
    { [Symbol()]: 1 },
    { isSolvable: () => true },
  ])('loses it beside %o', (added) => expect(fastPathOf({ ...fast, ...added })).toBe('plain'));

  test.each<[string, Partial<typeof fast>, string[]]>([
    ['isGoal', { isGoal: (node) => node === 'B' }, ['S', 'A', 'B']],
    ['moves', { moves: (n) => [...fast.moves(n)].filter((move) => move < 3) }, [...'SABG']],
    ['apply', { apply: (n, move) => (move === 3 ? 'S' : fast.apply(n, move)) }, [...'SABG']],
  ])('is solved as written once %s is replaced', (_, change, states) => {
    const varied = { ...fast, ...change };
    expect(fastPathOf(varied)).toBe('plain');
    for (const [, engine] of persistentEngines) expect(engine(varied)).toMatchObject({ states });
    expect(distanceTable(varied).solve('S')).toMatchObject({ states });
  });

  test('sets aside a solvability test that was written for other rules, in copies too', () => {
    const graph = graphOf('S>A B>G');
    const { open } = cursorProblemOf(graph).fastPath!;
    const hopeless = withCursor({ ...problemOf(graph), isSolvable: (n) => n !== 'S' }, open);
    const varied = { ...hopeless, isGoal: (node: string) => node === 'A' };
    expect([hopeless, plainCopy(hopeless)].map(isProvedUnsolvable)).toEqual([true, true]);
    expect([varied, plainCopy(varied)].map(isProvedUnsolvable)).toEqual([false, false]);
  });
});

describe('rules that read other members through this', () => {
  /** Along a corridor from 0 to 4, by one or two cells, never onto a wall. */
  const level = {
    start: 0,
    walls: [] as number[],
    isGoal: (cell: number) => cell === 4,
    moves(cell: number): number[] {
      return [1, 2].filter((step) => cell + step <= 4 && !this.walls.includes(cell + step));
    },
    apply: (cell: number, step: number) => cell + step,
  };

  function openCorridor(): Cursor<number, number> {
    let cell = 0;
    const next = (step: number) => (step < 2 && cell + step < 4 ? step + 1 : NO_MOVE);
    return {
      words: 1,
      load: (state) => (cell = state),
      state: () => cell,
      isGoal: () => cell === 4,
      first: () => next(0),
      next,
      label: (step) => step,
      apply: (step) => (cell += step),
      undo: (step) => (cell -= step),
      pack: (packed) => (packed[0] = cell),
      unpack: (packed) => (cell = packed[0]),
    };
  }

  class Corridor implements SearchProblem<number, number> {
    readonly start = 0;
    readonly #walls: number[];
    constructor(walls: number[]) {
      this.#walls = walls;
    }
    isOpen(cell: number) {
      return cell <= 4 && !this.#walls.includes(cell);
    }
    isGoal(cell: number) {
      return cell === 4;
    }
    moves(cell: number) {
      return [1, 2].filter((step) => this.isOpen(cell + step));
    }
    apply(cell: number, step: number) {
      return cell + step;
    }
  }

  test('lose the cursor when such a member changes, but not when the start does', () => {
    const fast = withCursor(level, openCorridor);
    const walled = { ...fast, walls: [2] };
    expect(solution(walled, bfs(walled)).moves).toEqual([1, 2, 1]);
    expect(fastPathOf({ ...fast, start: 1 })).toBe('cursor');
  });

  test('are served by a table only while the members that they read are the same', () => {
    const table = distanceTable(level);
    const others = [{ start: 1 }, { name: 'unread' }, { walls: [2] }];
    expect(others.map((other) => table.serves({ ...level, ...other }))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('are not served once such a member is changed in place', () => {
    const changing = { ...level };
    const table = distanceTable(changing);
    changing.walls = [2];
    expect(table.serves(changing)).toBe(false);
  });

  const fourOn = (problem: { start: number }) => problem.start + 4;
  type Rule = (this: typeof level, cell: number) => boolean;
  // prettier-ignore
  test.each<[string, Rule]>([
    ['by name', function (cell) { return cell === this.start + 4; }],
    ['in a helper', function (cell) { return cell === fourOn(this); }],
    ['from a copy', function (cell) { return cell === fourOn({ ...this }); }],
    ['in some states only', function (cell) { return cell > 3 && cell === fourOn(this); }],
  ])('share no table with another start if they read it %s', (_, isGoal) => {
    const relative = { ...level, isGoal };
    expect(distanceTable(relative).serves({ ...relative })).toBe(true);
    expect(distanceTable(relative).serves({ ...relative, start: 1 })).toBe(false);
  });

  test('notice a member that they looked for in vain', () => {
    const lockable = {
      ...level,
      isGoal(cell: number): boolean {
        return cell === 4 && !(this as { locked?: boolean }).locked;
      },
    };
    const locked = { locked: true };
    expect(distanceTable(lockable).serves({ ...lockable, ...locked })).toBe(false);
    expect(bfs({ ...withCursor(lockable, openCorridor), ...locked }).status).toBe('unsolvable');
  });

  test('are judged by what they do, whatever their text says', () => {
    const wordy = { ...level, isGoal: (cell: number) => cell === 'this start'.indexOf(' ') };
    expect(distanceTable(wordy).serves({ ...wordy, start: 1 })).toBe(true);
  });

  test('are not shared between instances of a class', () => {
    const corridor = new Corridor([]);
    expect(distanceTable(corridor).serves(corridor)).toBe(true);
    expect(distanceTable(corridor).serves(new Corridor([2]))).toBe(false);
  });

  test('work in a class under a move order, in a table, and with a cursor added', () => {
    expect(bfs(new Corridor([2]), { moveOrder: [2, 1] })).toMatchObject({ moves: [1, 2, 1] });
    expect(distanceTable(new Corridor([2])).distance(0)).toBe(3);
    const fast = withCursor(new Corridor([]), openCorridor);
    expect(fastPathOf({ ...fast, start: 1 })).toBe('cursor');
    expect([4, 5].map(fast.isOpen)).toEqual([true, false]);
  });
});

test('a table that explored forward serves and knows only what its start reaches', () => {
  const problem = { ...problemOf(graphOf('S>A A>G S>D X>G')), goals: undefined };
  const table = distanceTable(problem);
  expect(['A', 'D', 'X'].map((start) => table.serves({ ...problem, start }))).toEqual([
    true,
    true,
    false,
  ]);
  expect(table.distance('D')).toBe(Infinity);
  expect(() => table.solve('X')).toThrow('the start does not lead there');
});

test('a stopped table claims no bound for a state that its start does not reach', () => {
  const problem = { ...problemOf(graphOf('S>A A>B B>G', ['G', 'X'])), goals: undefined };
  const table = distanceTable(problem, { maxNodes: 7 });
  expect(table.solve('X')).toMatchObject({ status: 'stopped', lowerBound: 0 });
});

test('a table names an overflow, unless it lies on a route that is dropped', () => {
  const problem = problemOf(graphOf('S>A:1e308 A>G:1e308'));
  for (const each of [problem, { ...problem, goals: undefined }]) {
    expect(() => distanceTable(each)).toThrow(/"S" overflows.*Scale the costs down/);
  }
  expect(distanceTable(problemOf(graphOf('S-G:1e308'))).distance('S')).toBe(1e308);
});
