import { InputError, type PreparedHeuristic } from '@statespace/core';
import type { PermutationProblem, PermutationState } from './declaration.js';

/**
 * The gap heuristic (Helmert 2010): how many neighbours in the stack are not neighbours in the goal,
 * with the plate as one more pancake. A flip parts one pair, so it closes one gap at most. `gap:K`
 * ignores the gaps beside the top K pancakes of its target, which weakens it by degrees.
 */
export function gap(burnt: boolean): PreparedHeuristic<PermutationState, PermutationProblem> {
  return {
    prepare({ goals: [goal] }, { parameter = '0' } = {}) {
      if (!/^\d+$/.test(parameter)) {
        throw new InputError(
          `gap:K ignores the K smallest pancakes, as in gap:2, not "${parameter}"`,
        );
      }
      const ignored = Number(parameter);
      const size = burnt ? goal.length / 2 : goal.length;
      const sideOf = (stack: PermutationState, cell: number) =>
        burnt && stack[size + cell] === 1 ? -1 : 1;

      /** By pancake: its place in the target from 1, negative if it lies burnt side up there. */
      function placesIn(target: PermutationState): Int32Array {
        const places = new Int32Array(size + 1);
        for (let cell = 0; cell < size; cell++) {
          places[target[cell]] = (cell + 1) * sideOf(target, cell);
        }
        return places;
      }

      function gapsOf(stack: PermutationState, places: Int32Array): number {
        let gaps = 0;
        let below = size + 1;
        for (let cell = size - 1; cell >= 0; cell--) {
          const above = places[stack[cell]] * sideOf(stack, cell);
          const fits = (burnt ? below - above : Math.abs(below - above)) === 1;
          const counts = Math.abs(above) > ignored && Math.abs(below) > ignored;
          if (counts && !fits) gaps++;
          below = above;
        }
        return gaps;
      }

      const inGoal = placesIn(goal);
      let origin = { start: goal, places: inGoal };
      return Object.assign((stack: PermutationState) => gapsOf(stack, inGoal), {
        backward(stack: PermutationState, { start }: PermutationProblem) {
          if (origin.start !== start) origin = { start, places: placesIn(start) };
          return gapsOf(stack, origin.places);
        },
      });
    },
  };
}
