import type { Cursor } from '@statespace/core';
import { No, sameMove, sameValue, show } from '@statespace/core/internal';

/**
 * What is wrong with the list that `member` begins, if anything, for a cursor that has just made
 * `arrivedBy`. It must be the list of `first`, less moves to positions that it `maySkip`.
 */
export function faultOfOnward<S, M>(
  cursor: Cursor<S, M>,
  member: 'firstOnward' | 'firstPruned',
  arrivedBy: number,
  maySkip: (packed: Int32Array) => boolean,
): string | undefined {
  const here = packedAfter(cursor, No.Move);
  let onward = cursor[member]!(arrivedBy);
  for (let move = cursor.first(), left = MOST_MOVES; move !== No.Move; move = cursor.next(move)) {
    // A list without end is reported at the state that has it.
    if (left-- === 0) return undefined;
    const label = cursor.label(move);
    if (onward !== No.Move && sameMove(cursor.label(onward), label)) {
      if (!sameValue(effectsOf(cursor, onward, here), effectsOf(cursor, move, here))) {
        return `${show(label)} does one thing as listed by first, and another by ${member}`;
      }
      onward = cursor.next(onward);
    } else if (!maySkip(packedAfter(cursor, move))) {
      return `${member}'s list leaves out ${show(label)}, which does not lead straight back`;
    }
  }
  return onward === No.Move ? undefined : `${member}'s list has a move that first's has not`;
}

const MOST_MOVES = 10_000;

/** The position after a move, or with `No.Move` the present one. */
export function packedAfter<S, M>(cursor: Cursor<S, M>, move: number): Int32Array {
  const packed = new Int32Array(cursor.words);
  if (move !== No.Move) cursor.apply(move);
  cursor.pack(packed);
  if (move !== No.Move) cursor.undo(move);
  return packed;
}

/** All that an engine can learn from a move's number. */
function effectsOf<S, M>(cursor: Cursor<S, M>, move: number, here: Int32Array): unknown[] {
  const repacked = here.slice();
  cursor.repack?.(move, repacked);
  const estimate = cursor.estimate && cursor.peek?.(move, cursor.estimate(), Infinity);
  return [packedAfter(cursor, move), repacked, cursor.cost?.(move), estimate];
}
