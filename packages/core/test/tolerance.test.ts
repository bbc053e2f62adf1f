import { exceeds } from '@statespace/core';
import { expect, test } from 'vitest';

test.each([
  [0.1 + 0.2, 0.3, false],
  [0.1 + 0.2 - 0.3, 0, false],
  [0.31, 0.3, true],
  [2e-12, 1e-12, true],
  [1e15 + 1, 1e15, true],
  [Infinity, 5, true],
  [Infinity, Infinity, false],
])('whether %d exceeds %d is %s', (a, b, expected) => {
  expect(exceeds(a, b)).toBe(expected);
});

test('a tolerance is absolute up to 1, and relative above', () => {
  expect([exceeds(0.15, 0.1, 0.1), exceeds(105, 100, 0.1), exceeds(111, 100, 0.1)]).toEqual([
    false,
    false,
    true,
  ]);
});
