import { allocate } from './memory.js';

/** The most words that one search leaves for reuse: 16 MiB. A larger search spends little of its time allocating. */
const MOST_KEPT = 2 ** 22;
const LONGEST_KEPT = 2 ** 19;

/**
 * A first length for an array that grows. If it first grew after V8 had compiled the search, V8 would
 * have to compile it all again.
 */
export const SOON_OUTGROWN = 64;

/** By length, the arrays that ended searches have given back. */
const spare = new Map<number, Int32Array[]>();
let spareWords = 0;

/**
 * Lends one search its arrays. When a search that ran in one call has ended, nobody can look at it
 * again, so its arrays go to the next. Without this the benchmark `tiny` takes twice as long.
 */
export class Scratch {
  /**
   * A hash table that outgrows its first size makes room for this many states at once. `hints` sets it,
   * since rebuilding a large table would stall one call: by 45 ms in the benchmark `hints`.
   */
  reserved = 0;
  private readonly lent: Int32Array[] = [];
  private words = 0;

  zeros(length: number): Int32Array {
    return this.lend(length, true);
  }

  /** An array that may hold anything, unless `clears` is set. */
  lend(length: number, clears = false): Int32Array {
    if (length > LONGEST_KEPT || this.words > MOST_KEPT) return allocate(Int32Array, length);
    this.words += length;
    const used = spare.get(length)?.pop();
    if (used !== undefined) spareWords -= length;
    if (clears) used?.fill(0);
    const array = used ?? allocate(Int32Array, length);
    this.lent.push(array);
    return array;
  }

  /** A longer copy. The new part is zeros, unless `clears` is false. */
  extended(array: Int32Array, length: number, clears = true): Int32Array {
    const copy = this.lend(length, clears);
    copy.set(array);
    return copy;
  }

  giveBack(): void {
    // Problems of many sizes ask for many lengths, which must not pile up.
    if (spareWords + this.words > 2 * MOST_KEPT) {
      spare.clear();
      spareWords = 0;
    }
    spareWords += this.words;
    for (const array of this.lent) {
      const alike = spare.get(array.length);
      if (alike === undefined) spare.set(array.length, [array]);
      else alike.push(array);
    }
  }
}
