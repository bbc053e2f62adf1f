import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Entry } from '../dist/structures/entry.js';
import { highGThenNewest, NodeQueue } from '../dist/structures/node-queue.js';

const oldestFirst = (a: Entry, b: Entry) => a.arrival - b.arrival;

const value = fc.oneof(
  fc.integer({ min: 0, max: 6 }).map((n) => n / 2),
  fc.double({ min: 0, max: 10, noNaN: true }),
  fc.constantFrom(Number.MIN_VALUE, 1e-300, 1e300, Number.MAX_VALUE),
);
// Whole numbers stay in buckets while they can, which is to beyond 1,024 only if f gets there slowly.
const whole = fc.record({ g: fc.integer({ min: 1010, max: 1040 }), h: fc.nat(5) });
const anyWhole = fc.record({ g: fc.nat(3000), h: fc.nat(100) });

test.each([
  ['real costs, deepest first', highGThenNewest, fc.record({ g: value, h: value }), 0.5],
  ['real costs, oldest first', oldestFirst, fc.record({ g: value, h: value }), 0.5],
  [
    'whole costs',
    highGThenNewest,
    fc.oneof({ arbitrary: whole, weight: 99 }, { arbitrary: anyWhole, weight: 1 }),
    0,
  ],
])('entries leave in sorted order: %s', (_, tieBreak, entry, firstG) => {
  const step = fc.option(entry, { freq: 3 });
  const warmUp = Array.from({ length: 25 }, () => ({ g: firstG, h: 0 }));
  const property = fc.property(fc.array(step, { maxLength: 150, size: 'max' }), (steps) => {
    const frontier = new NodeQueue(tieBreak);
    const sorted: Entry[] = [];
    const nodesOf = (entries: Entry[]) => entries.map(({ node }) => node).join();
    const pushes = [...warmUp, ...warmUp.map(() => null), { g: firstG, h: 0 }, ...steps];
    [...pushes, ...steps.map(() => null)].forEach((pushed, node) => {
      if (pushed) {
        const { g, h } = pushed;
        frontier.push(node, g + h, g, h);
        sorted.push({ node, f: g + h, g, h, arrival: node });
        sorted.sort((a, b) => a.f - b.f || tieBreak(a, b));
      } else if (sorted.length > 0) {
        const { node: first, f, g, h } = sorted.shift()!;
        expect([frontier.peek(), frontier.f, frontier.g, frontier.h]).toEqual([first, f, g, h]);
        frontier.pop();
      }
      expect(nodesOf(frontier.inOrder(Infinity, () => true))).toBe(nodesOf(sorted));
    });
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
