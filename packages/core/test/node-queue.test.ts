import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Entry } from '../dist/structures/entry.js';
import { NodeQueue } from '../dist/structures/node-queue.js';

const oldestFirst = (a: Entry, b: Entry) => a.arrival - b.arrival;
const COMPARE = {
  'high-g': (a: Entry, b: Entry) => b.g - a.g || oldestFirst(b, a),
  fifo: oldestFirst,
  lifo: (a: Entry, b: Entry) => oldestFirst(b, a),
  'a function': (a: Entry, b: Entry) => a.h - b.h || oldestFirst(a, b),
};

const value = fc.oneof(
  fc.integer({ min: 0, max: 6 }).map((n) => n / 2),
  fc.double({ min: 0, max: 10, noNaN: true }),
  fc.constantFrom(Number.MIN_VALUE, 1e-300, 1e300, Number.MAX_VALUE),
);
// Whole numbers stay in buckets while they can, which is to beyond 1,024 only if f gets there slowly.
const whole = fc.record({ g: fc.integer({ min: 1010, max: 1040 }), h: fc.nat(5) });
const anyWhole = fc.record({ g: fc.nat(3000), h: fc.nat(100) });

const small = fc.record({ g: fc.nat(3), h: fc.nat(3) });
const mostly = <T>(usual: fc.Arbitrary<T>, rare: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: usual, weight: 99 }, { arbitrary: rare, weight: 1 });
const real = fc.record({ g: value, h: value });

type Costs = { g: number; h: number };
const sum = ({ g, h }: Costs) => ({ f: g + h, rank: 0 });
const KINDS = [
  ['real costs', real, sum, 0.5],
  ['whole costs', mostly(whole, anyWhole), sum, 0],
  ['whole costs, then a real one', mostly(small, real), sum, 0],
  ['a weighted estimate', small, ({ g, h }: Costs) => ({ f: g + 2 * h, rank: 0 }), 0],
  ['the estimate alone', small, ({ h }: Costs) => ({ f: h, rank: 0 }), 0],
  ['layers', mostly(small, real), ({ g, h }: Costs) => ({ f: g, rank: h }), 0],
  ['layers, deepest first', small, ({ g, h }: Costs) => ({ f: 0 - g, rank: h }), 0],
] as const;

describe.each(Object.keys(COMPARE) as (keyof typeof COMPARE)[])('with ties by %s', (ties) => {
  const compare = COMPARE[ties];
  test.each(KINDS)('entries leave in sorted order: %s', (_, costs, placeOf, firstG) => {
    const step = fc.oneof(
      { arbitrary: fc.option(costs, { freq: 3 }), weight: 20 },
      fc.constant('thin' as const),
    );
    const warmUp = Array.from({ length: 25 }, () => ({ g: firstG, h: 0 }));
    const property = fc.property(fc.array(step, { maxLength: 150, size: 'max' }), (steps) => {
      const queue = new NodeQueue(ties === 'a function' ? compare : ties);
      let sorted: Entry[] = [];
      const nodesOf = (entries: { node: number }[]) => entries.map(({ node }) => node).join();
      const all = [...warmUp, ...warmUp.map(() => null), { g: firstG, h: 0 }, ...steps];
      [...all, ...steps.map(() => null)].forEach((step, node) => {
        if (step === 'thin') {
          const shown: { node: number }[] = [];
          queue.retain((node) => shown.push({ node }) % 3 > 0);
          expect(nodesOf(shown)).toBe(nodesOf(sorted));
          sorted = sorted.filter((_, at) => (at + 1) % 3 > 0);
        } else if (step) {
          const { f, rank } = placeOf(step);
          queue.push(node, f, step.g, step.h, rank);
          sorted.push({ node, f, rank, ...step, arrival: node });
          sorted.sort((a, b) => a.f - b.f || a.rank - b.rank || compare(a, b));
        } else if (sorted.length > 0) {
          const { node: first, f, rank, g, h } = sorted.shift()!;
          const found = [queue.peek(), queue.f, queue.rank, queue.g, queue.h];
          expect(found.join()).toBe([first, f, rank, g, h].join());
          queue.pop();
        }
        expect(nodesOf(queue.inOrder(Infinity, () => true))).toBe(nodesOf(sorted));
      });
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });
});
