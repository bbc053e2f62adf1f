/** What an engine promises of its solutions, given an admissible heuristic. */
export type Guarantee = 'least-cost' | 'fewest-moves' | 'none';

/**
 * Why a search stopped: `maxNodes`; `timeoutMs`; `maxStored` or the memory of the process; the
 * signal; or, as `incomplete`, because an engine that discards states ran out of them without a proof.
 */
export type StopReason = 'nodes' | 'time' | 'memory' | 'aborted' | 'incomplete';

/** The work that a search did. */
export interface Stats {
  /** States whose moves were listed. */
  readonly expanded: number;
  /** Children made, duplicates included. The start and steps straight back do not count. */
  readonly generated: number;
  /** Expanded states that went back to the frontier because a cheaper route turned up. */
  readonly reopened: number;
  /** The most states held at once. */
  readonly stored: number;
  /** The most states waiting at once; for IDA*, the most on its path. */
  readonly maxFrontier: number;
  /** The most moves between a held state and the state that its search began from. */
  readonly maxDepth: number;
  /** Milliseconds spent in the engine. Pauses between steps and slices do not count. */
  readonly ms: number;
}

/** A walk from the start. */
export interface Path<S, M> {
  /** The moves, in order. */
  readonly moves: M[];
  /** The start, then the state after each move. */
  readonly states: S[];
  /** The sum of the moves' costs. */
  readonly cost: number;
}

/** A path from the start to a goal. */
export interface Solved<S, M> extends Path<S, M> {
  /** Tells the results apart. */
  readonly status: 'solved';
  /** What the engine, under the options given, promises of this path. */
  readonly guarantee: Guarantee;
  /** From weighted A*: the path costs at most this many times the least, given an admissible heuristic. */
  readonly costFactor?: number;
  /** Set if an estimate on this path is above the cost that remained. Nothing is then promised. */
  readonly warning?: string;
  /** The work done. */
  readonly stats: Stats;
}

/** It is proved that no goal can be reached. */
export interface Unsolvable<S = unknown, M = unknown> {
  /** Tells the results apart. */
  readonly status: 'unsolvable';
  /**
   * The path to the reachable state with the least estimate. It is set if a heuristic guided a search
   * from the start alone, and not if `isSolvable` gave the proof.
   */
  readonly closest?: Path<S, M>;
  /** Set if a plain problem had too many states to audit them all. It says what was left out. */
  readonly unaudited?: string;
  /** The work done. */
  readonly stats: Stats;
}

/** The search ended before it had finished. */
export interface Stopped<S, M> {
  /** Tells the results apart. */
  readonly status: 'stopped';
  /** What stopped it. */
  readonly reason: StopReason;
  /** No solution costs less than this, given an admissible heuristic. */
  readonly lowerBound: number;
  /** The cheapest solution that had been found, by an engine that goes on to look for better ones. */
  readonly best?: Path<S, M>;
  /**
   * The path to the held state with the least estimate; with no heuristic, the empty path. Of a path
   * too long for the memory that is left, it is the beginning.
   */
  readonly closest: Path<S, M>;
  /** Set if a path to a goal has shown that the heuristic overestimates. The bound is then 0. */
  readonly warning?: string;
  /** The work done. */
  readonly stats: Stats;
}

/** How a search ended. Test `status` to tell which. */
export type SearchResult<S, M> = Solved<S, M> | Unsolvable<S, M> | Stopped<S, M>;
