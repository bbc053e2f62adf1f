// Checks on what callers of the library pass, which the types cannot make.
import { InputError, refuseUnknownOptions, type PuzzleOptions } from '@statespace/core';
import { show } from '@statespace/core/internal';
import { loadPuzzle } from '@statespace/node/tools';
import { isFileName, type LoadedPuzzle } from '@statespace/solver';

export function requireWhole(name: string, value: number, least: number, most = Infinity): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `${least} or more` : `${least} to ${most}`;
  throw new InputError(`${name} must be a whole number, ${range}, not ${show(value)}`);
}

export async function loadSubject(source: string): Promise<LoadedPuzzle> {
  const loaded =
    typeof source === 'string' && isFileName(source) ? await loadPuzzle(source) : undefined;
  if (loaded?.puzzle) return loaded;
  throw new InputError(
    "puzzle must be the path of a puzzle's file, or a built-in puzzle's URL, as in " +
      `import.meta.resolve('statespace/eight-puzzle'), not ${show(source)}`,
  );
}

/** A user's puzzle may read these without declaring them, as it may on the command line. */
const COMMON_OPTIONS = ['start', 'goal', 'size'];

export function refuseUnknownPuzzleOptions(
  { puzzle, isUsers }: LoadedPuzzle,
  options: PuzzleOptions,
): void {
  refuseUnknownOptions(options, [
    ...Object.keys(puzzle.options ?? {}),
    ...(isUsers ? COMMON_OPTIONS : []),
  ]);
}
