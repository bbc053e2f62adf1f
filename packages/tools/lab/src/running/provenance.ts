// What a result file says of where its runs came from.
import { createRequire } from 'node:module';
import { availableParallelism, cpus } from 'node:os';
import type { PuzzleOptions } from '@statespace/core';
import { hashOf } from '../results/hash.js';
import type { Machine } from '../results/run.js';

const LONGEST_OPTION = 200;

export const { version } = createRequire(import.meta.url)('../../package.json') as {
  version: string;
};

export const thisMachine = (jobs: number): Machine => ({
  node: process.versions.node,
  system: `${process.platform} ${process.arch}`,
  cpu: cpus()[0]?.model.trim() ?? 'unknown',
  cores: availableParallelism(),
  jobs,
});

export function briefly(options: PuzzleOptions): PuzzleOptions {
  const isLong = (value: unknown) => typeof value === 'string' && value.length > LONGEST_OPTION;
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name,
      isLong(value) ? `hash ${hashOf(String(value))}` : value,
    ]),
  );
}
