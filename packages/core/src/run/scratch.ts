import { allocate } from './memory.js';

/** Longer arrays cost little to allocate beside the search that fills them. */
const LONGEST_KEPT = 2 ** 17;

/** By length, the arrays that ended searches have given back. */
const spare = new Map<number, Int32Array[]>();

/**
 * Lends one search its arrays. Allocating and collecting them took a fifth of a small search's time,
 * so a search that nobody can look at again hands them on to the next.
 */
export class Scratch {
  private readonly lent: Int32Array[] = [];

  zeros(length: number): Int32Array {
    if (length > LONGEST_KEPT) return allocate(Int32Array, length);
    const array = spare.get(length)?.pop()?.fill(0) ?? allocate(Int32Array, length);
    this.lent.push(array);
    return array;
  }

  /** A longer copy. */
  extended(array: Int32Array, length: number): Int32Array {
    const copy = this.zeros(length);
    copy.set(array);
    return copy;
  }

  giveBack(): void {
    // Problems of many sizes ask for many lengths, which must not pile up.
    if (spare.size > 32) spare.clear();
    for (const array of this.lent) {
      const alike = spare.get(array.length);
      if (alike === undefined) spare.set(array.length, [array]);
      else alike.push(array);
    }
  }
}
