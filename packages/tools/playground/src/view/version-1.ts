// Version 1 of links and drafts differs from version 2 in one thing: a grid with no `ways` is
// eight-way, even if it is a drawing.
import type { Variations } from './setup.js';

export const variationsFromVersion1 = (puzzle: string, variations: Variations): Variations =>
  puzzle === 'grid' && !variations.ways?.trim() ? { ...variations, ways: '8' } : variations;

/** One stored version of a slot, as version 2 writes it. */
export function draftFromVersion1(slot: string, text: string): string {
  if (slot !== 'instance grid') return text;
  const { instance, variations } = JSON.parse(text);
  return JSON.stringify({ instance, variations: variationsFromVersion1('grid', variations) });
}
