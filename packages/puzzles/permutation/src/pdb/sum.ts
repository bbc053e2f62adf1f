// When tables may be added: each move shifts at most one piece that just one of them follows, and
// only that table pays for it. They may all follow a sliding blank, which none of them counts.
import { touchedBy } from '../position.js';
import { isReversible } from '../rules.js';
import type { Homes } from '../homes.js';
import type { Pattern } from './pattern.js';

export interface Share {
  /** The pieces whose moves are paid for. */
  readonly counted: readonly number[];
  /** By move: the one cell from which it can take such a piece. */
  readonly shifted: readonly number[];
}

/** What the patterns pay for together, if their tables may be added. */
export function sumOf(patterns: readonly Pattern[], homes: Homes): Share | undefined {
  const all = patterns.flatMap(({ pieces }) => pieces);
  const counted = all.filter((home) => all.indexOf(home) === all.lastIndexOf(home));
  const counts = ({ pieces, allTwists }: Pattern) =>
    !allTwists && pieces.some((home) => counted.includes(home));
  // The cursor takes it that a move leaves alone the tables that do not pay for it. Where a shared
  // piece moves for nothing, that holds only if it can move back.
  if (!patterns.every(counts) || (counted.length < all.length && !isReversible(homes.rules))) {
    return undefined;
  }
  const shifted = homes.rules.moves.map(({ effect, guards }) =>
    touchedBy(effect).filter((cell) => {
      const guard = guards.find((candidate) => candidate.cell === cell);
      return guard
        ? counted.includes(homes.homeOf(cell, guard.piece))
        : counted.some((home) => homes.orbits[home] === homes.orbits[cell]);
    }),
  );
  if (shifted.some(({ length }) => length > 1)) return undefined;
  // A move that can shift no counted piece finds none in any cell that it touches.
  const anyCell = (move: number) => touchedBy(homes.rules.moves[move].effect)[0] ?? 0;
  return { counted, shifted: shifted.map(([cell], move) => cell ?? anyCell(move)) };
}

/**
 * The moves that one table of a sum pays for. It is `undefined` if the table shares no piece with
 * another: every move that changes its entry is then its own to pay for.
 */
export function shareOf({ counted, shifted }: Share, { pieces }: Pattern): Share | undefined {
  const own = pieces.filter((home) => counted.includes(home));
  return own.length < pieces.length ? { counted: own, shifted } : undefined;
}
