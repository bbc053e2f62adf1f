/** What {@link Cursor.first}, {@link Cursor.next} and {@link Cursor.inverse} return for "no move". */
export const NO_MOVE = -1;

/**
 * A position that changes in place: the fast form of a {@link SearchProblem}. It must list the same
 * moves in the same order and agree on costs and goals.
 *
 * A cursor numbers its moves as it likes, from 0 to 2^29 - 1. A move number is only ever used at the
 * position that listed it, except by `undo`, `inverse`, `firstOnward` and `firstPruned`, which get it
 * at the position that it led to.
 */
export interface Cursor<S, M> {
  /** Goes to a state. */
  load(state: S): void;
  /** The position as a state that later moves leave alone. */
  state(): S;
  /** Whether the position is a goal. */
  isGoal(): boolean;

  /** The first legal move, or {@link NO_MOVE}. */
  first(): number;
  /** The legal move after this one, or {@link NO_MOVE}. */
  next(move: number): number;
  /** The move as the problem names it. */
  label(move: number): M;
  /** What the move costs. Needed if, and only if, the problem has `cost`. */
  cost?(move: number): number;
  /** Makes a move. */
  apply(move: number): void;
  /** Takes back the latest move not yet taken back, whether or not a legal move would do that. */
  undo(move: number): void;
  /** The legal move that leads straight back after `move`, or {@link NO_MOVE}. Engines skip it. */
  inverse?(move: number): number;
  /**
   * A faster way than `inverse` to the same end: like `first`, just after `move`, but neither it nor
   * the calls of `next` that follow give the move straight back. Keep which that is in their numbers.
   */
  firstOnward?(move: number): number;
  /**
   * Move pruning: like `firstOnward`, but it may leave out any move that ends a redundant sequence,
   * one for which an earlier sequence (by length, then move order) has the same effect, costs no more
   * and is legal wherever it is. Keep what is known of the sequence in the move numbers; `first`
   * begins a new one. Only engines that keep no table of states and try moves in order ask for it.
   */
  firstPruned?(move: number): number;

  /** How many 32-bit words a packed position takes. */
  readonly words: number;
  /**
   * Writes all the words of the position. Two positions pack alike only if they are the same, and
   * a position packs alike in all of a problem's cursors.
   */
  pack(packed: Int32Array): void;
  /** Goes to a packed position. */
  unpack(packed: Int32Array): void;
  /** Given this position packed, rewrites it as the child's: a short cut for apply, pack, undo. */
  repack?(move: number, packed: Int32Array): void;
  /** How many ranks there are, if positions can be numbered densely. */
  readonly ranks?: number;
  /** A packed position's own number, from 0 to `ranks - 1`. An array look-up then replaces hashing. */
  rank?(packed: Int32Array): number;

  /** The heuristic's value here. Give it, with `peek`, only for a heuristic that you recognise. */
  estimate?(): number;
  /**
   * The heuristic's value at a child, worked out from `h`, its value here, without moving. Once the
   * value is known to exceed `budget`, any number between the two will do.
   */
  peek?(move: number, h: number, budget: number): number;

  /** For a problem with `predecessors`: a cursor that packs alike and whose moves lead to them. */
  reversed?(): Cursor<S, unknown>;
  /**
   * Lets IDA* do without its check for states already on the path. That is safe only if every cost
   * is above 0 and `isSolvable` is true for solvable states alone.
   */
  readonly waivesPathCheck?: boolean;
}
