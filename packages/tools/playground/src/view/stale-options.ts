// The options of a graph or a grid say how to read one text. Left in force, they would misread the
// next: with the walls `+-|`, a maze drawn with `#` is all floor.
import { MENUS } from './controls.js';
import { instanceIfValid, PUZZLES } from './puzzles.js';
import type { Posed, Variations } from './setup.js';

/** The options to clear when `instance` replaces the text: all that it can be read without. */
export function staleOptions({ puzzle, variations }: Posed, instance: string): string[] {
  const { kind, definition } = PUZZLES[puzzle];
  if (kind !== 'graph' && kind !== 'grid') return [];
  const names = Object.keys(definition!.options!).filter(
    (name) => variations[name] && !(name in MENUS),
  );
  if (names.length === 0) return [];
  const canDoWithout = (cleared: string[]) =>
    instanceIfValid({ puzzle, instance, variations: without(variations, cleared) });
  return subsetsOf(names).find(canDoWithout) ?? names;
}

export const without = (variations: Variations, names: string[]): Variations =>
  Object.fromEntries(Object.entries(variations).filter(([name]) => !names.includes(name)));

/** The largest come first. */
const subsetsOf = (names: string[]): string[][] =>
  names
    .reduce<string[][]>((subsets, name) => subsets.flatMap((it) => [[...it, name], it]), [[]])
    .sort((a, b) => b.length - a.length);
