// Other positions whose solutions give one for the start: its images under the puzzle's symmetries,
// and their inverses. The stages meet each differently, so together they find short solutions sooner.
import type { Homes } from '../homes.js';
import { reflect, symmetriesOf, type Symmetry } from '../pdb/symmetries.js';
import { after, content, inverse, pieceOf, twistOf, type Position } from '../position.js';
import { isReversible, undoersOf, type Move, type PermutationRules } from '../rules.js';

const MOST_SYMMETRIES = 3;

export interface View {
  positionOf(start: Position): Int32Array;
  /** Turns a solution of that position into one of the start, of the same cost. */
  restore(solution: readonly Move[]): Move[];
}

/** The start as it is comes first. Symmetries under which the `later` moves look alike count as one. */
export function viewsOf(homes: Homes, later: PermutationRules): View[] {
  const { rules } = homes;
  const { moves, goal, orientations } = rules;
  const different = new Map<string, Symmetry>();
  for (const symmetry of symmetriesOf(homes)) {
    const look = String(symmetry.moves.map((image) => later.moves.includes(moves[image])));
    if (!different.has(look)) different.set(look, symmetry);
  }
  const images = [...different.values()].slice(0, MOST_SYMMETRIES).map((symmetry): View => ({
    positionOf: (start) => reflect(start, symmetry, homes, new Int32Array(start.length)),
    restore: (solution) =>
      solution.map((move) => moves[symmetry.moves.indexOf(moves.indexOf(move))]),
  }));
  if (!homes.areDistinct || !isReversible(rules)) return images;

  const undoers = undoersOf(rules);
  const undoerOf = (move: Move) =>
    undoers[moves.indexOf(move)].map((back) => moves[back]).find((it) => it.cost === move.cost)!;
  function inverted(start: Position): Position {
    const effect = start.map((held, cell) =>
      content(homes.homeOf(cell, pieceOf(held)), twistOf(held)),
    );
    return after(goal, inverse(effect, orientations), orientations);
  }
  const inverses = images.map((image): View => ({
    positionOf: (start) => image.positionOf(inverted(start)),
    restore: (solution) => image.restore(solution).map(undoerOf).reverse(),
  }));
  return [...images, ...inverses];
}
