// What a pattern database looks at, and how it is split into two coordinates.
import type { Homes } from '../homes.js';
import { twistOf, type Position } from '../position.js';

export interface Pattern {
  /** The pieces that it follows. */
  readonly pieces: readonly number[];
  /** Whether it sees the twists of all the pieces in their orbits, and not just their own. */
  readonly allTwists: boolean;
}

/** What one coordinate sees. */
export interface Part {
  readonly pieces: readonly number[];
  readonly ownTwists: boolean;
  /** The cells whose twist it sees, whatever piece is there. */
  readonly twistCells: readonly number[];
}

const partOf = (pieces: readonly number[]): Part => ({ pieces, ownTwists: true, twistCells: [] });

/** The two parts whose pairs of values make the pattern's table, as near in size as may be. */
export function partsOf({ pieces, allTwists }: Pattern, homes: Homes): Part[] {
  if (allTwists) {
    const twistCells = [...new Set(pieces.flatMap((home) => homes.orbitOf(home)))];
    return [
      { pieces, ownTwists: false, twistCells: [] },
      { pieces: [], ownTwists: false, twistCells },
    ];
  }
  const larger = (parts: Part[]) => Math.max(...parts.map((part) => sizeOf(part, homes)));
  // With the guards' pieces in its rows, a table is filled without trying illegal moves.
  const inTurn = [...new Set([...homes.guarding, ...pieces])].filter((it) => pieces.includes(it));
  return pieces
    .map((_, cut) => [partOf(inTurn.slice(0, cut)), partOf(inTurn.slice(cut))])
    .reduce((best, parts) => (larger(parts) <= larger(best) ? parts : best));
}

export const entriesOf = (pattern: Pattern, homes: Homes): number =>
  partsOf(pattern, homes).reduce((product, part) => product * sizeOf(part, homes), 1);

/** How many positions there are with every piece in its orbit. */
export const arrangementsOf = (homes: Homes): number => sizeOf(partOf(homes.pieces), homes);

/** The most values that a coordinate can take. */
export function sizeOf({ pieces, ownTwists, twistCells }: Part, homes: Homes): number {
  const { goal, orientations, moves } = homes.rules;
  const taken = goal.map(() => 0);
  let size = 1;
  for (const home of pieces) {
    const orbit = homes.orbitOf(home);
    const copies = orbit.filter((cell) => goal[cell] === goal[home]).length;
    for (let copy = 1; copy <= copies; copy++) {
      const free = orbit.length - taken[orbit[0]]++;
      size = (size * free * (ownTwists ? orientations[home] : 1)) / copy;
    }
  }
  for (const cell of twistCells) {
    // Where every move keeps the sum of an orbit's twists, one of them follows from the others.
    const orbit = homes.orbitOf(cell);
    const sumOf = (effect: Position) => orbit.reduce((sum, at) => sum + twistOf(effect[at]), 0);
    const isKept = () => moves.every(({ effect }) => sumOf(effect) % orientations[cell] === 0);
    if (cell !== orbit[0] || !isKept()) size *= orientations[cell];
  }
  return size;
}
