import { InputError, type PuzzleOptions } from '@statespace/core';
import { readInstances, type NumberedInstance } from '@statespace/node/tools';
import type { AnyPuzzle } from '@statespace/solver';
import type { Written } from './written.js';

/** At least one. A fault late in the text need not matter to those picked from before it. */
export function instancesIn(
  { text, pick }: Written,
  puzzle: AnyPuzzle,
  options: PuzzleOptions,
): NumberedInstance[] {
  const { instances, fault } = readInstances(puzzle, text, options);
  if (fault !== undefined && (!pick || instances.length === 0)) throw fault;
  const chosen = pick ? [...new Set(pick)].map((number) => instances[number - 1]) : instances;
  if (chosen.length === 0 || chosen.includes(undefined!)) {
    throw new InputError(`pick must list places from 1 to ${instances.length}`);
  }
  return chosen;
}
