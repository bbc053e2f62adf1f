// Chooses patterns whose tables have a given size. Pieces that the same moves shift get in each
// other's way, and a table sees that only if it follows both: so patterns are grown from neighbours.
import type { Homes } from '../homes.js';
import { touchedBy } from '../position.js';
import { isReversible } from '../rules.js';
import { partsOf, sizeOf, type Pattern } from './pattern.js';
import type { TablePlan } from './plan.js';
import { sumOf } from './sum.js';
import type { Symmetry } from './symmetries.js';

/** The limit on a coordinate's values × moves × cells, since every thread must enumerate it. */
const MOST_COORDINATE_WORK = 2 ** 26;
/** Where the estimate is the greatest of several look-ups: the most tables, and the most look-ups. */
const MOST_TABLES = 4;
const MOST_VIEWS = 12;
/** Where tables are added up: through how many symmetries the sum is taken, to keep the greatest. */
const MOST_SUMS = 2;

const patternOf = (pieces: readonly number[], allTwists = false): Pattern => ({
  pieces: pieces.toSorted((a, b) => a - b),
  allTwists,
});

/** Chooses tables of up to `entries` each, leaving out any that a symmetry makes of another. */
export function choosePlan(
  homes: Homes,
  entries: number,
  symmetries: readonly Symmetry[],
): TablePlan {
  const { moves, goal, orientations } = homes.rules;
  const touched = moves.map(({ effect }) => new Set(touchedBy(effect)));
  const movesAt = goal.map((_, cell) => touched.filter((cells) => cells.has(cell)));
  const shared = (a: number, b: number) => movesAt[a].filter((cells) => cells.has(b)).length;

  function fits(pieces: readonly number[], allTwists = false): boolean {
    const [rows, columns] = partsOf(patternOf(pieces, allTwists), homes).map((it) =>
      sizeOf(it, homes),
    );
    const work = Math.max(rows, columns) * moves.length * goal.length;
    return rows * columns <= entries && work <= MOST_COORDINATE_WORK;
  }

  /** Adds pieces while the table fits: those that most often move with the first piece come first. */
  function grown(pieces: number[], candidates: number[], besides: number[] = []): number[] {
    const nearness = (home: number) =>
      shared(home, pieces[0]) * moves.length * pieces.length +
      pieces.reduce((sum, other) => sum + shared(home, other), 0);
    const left = candidates.filter((home) => !pieces.includes(home));
    const larger = left.length > 0 && [...pieces, firstWithMost(left, nearness)];
    return larger && fits([...larger, ...besides]) ? grown(larger, left, besides) : pieces;
  }

  const usable = homes.pieces.filter((home) => movesAt[home].length > 0 && fits([home]));
  // A table that loses sight of the pieces that guards ask for takes every move to be legal.
  const guarding = usable.filter((home) => homes.guarding.includes(home));
  const counted = usable.filter((home) => !guarding.includes(home));

  function planOfSums(): TablePlan {
    const hasRoom = counted.every((home) => fits([home, ...guarding]));
    const blanks = hasRoom && isReversible(homes.rules) ? guarding : [];
    // Beginning in a corner keeps what is left in one piece. The last, smallest group does least
    // harm beside the guards' pieces, so the first begins farthest from them.
    const outward = new Set(guarding);
    for (const near of outward) {
      for (const home of counted) if (shared(near, home) > 0) outward.add(home);
    }
    const inward = [...new Set([...outward, ...counted])].slice(guarding.length).reverse();
    const patterns: Pattern[] = [];
    for (let left = inward; left.length > 0;) {
      const ties = (home: number) => [...left, ...guarding].filter((it) => shared(home, it)).length;
      const pieces = grown([firstWithMost(left, (home) => -ties(home))], left, blanks);
      patterns.push(patternOf([...pieces, ...blanks]));
      left = left.filter((home) => !pieces.includes(home));
    }
    const usesSymmetry = symmetries.length > 1 && patterns.length > 1;
    return { patterns, views: usesSymmetry ? MOST_SUMS * patterns.length : undefined };
  }

  function planOfMaxima(): TablePlan {
    // With its twists as a coordinate of their own, a whole orbit may fit, as a cube's corners do.
    const patterns = [...new Set(homes.orbits)]
      .map((orbit) => usable.filter((home) => homes.orbits[home] === orbit))
      .filter((pieces) => pieces.length > 1 && orientations[pieces[0]] > 1 && fits(pieces, true))
      .map((pieces) => patternOf(pieces, true))
      .slice(0, MOST_TABLES / 2);
    if (patterns[0]?.pieces.length === usable.length) return { patterns };
    // Of pieces that are equally near, the one with more places to be tells more.
    const roomiest = (pieces: number[]) =>
      pieces.toSorted((a, b) => homes.orbitOf(b).length - homes.orbitOf(a).length);
    for (let left = usable; left.length > 0 && patterns.length < MOST_TABLES;) {
      const pieces = grown(grown([left[0]], guarding.slice(0, 2)), [...roomiest(left), ...usable]);
      if (pieces.length === usable.length) return { patterns: [patternOf(pieces)] };
      patterns.push(patternOf(pieces));
      left = left.filter(
        (home) => !symmetries.some(({ cells }) => pieces.includes(cells[home].cell)),
      );
    }
    return { patterns, views: symmetries.length > 1 ? MOST_VIEWS : undefined };
  }

  return counted.length > 1 && sumOf([patternOf(counted)], homes) ? planOfSums() : planOfMaxima();
}

const firstWithMost = (items: readonly number[], scoreOf: (item: number) => number): number =>
  items.reduce((best, item) => (scoreOf(item) > scoreOf(best) ? item : best));
