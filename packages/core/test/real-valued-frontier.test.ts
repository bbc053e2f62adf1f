import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Frontier, highGThenNewest, type Entry } from '../dist/structures/frontier.js';

const oldestFirst = (a: Entry, b: Entry) => a.arrival - b.arrival;

const value = fc.oneof(
  fc.integer({ min: 0, max: 6 }).map((n) => n / 2),
  fc.double({ min: 0, max: 10, noNaN: true }),
  fc.constantFrom(Number.MIN_VALUE, 1e-300, 1e300, Number.MAX_VALUE),
);
const step = fc.option(fc.record({ g: value, h: value }), { freq: 3 });

test.each([highGThenNewest, oldestFirst])('entries leave in sorted order: rule %#', (tieBreak) => {
  const property = fc.property(fc.array(step, { maxLength: 150, size: 'max' }), (steps) => {
    const frontier = new Frontier(tieBreak);
    const sorted: Entry[] = [];
    const nodesOf = (entries: Entry[]) => entries.map(({ node }) => node).join();
    [{ g: 0.5, h: 0 }, ...steps, ...steps.map(() => null)].forEach((pushed, node) => {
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
