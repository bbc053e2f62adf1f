import type { Cursor } from '@statespace/core';
import { No, sameMove, show } from '@statespace/core/internal';
import { sameWords } from './equality.js';

const MOST_MOVES = 10_000;

/** Checks the shorter lists of moves that a cursor gives when it is told which move it has just made. */
export class OnwardCheck<S, M> {
  private readonly here: Int32Array;
  private readonly left: Int32Array;
  private readonly right: Int32Array;

  constructor(private readonly cursor: Cursor<S, M>) {
    [this.here, this.left, this.right] = [0, 1, 2].map(() => new Int32Array(cursor.words));
  }

  /**
   * What is wrong with the list that `member` begins, if anything. It must be the list of `first`
   * with some moves left out. If `parent` is given, only moves that lead to it may be left out.
   */
  faultIn(
    member: 'firstOnward' | 'firstPruned',
    arrivedBy: number,
    parent?: Int32Array,
  ): string | undefined {
    const { cursor } = this;
    cursor.pack(this.here);
    let onward = cursor[member]!(arrivedBy);
    for (let move = cursor.first(), count = 0; move !== No.Move; move = cursor.next(move)) {
      // A list without end is reported at the state that has it.
      if (count++ === MOST_MOVES) return undefined;
      const label = cursor.label(move);
      if (onward !== No.Move && sameMove(cursor.label(onward), label)) {
        if (onward !== move && !this.haveSameEffects(onward, move)) {
          return `${show(label)} does one thing as listed by first, and another by ${member}`;
        }
        onward = cursor.next(onward);
      } else if (parent && !sameWords(this.packAfter(move, this.left), parent)) {
        return `${member}'s list leaves out ${show(label)}, which does not lead straight back`;
      }
    }
    return onward === No.Move ? undefined : `${member}'s list has a move that first's has not`;
  }

  /** Compares all that an engine can learn from a move's number. */
  private haveSameEffects(a: number, b: number): boolean {
    const { cursor, here, left, right } = this;
    if (!sameWords(this.packAfter(a, left), this.packAfter(b, right))) return false;
    if (cursor.repack) {
      for (let i = 0; i < here.length; i++) left[i] = right[i] = here[i];
      cursor.repack(a, left);
      cursor.repack(b, right);
      if (!sameWords(left, right)) return false;
    }
    if (!Object.is(cursor.cost?.(a), cursor.cost?.(b))) return false;
    if (!cursor.estimate || !cursor.peek) return true;
    const h = cursor.estimate();
    return Object.is(cursor.peek(a, h, Infinity), cursor.peek(b, h, Infinity));
  }

  private packAfter(move: number, packed: Int32Array): Int32Array {
    const { cursor } = this;
    cursor.apply(move);
    cursor.pack(packed);
    cursor.undo(move);
    return packed;
  }
}
