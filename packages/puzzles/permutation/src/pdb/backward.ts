import type { Model } from '../model.js';
import { after, content, inverse, pieceOf, twistOf } from '../position.js';
import type { Problem } from '../problem.js';
import type { State } from '../states.js';

/**
 * An estimate of the cost from the start, if the same tables can give one. Where moves ask nothing of
 * the pieces and each can be undone, the pieces are renamed so that the start reads as the goal.
 */
export function backwardOf(estimate: (state: State) => number, { homes, states, solved }: Model) {
  const { goal, moves, orientations } = homes.rules;
  const isGroup = homes.areDistinct && moves.every(({ guards }) => guards.length === 0);
  if (!isGroup || !solved.reversible) return undefined;
  const effectOf = (state: State) =>
    states
      .positionOf(state)
      .map((held, cell) => content(homes.homeOf(cell, pieceOf(held)), twistOf(held)));
  // A state with a piece outside its orbit is no permutation of the goal, and gets the estimate 0.
  const isEffect = (effect: number[]) => new Set(effect.map(pieceOf)).add(-1).size > goal.length;
  return (state: State, { start }: Problem): number => {
    const [from, to] = [effectOf(start), effectOf(state)];
    if (!isEffect(from) || !isEffect(to)) return 0;
    const between = after(inverse(from, orientations), to, orientations);
    return estimate(states.stateOf(after(goal, between, orientations)));
  };
}
