import { puzzle } from 'statespace/eight-puzzle';
import { scrambled, seeded } from './seeded.js';

export function randomEightPuzzles(count) {
  const random = seeded(8);
  return Array.from({ length: count }, () => puzzle.random(random, {}));
}

export function fiveMoveEightPuzzles(count) {
  const [random, solved] = [seeded(5), puzzle.solved({})];
  return Array.from({ length: count }, () => ({ ...solved, start: scrambled(solved, 5, random) }));
}
