import { InputError, type PreparedHeuristic } from '@statespace/core';
import type { PermutationProblem, PermutationState } from './declaration.js';

/** A *face* is twice a pancake's number, plus 1 if it lies burnt side up. The plate's is 0. */
const PLATE = 0;

/** Counts the gaps between any stack and one target. */
class Gaps {
  private readonly size: number;
  private readonly faces: number;
  /** By the face above, then the face below: 1 if they make a gap that counts. */
  private readonly table: Uint8Array;

  constructor(
    readonly target: PermutationState,
    private readonly burnt: boolean,
    ignored: number,
  ) {
    const size = (this.size = burnt ? target.length / 2 : target.length);
    const faces = (this.faces = 2 * (size + 1));
    this.table = new Uint8Array(faces * faces).fill(1);
    const eitherWay = (face: number) => (burnt ? [face] : [face, face ^ 1]);
    for (let cell = 0; cell < size; cell++) {
      const face = this.faceAt(target, cell);
      // Neighbours in the target are also neighbours once both are turned over together.
      for (const above of eitherWay(face)) {
        for (const below of eitherWay(this.faceAt(target, cell + 1))) {
          this.allow(above, below);
          this.allow(below ^ 1, above ^ 1);
        }
      }
      for (let other = 0; cell < ignored && other < faces; other++) {
        for (const own of [face, face ^ 1]) {
          this.allow(own, other);
          this.allow(other, own);
        }
      }
    }
  }

  private allow(above: number, below: number): void {
    this.table[above * this.faces + below] = 0;
  }

  private between(above: number, below: number): number {
    return this.table[above * this.faces + below];
  }

  private faceAt(stack: PermutationState, cell: number): number {
    if (cell === this.size) return PLATE;
    return 2 * stack[cell] + (this.burnt === true ? stack[this.size + cell] : 0);
  }

  in(stack: PermutationState): number {
    let gaps = 0;
    for (let cell = 0; cell < this.size; cell++) {
      gaps += this.between(this.faceAt(stack, cell), this.faceAt(stack, cell + 1));
    }
    return gaps;
  }

  /** The pancake below a flip gets the top one, turned over, as its neighbour. No other pair changes. */
  addedByFlip(stack: PermutationState, count: number): number {
    const below = this.faceAt(stack, count);
    const parted = this.between(this.faceAt(stack, count - 1), below);
    return this.between(this.faceAt(stack, 0) ^ 1, below) - parted;
  }
}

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
      const gapsTo = (target: PermutationState) => new Gaps(target, burnt, Number(parameter));
      const toGoal = gapsTo(goal);
      let toStart = toGoal;
      return Object.assign((stack: PermutationState) => toGoal.in(stack), {
        afterMove(move: string) {
          const count = Number(move);
          return (stack: PermutationState, h: number) => h + toGoal.addedByFlip(stack, count);
        },
        backward(stack: PermutationState, { start }: PermutationProblem) {
          if (toStart.target !== start) toStart = gapsTo(start);
          return toStart.in(stack);
        },
      });
    },
  };
}
