import { distanceTable, uniformCost, type SearchProblem } from '@statespace/core';
import { TableBuild } from '@statespace/core/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forAll } from '../../test-support/graph-oracle.js';
import { solution } from '../../test-support/paths.js';

const SIZE = 8;
const FIELDS = ['start', 'a', 'b'] as const;
type Field = (typeof FIELDS)[number];
type Fields = { start: number; a: number; b?: number };
type Problem = SearchProblem<number, number>;

/** The ways in which a rule may come by a field of its problem. */
const READERS: Record<string, (self: Fields, field: Field) => number | undefined> = {
  never: () => 1,
  directly: (self, field) => self[field],
  'from a copy': (self, field) => ({ ...self })[field],
  'by presence': (self, field) => Number(field in self),
  'by descriptor': (self, field) => Object.getOwnPropertyDescriptor(self, field)?.value as number,
  'through a method': (self) => (self as Fields & { sum(): number }).sum(),
  'through a getter': (self) => (self as Fields & { twice: number }).twice,
};

const cell = fc.noBias(fc.nat(SIZE - 1));
/** What a rule reads, and from which cell on. */
const dependence = fc.record({
  how: fc.oneof(fc.constant('never'), fc.constantFrom(...Object.keys(READERS))),
  field: fc.constantFrom(...FIELDS),
  from: cell,
});
const batches = fc.record({
  reads: fc.record({ isGoal: dependence, moves: dependence, apply: dependence, cost: dependence }),
  form: fc.constantFrom('spread', 'inherited', 'bound'),
  instances: fc.array(
    fc.record({ start: cell, a: fc.nat(1), b: fc.nat(1) }, { requiredKeys: ['start', 'a'] }),
    { minLength: 3, maxLength: 6 },
  ),
});

test('a table that serves an instance agrees with uniform-cost search, whatever the rules read', () => {
  let [shared, refused] = [0, 0];
  forAll(batches, 600, ({ reads, form, instances }) => {
    const read = (rule: keyof typeof reads, self: unknown, at: number) => {
      const { how, field, from } = reads[rule];
      return at < from ? 0 : (READERS[how](self as Fields, field) ?? 2);
    };
    const rules = {
      sum(this: Fields) {
        return this.start + this.a;
      },
      isGoal(at: number) {
        return at === (5 + read('isGoal', this, at)) % SIZE;
      },
      moves(at: number) {
        return [1, 2, 3].filter((step) => (at + step + read('moves', this, at)) % 3 !== 0);
      },
      apply(at: number, step: number) {
        return (at + step + read('apply', this, at)) % SIZE;
      },
      cost(at: number, step: number) {
        return (step + read('cost', this, at)) % 4;
      },
    };
    const tables: TableBuild<number, number>[] = [];
    for (const fields of instances) {
      const problem: Problem =
        form === 'inherited'
          ? Object.assign(Object.create(rules), fields)
          : { ...rules, ...fields };
      Object.defineProperty(problem, 'twice', {
        get(this: Fields) {
          return 2 * this.start;
        },
      });
      if (form === 'bound') problem.cost = rules.cost.bind(problem);

      const kept = tables.find((table) => table.run().serves(problem));
      if (kept) shared++;
      else if (tables.push(new TableBuild(problem, {})) > 1) refused++;
      const answer = (kept ?? tables.at(-1)!).answer(problem);
      const expected = uniformCost(problem);
      expect(answer.status).toBe(expected.status);
      if (expected.status === 'solved') expect(solution(problem, answer).cost).toBe(expected.cost);
    }
  });
  expect(Math.min(shared, refused)).toBeGreaterThan(100);
});

const ring = {
  start: 0,
  steps: [1, -1],
  goals: [5],
  isGoal: (at: number) => at === 5,
  moves(): number[] {
    return this.steps;
  },
  apply: (at: number, step: number) => (at + step + 10) % 10,
  predecessors: (at: number) => [1, -1].map((move) => ({ state: (at - move + 10) % 10, move })),
};

test("an answer takes its own instance's moves, which a backward build never asked for", () => {
  const table = new TableBuild(ring, {});
  const mirrored = { ...ring, steps: [-1, 1] };
  expect(table.run().serves(mirrored)).toBe(true);
  expect(table.answer(mirrored)).toMatchObject({ moves: [-1, -1, -1, -1, -1] });
});

test('an answer that does not solve its instance is an error', () => {
  const table = new TableBuild(ring, {});
  expect(() => table.answer({ ...ring, start: 1 }, ring)).toThrow('does not replay');
  expect(() => table.answer({ ...ring, cost: () => 2 }, ring)).toThrow('does not replay');

  let target = 5;
  const moving = distanceTable({ ...ring, isGoal: (at: number) => at === target });
  target = 6;
  expect(() => moving.solve(0)).toThrow('does not replay');
});
