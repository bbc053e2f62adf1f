import { distanceTable, optimalSolutions } from '@statespace/core';
import { eightPuzzle } from '@statespace/eight-puzzle';
import { expect, test } from 'vitest';

test('the 181,440 boards have 500,881 optimal solutions together', () => {
  const solved = eightPuzzle('123456780');
  const table = distanceTable(solved);
  let total = 0n;
  for (const { state } of table) {
    const all = optimalSolutions({ ...solved, start: state }, { heuristic: table.distance });
    if (all.status === 'solved') total += all.count;
  }
  expect(total).toBe(500_881n);
}, 300_000);
