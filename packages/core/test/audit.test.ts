import {
  aStar,
  bfs,
  bidirectionalBfs,
  distanceTable,
  explore,
  NO_MOVE,
  optimalSolutions,
  withCursor,
  type Cursor,
  type SearchProblem,
} from '@statespace/core';
import { check } from '@statespace/check';
import { describe, expect, test } from 'vitest';
import { persistentEngines } from '../../test-support/engines.js';

type AnyProblem = SearchProblem<unknown, unknown>;
type Work = (problem: AnyProblem) => unknown;

const wholeSpace: [string, Work][] = [
  ['explore', explore],
  ['optimalSolutions', optimalSolutions],
  ['a table that is asked for a path', (problem) => distanceTable(problem).solve(problem.start)],
  ['a table that is asked for a cost', (problem) => distanceTable(problem).distance(problem.start)],
];
const forward = persistentEngines.filter(([, engine]) => !engine.description?.searchesBackward);
const everyWay: [string, Work][] = [...forward, ...wholeSpace];

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

describe('a rule that changes its state', () => {
  const shallow = (): SearchProblem<number[][], number[]> => {
    const blankIn = (board: number[][]) => {
      const y = board.findIndex((row) => row.includes(0));
      return [board[y].indexOf(0), y];
    };
    return {
      start: [
        [4, 1, 2],
        [0, 5, 3],
      ],
      isGoal: (board) => board.join() === '1,2,3,4,5,0',
      moves(board) {
        const [x, y] = blankIn(board);
        return STEPS.filter(([dx, dy]) => board[y + dy]?.[x + dx] !== undefined);
      },
      apply(board, [dx, dy]) {
        const [x, y] = blankIn(board);
        const next = [...board];
        [next[y][x], next[y + dy][x + dx]] = [next[y + dy][x + dx], 0];
        return next;
      },
    };
  };
  const doubling = (from: number): SearchProblem<{ n: number }, string> => ({
    start: { n: 1 },
    isGoal: ({ n }) => n === from + 1,
    moves: ({ n }) => (n < from ? ['add'] : n === from ? ['double', 'add'] : []),
    apply(state, move) {
      if (move === 'add') return { n: state.n + 1 };
      state.n *= 2;
      return state;
    },
  });

  test.each(everyWay)('is named by %s, and the start is put back', (_, work) => {
    const problem = shallow();
    expect(() => work(problem)).toThrow('Calling apply changed state [[4, 1, 2], [0, 5, 3]] into');
    expect(problem.start).toEqual(shallow().start);
    expect(() => work(doubling(1))).toThrow('Calling apply changed state { n: 1 } into { n: 2 }');
  });

  // A beam that runs dry claims no proof.
  const provers = everyWay.filter(([name]) => name !== 'beam');
  test.each(provers)('is named by %s if it does so only after 300 moves', (_, work) => {
    expect(() => work(doubling(300))).toThrow('changed state { n: 300 } into { n: 600 }');
  });

  test('is caught by its key if the change is to a private field', () => {
    class Counter {
      #n = 1;
      double() {
        this.#n *= 2;
        return this;
      }
      get n() {
        return this.#n;
      }
    }
    const problem: SearchProblem<Counter, string> = {
      start: new Counter(),
      isGoal: ({ n }) => n === 3,
      moves: ({ n }) => (n < 8 ? ['double'] : []),
      apply: (counter) => counter.double(),
      key: ({ n }) => n,
    };
    expect(() => bfs(problem)).toThrow("changed a state's key from 1 to 2");
  });

  test('is caught if it changes a part of the start once, and late', () => {
    const problem: SearchProblem<{ at: number; door: string[] }, string> = {
      start: { at: 0, door: ['open'] },
      isGoal: ({ at, door }) => at === 60 && door[0] === 'open',
      moves: ({ at }) => (at === 50 ? ['shut', 'on'] : at < 60 ? ['on'] : []),
      apply({ at, door }, move) {
        if (move === 'shut') door[0] = 'shut';
        return { at: at + 1, door };
      },
    };
    expect(() => bfs(problem)).toThrow('changed state { at: 0, door: ["open"] }');
  });

  test('is caught if it is predecessors, far from the goal', () => {
    const problem: SearchProblem<number[], number> = {
      start: [501],
      goals: [[500]],
      isGoal: ([at]) => at === 500,
      moves: () => [1, 2],
      apply: ([at], step) => [at + step],
      predecessors(cell) {
        if (cell[0] > 450) return [{ state: [cell[0] - 1], move: 1 }];
        cell[0]--;
        return [{ state: [cell[0] + 1], move: 1 }];
      },
    };
    const message = 'Calling predecessors changed state [450]';
    expect(() => bidirectionalBfs(problem, { maxNodes: 1000 })).toThrow(message);
    expect(() => distanceTable(problem).distance([501])).toThrow(message);
  });
});

describe('a room whose cells gain a property in the far corner', () => {
  type Cell = number[] & { hasKey?: boolean };
  const room: SearchProblem<Cell, number[]> = {
    start: [0, 0],
    isGoal: (cell) => cell.hasKey === true && cell.join() === '0,0',
    moves: ([x, y]) => STEPS.filter(([dx, dy]) => [x + dx, y + dy].every((n) => n >= 0 && n < 12)),
    apply(cell, [dx, dy]) {
      const next = [cell[0] + dx, cell[1] + dy];
      return cell.hasKey || next.join() === '11,11' ? Object.assign(next, { hasKey: true }) : next;
    },
  };

  test.each<[string, Work]>([['bfs', bfs], ['aStar', aStar], ...wholeSpace])(
    'asks for a key in %s',
    (_, work) => expect(() => work(room)).toThrow('the extra property hasKey. Add key(state)'),
  );

  test('asks for a key if the property is on the path that was found', () => {
    expect(() => bfs({ ...room, isGoal: (cell) => cell.hasKey === true })).toThrow('Add key');
  });

  test('takes 22 moves each way with a key', () => {
    expect(bfs({ ...room, key: (cell) => `${cell} ${cell.hasKey}` })).toMatchObject({ cost: 44 });
  });
});

describe('an audit', () => {
  const line = (length: number): SearchProblem<number, number> => ({
    start: 1,
    isGoal: () => false,
    moves: (at) => (at < length ? [1] : []),
    apply: (at) => at + 1,
  });

  test('says what it left out of a space with over 400,000 states', () => {
    expect(bfs(line(400_000))).toEqual({ status: 'unsolvable', stats: expect.anything() });
    expect(bfs(line(400_001))).toMatchObject({
      status: 'unsolvable',
      unaudited: expect.stringContaining('Only the first 400,000 states'),
    });
  });

  test('of explore covers the first 2,000 states, and says so', () => {
    expect(explore(line(2000))).not.toHaveProperty('unaudited');
    expect(explore(line(5000))).toMatchObject({
      states: 5000,
      unaudited: expect.stringContaining('Only the first 2,000 states'),
    });
  });

  test.each([bfs, optimalSolutions])('is stopped by a signal', (search) => {
    const signal = { aborted: false };
    let listings = 0;
    const moves = (at: number) => {
      signal.aborted = ++listings > 11_000;
      return line(10_000).moves(at);
    };
    expect(search({ ...line(10_000), moves }, { signal })).toMatchObject({ reason: 'aborted' });
    expect(listings).toBeLessThan(12_000);
  });

  test('runs within the last step of a search that is stepped', () => {
    const search = bfs.start(line(1000));
    let steps = 1;
    while (!search.step()) steps++;
    expect([steps, search.result?.status]).toEqual([1000, 'unsolvable']);
  });

  test('stops at the dead ends that the search stopped at', () => {
    const moves = (at: number) => (at < 5 ? [1] : expect.unreachable());
    const heuristic = (at: number) => (at < 5 ? 0 : Infinity);
    expect(aStar({ ...line(9), moves }, { heuristic }).status).toBe('unsolvable');
  });
});

describe('a corridor with a cursor', () => {
  const corridor = {
    start: 0,
    isGoal: (at: number) => at === 40,
    moves(at: number): number[] {
      return at === 40 || (at === 30 && Reflect.has(this, 'wall')) ? [] : [1];
    },
    apply: (at: number) => at + 1,
  };
  function open(): Cursor<number, number> {
    let at = 0;
    return {
      words: 1,
      load: (state) => (at = state),
      state: () => at,
      isGoal: () => at === 40,
      first: () => (at < 40 ? 1 : NO_MOVE),
      next: () => NO_MOVE,
      label: () => 1,
      apply: () => at++,
      undo: () => at--,
      pack: (packed) => (packed[0] = at),
      unpack: (packed) => (at = packed[0]),
    };
  }

  test('is blocked by a member that its rules read only after 30 steps', () => {
    const fast = withCursor(corridor, open);
    const walled = { ...fast, wall: true };
    expect(bfs(fast)).toMatchObject({ cost: 40 });
    expect(bfs(walled).status).toBe('unsolvable');
    const goesBack = {
      goals: [40],
      predecessors: (at: number) => (at > 0 ? [{ state: at - 1, move: 1 }] : []),
    };
    const tabled = withCursor({ ...corridor, ...goesBack }, open);
    const tabledWall = { ...tabled, wall: true };
    expect(distanceTable(tabled).serves({ ...tabled, start: 1 })).toBe(true);
    expect(distanceTable(tabled).serves(tabledWall)).toBe(false);
  });

  test('is not solved by a move that only the cursor allows', () => {
    const walled = withCursor({ ...corridor, wall: true }, open);
    expect(() => bfs(walled)).toThrow('at state 30, where 1 is not a legal move');
  });

  test('fails check if a rule reads this.start in one state', () => {
    function moves(this: { start: number }, at: number) {
      return at === 40 || (at === 30 && this.start > 0) ? [] : [1];
    }
    expect(check(withCursor(corridor, open)).findings).toEqual([]);
    expect(check(withCursor({ ...corridor, moves }, open)).findings).toMatchObject([
      { kind: 'bad-cursor', state: 30, message: expect.stringContaining('moves reads this.start') },
    ]);
  });
});
