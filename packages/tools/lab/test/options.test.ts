import { compare, formatSummary, generate } from '@statespace/lab';
import { expect, test } from 'vitest';

const puzzle = new URL('../../../statespace/dist/eight-puzzle.js', import.meta.url).href;
const instances = { text: '152406738' };

test.each([
  ['engines', () => compare({ puzzle, instances, engine: ['bfs'] })],
  ['maxNodes', () => compare({ puzzle, instances, limits: { maxnodes: 1 } })],
  ['goalTest', () => compare({ puzzle, instances, rules: { goaltest: 'expand' } })],
  ['depth', () => compare({ puzzle, instances: { count: 1, depths: 4 } })],
  ['pick', () => compare({ puzzle, instances: { ...instances, picks: [1] } })],
  ['goal', () => compare({ puzzle, instances, options: { goals: 'blank-first' } })],
  ['seed', () => generate({ puzzle, count: 1, sed: 2 })],
  ['goal', () => generate({ puzzle, count: 1, options: { goals: 'blank-first' } })],
  ['format', async () => formatSummary({}, { formats: 'csv' })],
])('a slip for the option %s is refused', async (name, call) => {
  await expect(call()).rejects.toThrow(`did you mean ${name}?`);
});
