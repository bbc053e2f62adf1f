// Reads links and drafts of version 1, which differ from version 2 in two things:
// - A grid with no `ways` is eight-way, even if it is a drawing.
// - `01` and `1` are two nodes of a graph. Version 2 refuses the pair as a likely typing mistake.
import type { Variations } from './setup.js';

const LEADING_ZERO = /(?<![\w.])0\d/;

export function variationsFromVersion1(
  puzzle: string,
  instance: string,
  variations: Variations,
): Variations {
  if (puzzle === 'grid' && !variations.ways?.trim()) return { ...variations, ways: '8' };
  if (puzzle === 'graph' && LEADING_ZERO.test(instance))
    return { ...variations, exactNames: 'true' };
  return variations;
}

/** One stored version of a slot, as version 2 writes it. */
export function draftFromVersion1(slot: string, text: string): string {
  const [kind, puzzle] = slot.split(' ');
  if (kind !== 'instance' || !['grid', 'graph'].includes(puzzle)) return text;
  const { instance, variations } = JSON.parse(text);
  return JSON.stringify({
    instance,
    variations: variationsFromVersion1(puzzle, instance, variations),
  });
}
