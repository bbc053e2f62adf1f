// Chooses the coordinates of a stage, and the pairs of them that get a table.
import type { Coordinate } from '../pdb/coordinate.js';
import { sizeOf, type Part } from '../pdb/pattern.js';
import type { Blur } from './blur.js';

/** A stage's tables are small, since its user is waiting for a first answer. */
const MOST_ENTRIES = 2 ** 23;
/** The most values for all the pieces of an orbit, or all its twists, as one coordinate. */
const MOST_FOR_ORBIT = 2 ** 16;
/** The same for pieces that are equal, and so cannot be shared out among coordinates. */
const MOST_FOR_KIND = 2 ** 20;
/** The limit on a coordinate's values × (moves + cells), which is the memory that it takes. */
const MOST_MEMORY = 2 ** 26;
const TABLES_PER_COORDINATE = 2;

export const NOTHING: Part = { pieces: [], ownTwists: false, twistCells: [] };

/** Together they see all that the stage must settle, unless one kind of piece is too much for any. */
export function stagePartsOf(blur: Blur): Part[] {
  const { homes } = blur;
  const { goal, moves } = homes.rules;
  const fits = (part: Part, most: number) =>
    sizeOf(part, homes) <= Math.min(most, MOST_MEMORY / (moves.length + goal.length));

  function sharedOut(pieces: number[], ownTwists: boolean): Part[] {
    const partOf = (some: number[]): Part => ({ pieces: some, ownTwists, twistCells: [] });
    if (fits(partOf(pieces), MOST_FOR_ORBIT)) return [partOf(pieces)];
    const groups: number[][] = [[]];
    for (const piece of pieces) {
      const isRoom = fits(partOf([...groups.at(-1)!, piece]), Math.sqrt(MOST_ENTRIES));
      if (isRoom) groups.at(-1)!.push(piece);
      else groups.push([piece]);
    }
    return groups.map(partOf).filter((part) => fits(part, MOST_FOR_KIND));
  }

  return [...new Set(homes.orbits)]
    .flatMap((orbit) => {
      const pieces = homes.pieces.filter((home) => homes.orbits[home] === orbit);
      const twisted = pieces.filter((home) => blur.settlesTwistOf(home));
      const others = pieces.filter((home) => !twisted.includes(home));
      const twists = { ...NOTHING, twistCells: homes.orbitOf(orbit) };
      return others.length === 0 && fits(twists, MOST_FOR_ORBIT)
        ? [twists, ...sharedOut(pieces, false)]
        : [...sharedOut(twisted, true), ...sharedOut(others, false)];
    })
    .filter((part) => sizeOf(part, homes) > 1);
}

/**
 * Pairs each coordinate with the largest that fit beside it. The last of them sees `NOTHING`, and is
 * the partner of those that have no other. The larger of a pair comes first, and so do larger tables.
 */
export function pairsOf(coordinates: readonly Coordinate[]): number[][] {
  const size = (place: number) => coordinates[place].size;
  const largestFirst = (a: number, b: number) => size(b) - size(a) || a - b;
  const nothing = coordinates.length - 1;
  const places = [...coordinates.keys()].slice(0, nothing).sort(largestFirst);
  const pairs = places.flatMap((place) => {
    const fitting = places.filter((it) => it !== place && size(it) * size(place) <= MOST_ENTRIES);
    const partners = fitting.length > 0 ? fitting.slice(0, TABLES_PER_COORDINATE) : [nothing];
    return partners.map((partner) => [place, partner].sort(largestFirst));
  });
  const different = [...new Map(pairs.map((pair) => [String(pair), pair])).values()];
  return different.sort(([a, b], [c, d]) => size(c) * size(d) - size(a) * size(b));
}
