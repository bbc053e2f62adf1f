import {
  aStar,
  cantorRank,
  cantorUnrank,
  engines,
  maxOf,
  patternDatabase,
  sumOf,
  type SearchProblem,
} from '@statespace/core';
import { describe, expect, test } from 'vitest';
import { histogram } from '../../test-support/board-oracle.js';
import { graphOf, problemOf } from '../../test-support/graph-oracle.js';

const SORTED = '123456';
const flip = (stack: string, count: number) =>
  [...stack.slice(0, count)].reverse().join('') + stack.slice(count);

const pancakes = (goal: string): SearchProblem<string, number> => ({
  start: goal,
  goals: [goal],
  reversible: true,
  isGoal: (stack) => stack === goal,
  moves: () => [2, 3, 4, 5, 6],
  apply: flip,
});

const distances = new Map([[SORTED, 0]]);
for (const [stack, distance] of distances) {
  for (let count = 2; count <= 6; count++) {
    if (!distances.has(flip(stack, count))) distances.set(flip(stack, count), distance + 1);
  }
}

const blurs = [/[123]/g, /[456]/g].map((sizes) => (stack: string) => stack.replace(sizes, '-'));
const databases = blurs.map((blur) => patternDatabase(pancakes(blur(SORTED)), blur));
const problem = pancakes(SORTED);

describe('a pattern database', () => {
  test('holds the least distance of all the stacks that look alike', () => {
    // OEIS A092113.
    expect(histogram(distances.values())).toEqual([1, 5, 20, 79, 199, 281, 133, 2]);
    blurs.forEach((blur, number) => {
      const least = new Map<string, number>();
      for (const [stack, distance] of distances) {
        if (!least.has(blur(stack))) least.set(blur(stack), distance);
        expect(databases[number](stack, problem)).toBe(least.get(blur(stack)));
      }
    });
  });

  test('guides A* to the least cost with less work, combined by maximum', () => {
    const [start] = [...distances].at(-1)!;
    const guided = aStar({ ...problem, start }, { heuristic: maxOf(...databases) });
    expect(guided).toMatchObject({ cost: 7 });
    expect(guided.stats.expanded).toBeLessThan(aStar({ ...problem, start }).stats.expanded / 2);
  });

  test('adds up to an admissible sum where each database pays for its own moves', () => {
    // A flip is charged to the database that follows the deepest pancake moved.
    const parts = blurs.map((blur) =>
      patternDatabase(
        { ...pancakes(blur(SORTED)), cost: (stack, count) => Number(stack[count - 1] !== '-') },
        blur,
      ),
    );
    let gains = 0;
    for (const [stack, distance] of distances) {
      const sum = sumOf(...parts)(stack, problem);
      expect(sum).toBe(parts[0](stack, problem) + parts[1](stack, problem));
      expect(sum).toBeLessThanOrEqual(distance);
      if (sum > maxOf(...parts)(stack, problem)) gains++;
    }
    expect(gains).toBeGreaterThan(0);
  });

  test.each([maxOf, sumOf])('is not taken for consistent beside one that is not', (combine) => {
    const zero = () => 0;
    const jumpy = Object.assign(() => 0, { isConsistent: () => false });
    const guaranteeBy = (other: typeof zero) =>
      engines.get('bidirectional-a-star')!(
        { ...problem, start: '213465' },
        { heuristic: combine(databases[0], other) },
      );
    expect(guaranteeBy(zero)).toMatchObject({ guarantee: 'least-cost' });
    expect(guaranteeBy(jumpy)).toMatchObject({ guarantee: 'none' });
  });

  test('holds costs that are large or not whole', () => {
    const abstract = problemOf(graphOf('A>G:2 B>A:0.5 S>B:300'));
    const heuristic = patternDatabase(abstract, (name: string) => name);
    expect([...'GABS'].map((name) => heuristic(name, abstract))).toEqual([0, 2, 2.5, 302.5]);
  });

  test('calls a state a dead end if its image has no path', () => {
    const abstract = problemOf(graphOf('S>G S>D'));
    const heuristic = patternDatabase(abstract, (name: string) => name.toUpperCase());
    expect(['s', 'd', 'g'].map((name) => heuristic(name, abstract))).toEqual([1, Infinity, 0]);
  });

  test('is refused if a limit leaves it unfinished', () => {
    expect(() => patternDatabase(problem, String, { maxStored: 100 })).toThrow(
      'stopped for memory at 100 states',
    );
  });
});

describe('Cantor ranks', () => {
  test('number the permutations in sorted order, and back', () => {
    [...distances.keys()].sort().forEach((stack, rank) => {
      const items = [...stack].map(Number);
      expect(cantorRank(items)).toBe(rank);
      expect(cantorUnrank(rank, 6)).toEqual(items.map((item) => item - 1));
    });
  });

  test('are exact up to 18 items', () => {
    const last = Array.from({ length: 18 }, (_, place) => 17 - place);
    expect(cantorRank(last)).toBe(6_402_373_705_728_000 - 1);
    expect(cantorUnrank(6_402_373_705_728_000 - 1, 18)).toEqual(last);
    expect(() => cantorRank([18, ...last])).toThrow('up to 18 items, not 19');
  });

  test('refuse a repeated item and a rank out of range', () => {
    expect(() => cantorRank([1, 2, 1])).toThrow('1 appears twice');
    for (const rank of [-1, 6, 0.5]) expect(() => cantorUnrank(rank, 3)).toThrow('from 0 to 5');
  });

  test('refuse NaN, which has no place in a sorted list', () => {
    expect(() => cantorRank([NaN, 1])).toThrow('NaN has no place');
    expect(() => cantorRank([1, NaN])).toThrow('NaN has no place');
  });
});

test('an unknown option is refused', () => {
  expect(() => patternDatabase(pancakes(SORTED), String, { nme: 'all' })).toThrow(
    'did you mean name?',
  );
});
