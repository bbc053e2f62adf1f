// How the passes of one IDA* are shared among threads. The engine walks as usual, and at one depth
// its walk asks a guide whether another thread has already searched the subtree below. See
// `guideSearch`, and split/splitter.ts in the package for Node.

/** The cursor's moves from the start to a node. */
export type Route = readonly number[];

/** All that a pass learns from a subtree that holds no goal. */
export interface SubtreeCounts {
  readonly expanded: number;
  readonly generated: number;
  /** The lowest f that was cut off. */
  readonly nextBound: number;
  readonly maxDepth: number;
  readonly leastH: number;
}

/** A walk, as its guide sees it. */
export interface Guided {
  /** The depth at which the guide is asked about each node that is about to be expanded. */
  askAt: number;
  /** The lowest estimate of any node visited. */
  readonly leastH: number;
  route(): Route;
  /**
   * Counts the subtree at hand as searched. It refuses one that has a longer or a closer path than
   * any so far, or that passes the limit on nodes: those the walk must see for itself.
   */
  adopt(findings: SubtreeCounts, maxNodes: number): boolean;
}

export interface Guide {
  /** Limits the first pass to this bound, and to the subtree at the end of this route. */
  readonly part?: { readonly bound: number; readonly route: Route };
  beginPass(walk: Guided, bound: number): void;
  /** Whether to leave out the subtree of the node at hand. */
  skips(walk: Guided): boolean;
}
