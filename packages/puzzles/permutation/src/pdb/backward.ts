import type { Homes } from '../homes.js';
import { after, content, inverse, pieceOf, twistOf, type Position } from '../position.js';
import type { Problem } from '../problem.js';
import type { State, States } from '../states.js';

/**
 * An estimate of the cost from the start, if the same tables can give one. Where moves ask nothing of
 * the pieces and each can be undone, the pieces are renamed so that the start reads as the goal.
 */
export function backwardOf(
  estimateAt: (position: Position) => number,
  { homes, states, solved }: { homes: Homes; states: States; solved: Problem },
) {
  const { goal, moves, orientations } = homes.rules;
  const isGroup = homes.areDistinct && moves.every(({ guards }) => guards.length === 0);
  if (!isGroup || !solved.reversible) return undefined;
  const isTaken = new Uint8Array(goal.length);

  /** What makes this state of the goal. There is nothing if a piece is outside its orbit. */
  function effectOf(state: State): Position | undefined {
    const effect = states.positionOf(state);
    isTaken.fill(0);
    for (let cell = 0; cell < effect.length; cell++) {
      const home = homes.homeOf(cell, pieceOf(effect[cell]));
      if (home < 0 || isTaken[home]++ > 0) return undefined;
      effect[cell] = content(home, twistOf(effect[cell]));
    }
    return effect;
  }

  let latestStart: State | undefined;
  /** The goal as it reads once the pieces are renamed for that start. */
  let renamedGoal: Position | undefined;
  return (state: State, { start }: Problem): number => {
    if (start !== latestStart) {
      const from = effectOf(start);
      renamedGoal = from && after(goal, inverse(from, orientations), orientations);
      latestStart = start;
    }
    const to = effectOf(state);
    return renamedGoal && to ? estimateAt(after(renamedGoal, to, orientations)) : 0;
  };
}
