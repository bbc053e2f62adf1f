import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, formatSummary, readRuns, summarise } from '@statespace/lab';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test-support/command.js';
import { builtIn } from './puzzles.js';

/** Three runs that the first release made of this experiment. */
const STORED = readFileSync(new URL('fixtures/format-1-drawn-grid.jsonl', import.meta.url), 'utf8');
const experiment = (out: string, count: number, ways?: string) => ({
  puzzle: builtIn('grid'),
  options: { map: '.....\n.#...\n.....\n...#.\n', ...(ways && { ways }) },
  instances: { count, seed: 2 },
  engines: ['a-star'],
  heuristics: ['octile'],
  out,
});
const fileWith = (text: string) => join(folderWith({ 'runs.jsonl': text }), 'runs.jsonl');
/** The third instance is one step across a corner. */
const third = (runs) => runs.findLast(({ index }) => index === 2);

test('a stored grid with no ways is reported as eight-way', () => {
  expect(formatSummary(summarise(readRuns([fileWith(STORED)])))).toContain('ways 8');
});

test('it is resumed and grown eight-way, with or without the option, and never four-way', async () => {
  const begun = STORED.slice(0, STORED.indexOf('\n') + 1);
  const out = fileWith(begun);
  expect(third(await compare(experiment(out, 3))).cost).toBeCloseTo(Math.SQRT2);
  await compare(experiment(out, 4));
  await compare(experiment(out, 5, '8'));
  await expect(compare(experiment(out, 5, '4'))).rejects.toThrow('another experiment');
  expect(readRuns([out]).map((run) => run.experiment.options.ways)).toEqual(Array(5).fill('8'));
  expect(readFileSync(out, 'utf8').startsWith(begun)).toBe(true);
});

test('a new file of a drawing is four-way, and stays so as it grows', async () => {
  const out = fileWith('');
  expect(third(await compare(experiment(out, 3))).cost).toBe(2);
  await compare(experiment(out, 4));
  expect(readRuns([out]).map((run) => run.experiment.options.ways)).toEqual(Array(4).fill('4'));
  expect(() => readRuns([out, fileWith(STORED)])).toThrow('another experiment');
});
