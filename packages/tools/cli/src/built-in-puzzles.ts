import { unknownName } from '@statespace/core';
import { bundledCopyOf } from '@statespace/node/tools';
import { isFileName } from '@statespace/solver';

/**
 * Modules under `@statespace/` that export `puzzle`. The last part of the path is its name. The
 * page is built with the same list.
 */
export const MODULES = [
  'magic-square',
  'eight-puzzle',
  'sliding-puzzle',
  'graph',
  'grid',
  'permutation/pancake',
  'permutation/burnt-pancake',
  'permutation/topspin',
  'permutation/pocket-cube',
  'permutation/rubiks-cube',
];

export const PUZZLE_NAMES = MODULES.map((path) => path.slice(path.lastIndexOf('/') + 1));

export const PUZZLE_FILE = 'a .ts, .js, .mjs or .tws file';

/** What `loadPuzzle` takes for PUZZLE: a user's path as it is, or a built-in puzzle's module. */
export function sourceOf(puzzle: string): string {
  if (isFileName(puzzle)) return puzzle;
  const path = MODULES[PUZZLE_NAMES.indexOf(puzzle)];
  if (path === undefined)
    throw unknownName('puzzle', puzzle, [...PUZZLE_NAMES, `or give ${PUZZLE_FILE}`]);
  return bundledCopyOf(`@statespace/${path}`) ?? import.meta.resolve(`@statespace/${path}`);
}
