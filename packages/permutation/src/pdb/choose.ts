// Chooses patterns whose tables have a given size. Pieces that the same moves shift get in each
// other's way, and a table sees that only if it follows both: so patterns are grown from neighbours.
import { touchedBy } from '../position.js';
import { isReversible } from '../rules.js';
import type { Homes } from '../homes.js';
import { partsOf, sizeOf, type Pattern } from './pattern.js';
import type { Plan } from './plan.js';
import { sumOf } from './sum.js';
import type { Symmetry } from './symmetries.js';

/** Of a coordinate's values times the moves and the cells: it is enumerated in every thread. */
const MOST_COORDINATE_WORK = 2 ** 26;
/** Of tables whose greatest value is taken, and of look-ups in them. */
const MOST_TABLES = 4;
const MOST_VIEWS = 12;
/** Of sums whose greatest is taken. */
const MOST_SUMS = 2;

const joined = ({ pieces, allTwists }: Pattern, more: readonly number[]): Pattern => ({
  pieces: [...pieces, ...more].sort((a, b) => a - b),
  allTwists,
});

/** Tables of up to `entries` each. `symmetries` spare it tables that are images of each other. */
export function choosePlan(homes: Homes, entries: number, symmetries: readonly Symmetry[]): Plan {
  const { moves, goal, orientations } = homes.rules;
  const touched = moves.map(({ effect }) => new Set(touchedBy(effect)));
  const movesAt = goal.map((_, cell) => touched.filter((cells) => cells.has(cell)));
  const shared = (a: number, b: number) => movesAt[a].filter((cells) => cells.has(b)).length;

  function fits(pattern: Pattern): boolean {
    const [rows, columns] = partsOf(pattern, homes).map((part) => sizeOf(part, homes));
    const work = Math.max(rows, columns) * moves.length * goal.length;
    return rows * columns <= entries && work <= MOST_COORDINATE_WORK;
  }

  /** Adds the nearest candidate while there is room for it and `besides`. Earlier ones win ties. */
  function grown(pattern: Pattern, candidates: readonly number[], besides: number[] = []): Pattern {
    const { pieces } = pattern;
    const nearness = (home: number) =>
      (homes.orbits[home] === homes.orbits[pieces[0]] ? moves.length * pieces.length + 1 : 0) +
      pieces.reduce((sum, other) => sum + shared(home, other), 0);
    const left = candidates.filter((home) => !pieces.includes(home));
    if (left.length === 0) return joined(pattern, besides);
    const nearest = left.reduce((best, home) => (nearness(home) > nearness(best) ? home : best));
    const larger = joined(pattern, [nearest]);
    return fits(joined(larger, besides)) ? grown(larger, left, besides) : joined(pattern, besides);
  }

  const alone = (home: number, allTwists = false): Pattern => ({ pieces: [home], allTwists });
  const usable = homes.pieces.filter((home) => movesAt[home].length > 0 && fits(alone(home)));
  // A table that loses sight of the pieces that guards ask for takes every move to be legal.
  const guarding = usable.filter((home) => homes.guarding.includes(home));
  const counted = usable.filter((home) => !guarding.includes(home));
  const patterns: Pattern[] = [];

  if (counted.length > 1 && sumOf([{ pieces: counted, allTwists: false }], homes)) {
    const isRoomy = counted.every((home) => fits(joined(alone(home), guarding)));
    const blanks = isRoomy && isReversible(homes.rules) ? guarding : [];
    // Beginning in a corner keeps what is left in one piece. The last, smallest group does least
    // harm beside the guards' pieces, so the first begins farthest from them.
    const outward = new Set(guarding);
    for (const near of outward) {
      for (const home of counted) if (shared(near, home) > 0) outward.add(home);
    }
    const inward = [...new Set([...outward, ...counted])].filter((home) => counted.includes(home));
    if (outward.size > 0) inward.reverse();
    for (let left = inward; left.length > 0;) {
      const ties = (home: number) =>
        [...left, ...guarding].filter((other) => shared(home, other) > 0).length;
      const corner = left.reduce((best, home) => (ties(home) < ties(best) ? home : best));
      patterns.push(grown(alone(corner), left, blanks));
      left = left.filter((home) => !patterns.at(-1)!.pieces.includes(home));
    }
    const isSeenAround = symmetries.length > 1 && patterns.length > 1;
    return { patterns, views: isSeenAround ? MOST_SUMS * patterns.length : undefined };
  }

  for (let left = usable; left.length > 0 && patterns.length < MOST_TABLES;) {
    const [first] = left;
    const isTwisted = orientations[first] > 1 && homes.orbitOf(first).length > 1;
    const seed = alone(first, isTwisted && fits(alone(first, true)));
    const pattern = grown(grown(seed, guarding.slice(0, 2)), [...new Set([...left, ...usable])]);
    patterns.push(pattern);
    const isSeen = (home: number) =>
      symmetries.some(({ cells }) => pattern.pieces.includes(cells[home].cell));
    left = left.filter((home) => !isSeen(home));
  }
  const isWhole = patterns[0]?.pieces.length === usable.length;
  return { patterns, views: symmetries.length > 1 && !isWhole ? MOST_VIEWS : undefined };
}
