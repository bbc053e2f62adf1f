// Reads links and drafts of version 1, which differ from version 2 in three things:
// - A grid with no `ways` is eight-way, even if it is a drawing.
// - Under `walls`, the digits of a drawing are plain floor. In version 2 they are costs.
// - `01` and `1` are two nodes of a graph. Version 2 refuses the pair as a likely typing mistake.
import type { Variations } from './setup.js';

const LEADING_ZERO = /(?<![\w.])0\d/;

export function variationsFromVersion1(
  puzzle: string,
  instance: string,
  variations: Variations,
): Variations {
  if (puzzle === 'grid') return gridVariations(instance, variations);
  if (puzzle === 'graph' && LEADING_ZERO.test(instance))
    return { ...variations, exactNames: 'true' };
  return variations;
}

function gridVariations(instance: string, variations: Variations): Variations {
  const { ways, walls, map = instance } = variations;
  const digits = [...'023456789'].filter((digit) => map.includes(digit) && !walls?.includes(digit));
  const wereFloor = walls?.trim() && digits.some((digit) => digit !== '0');
  return {
    ...variations,
    ...(!ways?.trim() && { ways: '8' }),
    ...(wereFloor && { costs: digits.map((digit) => `${digit}=1`).join() }),
  };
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
