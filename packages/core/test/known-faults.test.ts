// Each test is a kind of fault that a search library has really shipped, with the right value.
import {
  aStar,
  bidirectionalBfs,
  distanceTable,
  idaStar,
  uniformCost,
  type SearchProblem,
} from '@statespace/core';
import { describe, expect, test } from 'vitest';
import { graphOf, problemOf } from '../../test-support/graph-oracle.js';
import { solution, untimed } from '../../test-support/paths.js';
import { completeEngines } from '../../test-support/engines.js';

const graph = (text: string, goals?: string[]) => problemOf(graphOf(text, goals));
const table = <S, M>(problem: SearchProblem<S, M>) => distanceTable(problem).solve(problem.start);

describe.each(Object.entries({ aStar, idaStar, uniformCost, table }))('%s', (_, search) => {
  test('finds the cheaper route to a state that was already expanded', () => {
    const problem = graph('S>A:5 S>B:1 B>A:2 A>G:6');
    const result = search(problem, { heuristic: (node) => (node === 'B' ? 7 : 0) });
    expect(solution(problem, result).cost).toBe(9);
    expect(result.stats.reopened).toBe(search === aStar ? 1 : 0);
  });

  test.each([
    ['keeps a cheaper route to a queued state', 'S>A:7 S>B:2 B>A:2 A>G:1', 5],
    ['does not accept a goal when it is generated', 'S>G:9 S>A:2 A>G:3', 5],
    ['takes the cheaper of two parallel edges', 'S>G:9 S>G:4', 4],
  ])('%s', (_, text, cost) => {
    const problem = graph(text);
    expect(solution(problem, search(problem)).cost).toBe(cost);
  });
});

describe.each([...completeEngines, ['table', table] as const])('%s', (_, search) => {
  test('ends on a cycle that costs nothing', () => {
    const problem = graph('S>A:0 A>S:0 A>A:0 A>G:2');
    expect(solution(problem, search(problem)).cost).toBe(2);
    expect(search(graph('S>A:0 A>B:0 B>S:0 A>A:0')).status).toBe('unsolvable');
  });

  test.each(['NaN', '-1', 'Infinity'])('refuses a cost of %s, naming state and move', (cost) => {
    expect(() => search(graph(`S>G:${cost}`))).toThrow(`Move 0 from state "S" costs ${cost}.`);
  });

  test('does not take successors for predecessors', () => {
    expect(search(graph('S>A A>B B>G G>S'))).toMatchObject({ states: ['S', 'A', 'B', 'G'] });
  });

  test('lists each state once, and makes no move from a goal', () => {
    expect(search(graph('S>G'))).toMatchObject({ states: ['S', 'G'] });
    expect(search(graph('S-a', ['S']))).toMatchObject({ states: ['S'], moves: [], cost: 0 });
  });

  test('solves a frozen problem twice with the same result', () => {
    const problem = Object.freeze(graph('S-a a-b b-G S-c c-b'));
    expect(untimed(search(problem))).toEqual(untimed(solution(problem, search(problem))));
  });
});

test('IDA* takes as its next bound the lowest f that it cut off', () => {
  const bounds: unknown[] = [];
  idaStar(graph('S>A:2 A>G:3 S>B:4'), {
    observer: ({ type, bound }) => type === 'start' && bounds.push(bound),
  });
  expect(bounds).toEqual([0, 2, 4, 5]);
});

test('bidirectional BFS does not stop at a first touch that is too long', () => {
  const result = bidirectionalBfs(graph('S-a S-b G-c G-d a-x x-c b-d'));
  expect(result).toMatchObject({ states: ['S', 'b', 'd', 'G'] });
});

test.each([1, 0.5])('A* crosses an empty grid in 18 expansions when a step costs %d', (step) => {
  const problem: SearchProblem<number[], number[]> = {
    start: [0, 0],
    isGoal: ([x, y]) => x === 9 && y === 9,
    moves: ([x, y]) =>
      [-1, 1]
        .flatMap((by) => [
          [x + by, y],
          [x, y + by],
        ])
        .filter((cell) => cell.every((at) => at >= 0 && at <= 9)),
    apply: (_, cell) => cell,
    cost: () => step,
  };
  expect(aStar(problem, { heuristic: ([x, y]) => (18 - x - y) * step }).stats.expanded).toBe(18);
});

test('IDA* reaches a depth of 100,000', () => {
  const chain: SearchProblem<number, number> = {
    start: 0,
    isGoal: (n) => n === 100_000,
    moves: () => [1],
    apply: (n, step) => n + step,
  };
  const result = idaStar(chain, { heuristic: (n) => 100_000 - n });
  expect(result).toMatchObject({ cost: 100_000, stats: { expanded: 100_000, maxDepth: 100_000 } });
});
