import { InputError, show } from '../errors.js';

/** 18! is the last factorial that a `number` holds exactly. */
const LONGEST = 18;

/**
 * The place of a permutation in the sorted list of all permutations of its items, from 0 to n! - 1.
 * The items are any distinct numbers, at most 18 of them.
 *
 * @example
 * ```ts
 * cantorRank([1, 2, 3]); // 0
 * cantorRank([3, 2, 1]); // 5
 * ```
 */
export function cantorRank(permutation: ArrayLike<number>): number {
  const { length } = permutation;
  refuseLength(length);
  let rank = 0;
  for (let i = 0; i < length; i++) {
    const item = permutation[i];
    if (Number.isNaN(item)) {
      throw new InputError(`Cannot rank ${show(permutation)}: NaN has no place in an order.`);
    }
    let smallerLater = 0;
    for (let j = i + 1; j < length; j++) {
      if (permutation[j] === item) {
        throw new InputError(`Cannot rank ${show(permutation)}: ${item} appears twice.`);
      }
      // Adding the comparison's result is faster than branching on it, since the processor cannot
      // predict which item is smaller.
      smallerLater += Number(permutation[j] < item);
    }
    rank = rank * (length - i) + smallerLater;
  }
  return rank;
}

/**
 * The permutation of 0 to `length` - 1 that has this {@link cantorRank}.
 *
 * @example
 * ```ts
 * cantorUnrank(5, 3); // [2, 1, 0]
 * ```
 */
export function cantorUnrank(rank: number, length: number): number[] {
  refuseLength(length);
  const unused = Array.from({ length }, (_, item) => item);
  let arrangements = unused.reduce((product, item) => product * (item + 1), 1);
  if (!Number.isInteger(rank) || rank < 0 || rank >= arrangements) {
    throw new InputError(
      `The rank must be a whole number from 0 to ${arrangements - 1}, not ${rank}.`,
    );
  }
  return Array.from({ length }, () => {
    arrangements /= unused.length;
    const rest = rank % arrangements;
    const [item] = unused.splice((rank - rest) / arrangements, 1);
    rank = rest;
    return item;
  });
}

function refuseLength(length: number): void {
  if (Number.isInteger(length) && length >= 0 && length <= LONGEST) return;
  throw new InputError(`Ranks are exact for up to ${LONGEST} items, not ${length}.`);
}
