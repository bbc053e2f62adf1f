import type { Cursor } from '../cursor.js';
import { ProblemError } from '../errors.js';
import { allocate } from '../run/memory.js';

/** 32 MiB of bits. The system provides only the pages that are touched, so a small sweep pays little. */
const MOST_RANKS = 2 ** 28;

export function badRank(rank: number): ProblemError {
  return new ProblemError(
    `The cursor gave a rank of ${rank}. Make rank return a whole number from 0 to ranks - 1.`,
  );
}

/**
 * Which states have been seen, as one bit for each rank, which fits the processor's cache. With a
 * `NodeIndex` instead, the benchmark `explore` takes 1.8 times as long.
 */
export class RankSet {
  private readonly bits: Int32Array;
  private readonly ranks: number;

  static suits({ rank, ranks = Infinity }: Cursor<unknown, unknown>): boolean {
    return rank !== undefined && ranks <= MOST_RANKS;
  }

  constructor(private readonly cursor: Cursor<unknown, unknown>) {
    this.ranks = cursor.ranks! | 0;
    this.bits = allocate(Int32Array, (this.ranks >> 5) + 1);
  }

  /** Whether the state is new. */
  add(packed: Int32Array): boolean {
    const rank = this.cursor.rank!(packed);
    if (!(rank >= 0 && rank < this.ranks)) throw badRank(rank);
    const word = this.bits[rank >> 5];
    if ((word & (1 << rank)) !== 0) return false;
    this.bits[rank >> 5] = word | (1 << rank);
    return true;
  }
}
