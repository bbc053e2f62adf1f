/** A state as a search holds it. */
export interface SearchNode<S> {
  /** Unique within a search. IDA* and `anytime` number the nodes of each pass anew, counting on. */
  readonly id: number;
  /** The id of the node that it was reached from, or `null` at a root. */
  readonly parent: number | null;
  /** The state. */
  readonly state: S;
  /** The number of moves from its root. */
  readonly depth: number;
  /** The cost of those moves. */
  readonly g: number;
  /** The estimate of the cost still to come; 0 in an engine that uses none. */
  readonly h: number;
  /** What the engine orders or bounds by: g + h in A* and IDA*, the depth in BFS. */
  readonly f: number;
  /** Which half of a bidirectional search holds it. */
  readonly side?: 'forward' | 'backward';
}

/**
 * Something that a search did to a node.
 *
 * | `type`      | Meaning |
 * | ----------- | ------- |
 * | `start`     | A root entered the search. IDA* starts once for each pass, with its `bound`, and `anytime` for each beam. |
 * | `expand`    | The node's moves are about to be listed. There is one for each `expanded`. |
 * | `generate`  | A new child joined the frontier, or IDA*'s path. |
 * | `improve`   | A cheaper route reached a waiting node, which now has a new parent. |
 * | `reopen`    | A cheaper route reached an expanded node, which waits again. |
 * | `duplicate` | A child was dropped; `id` is the node that already has its state. |
 * | `prune`     | A child was dropped as a dead end, or as beyond IDA*'s bound; or see `wasHeld`. |
 * | `meet`      | The other side of a bidirectional search holds this node's state too. |
 * | `goal`      | The node passed the goal test. An engine that `improves` goes on from there. |
 */
export interface SearchEvent<S, M> extends SearchNode<S> {
  /** What happened. Later releases may add types. */
  readonly type:
    | 'start'
    | 'expand'
    | 'generate'
    | 'improve'
    | 'reopen'
    | 'duplicate'
    | 'prune'
    | 'meet'
    | 'goal';
  /** On an event about a child of a forward search: the move from its parent. */
  readonly move?: M;
  /** On `prune`: this is no new child, but a node that the search held and now gives up. */
  readonly wasHeld?: true;
  /** In IDA*: the bound of the current pass. In a recursive engine: its limit here, if finite. */
  readonly bound?: number;
  /** On `start`, in an engine that searches in rounds: which this is, as in `a beam of width 4`. */
  readonly round?: string;
}
