import { PathSearch, type Search } from '../kit/path-search.js';
import type { SearchProblem } from '../problem.js';
import { now } from '../run/host.js';
import { sameValue } from '../space/by-value.js';
import { identityOf } from '../space/contract.js';
import { Snapshot } from '../space/snapshot.js';
import { lastingIdentity } from './lasting-identity.js';

/** The clock is read between slices, which are sized to take less than this. */
const SLICE_MS = 0.25;
const LONGEST_SLICE = 256;
/** Room for this many states takes 64 MiB of addresses, but memory only as it is used. */
const MOST_RESERVED = 4_000_000;
/** A state that has a key may point at a whole world, or at itself. */
const MOST_WATCHED_VALUES = 2 ** 13;

/**
 * A search from one of the game's states, which waits between calls.
 *
 * It starts from the game's own object, since a copy would break rules that compare by reference.
 * The states that it has reached share parts with that object, so an edit to it spoils the search.
 */
export class PausedSearch<S, M> {
  private readonly identity: unknown;
  private readonly snapshot: Snapshot;
  private slice = 1;

  constructor(
    private readonly problem: SearchProblem<S, M>,
    readonly search: Search<S, M>,
    /** How many states to make room for at once, given the most that the search has held. */
    private readonly roomFor: (stored: number) => number,
  ) {
    this.identity = lastingIdentity(problem, problem.start);
    this.snapshot = new Snapshot(problem.start, problem.key ? MOST_WATCHED_VALUES : Infinity);
  }

  /** Whether it started from a state equal to this one, and has not been spoiled. */
  isFrom(state: S): boolean {
    const { problem, identity } = this;
    const isSame = (other: S) => sameValue(identityOf(problem, other), identity);
    // A snapshot does not see private fields, but the key does.
    return isSame(state) && this.snapshot.isIntact() && isSame(problem.start);
  }

  /** Works for a moment, on no more than `most` states, and says how many it expanded. */
  advance(most: number): number {
    const { search } = this;
    const { expanded: before, stored } = search.stats;
    const began = now();
    if (search instanceof PathSearch) {
      search.scratch.reserved = Math.min(this.roomFor(stored), MOST_RESERVED);
      // `step` would run the whole audit of an unsolvable problem without a pause.
      search.runSlice(Math.min(this.slice, most));
    } else search.step();
    const factor = now() - began < SLICE_MS / 2 ? 2 : 0.5;
    this.slice = Math.min(Math.ceil(this.slice * factor), LONGEST_SLICE);
    return search.stats.expanded - before;
  }
}
