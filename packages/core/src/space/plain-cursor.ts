import type { Cursor } from '../cursor.js';
import { No } from '../none.js';
import type { SearchProblem } from '../problem.js';
import { childOf, movesOf } from './contract.js';
import { UNKNOWN, type StateIndex } from './state-index.js';
import { WatchedState } from './watched-state.js';

/** A rule that changes its state usually does so at once, so the first few expansions are audited. */
const WATCHED_POSITIONS = 8;

/**
 * A plain problem as a cursor, so that engines know only one interface. A move's number is its place
 * in the list of moves, and a state packs into its number in the index. Only packing adds to the
 * index, so IDA*, which never packs, holds nothing but its path.
 */
export class PlainCursor<S, M> implements Cursor<S, M> {
  readonly words = 1;
  /** The index numbers states densely, though nobody knows how many there will be. */
  readonly ranks = Infinity;
  private current: S;
  /** The number of the current state, if it was unpacked. */
  private number = UNKNOWN;
  private moves: readonly M[] = [];
  /** The latest child, kept because an engine asks several things about it in a row. */
  private child: S;
  private childMove = No.Move;
  private watchesLeft = WATCHED_POSITIONS;
  private watch: WatchedState<S> | undefined = undefined;
  private readonly earlierStates: S[] = [];
  private readonly earlierMoves: (readonly M[])[] = [];

  constructor(
    private readonly problem: SearchProblem<S, M>,
    readonly index: StateIndex<S>,
  ) {
    this.current = this.child = problem.start;
  }

  load(state: S): void {
    this.current = state;
    this.number = UNKNOWN;
    if (this.watch !== undefined) this.endWatch();
    this.childMove = No.Move;
  }

  state(): S {
    return this.current;
  }

  childState(move: number): S {
    if (move !== this.childMove) {
      if (this.watchesLeft > 0) this.child = this.watchedChild(move);
      else this.child = childOf(this.problem, this.current, this.moves[move]);
      this.childMove = move;
    }
    return this.child;
  }

  isGoal(): boolean {
    return this.problem.isGoal(this.current);
  }

  first(): number {
    if (this.number !== UNKNOWN) this.index.noteExpanded(this.number);
    this.moves = this.watchesLeft > 0 ? this.watchedMoves() : movesOf(this.problem, this.current);
    return this.moves.length > 0 ? 0 : No.Move;
  }

  next(move: number): number {
    return move + 1 < this.moves.length ? move + 1 : No.Move;
  }

  label(move: number): M {
    return this.moves[move];
  }

  cost(move: number): number {
    return this.problem.cost!(this.current, this.moves[move]);
  }

  apply(move: number): void {
    const child = this.childState(move);
    this.earlierStates.push(this.current);
    this.earlierMoves.push(this.moves);
    this.load(child);
  }

  undo(): void {
    this.load(this.earlierStates.pop()!);
    this.moves = this.earlierMoves.pop()!;
  }

  pack(packed: Int32Array): void {
    packed[0] = this.index.add(this.current);
  }

  unpack(packed: Int32Array): void {
    this.load(this.index.state(packed[0]));
    this.number = packed[0];
  }

  repack(move: number, packed: Int32Array): void {
    packed[0] = this.index.add(this.childState(move));
  }

  private watchedChild(move: number): S {
    const watch = (this.watch ??= new WatchedState(this.problem, this.current));
    watch.verify('cost, key or the heuristic');
    const child = watch.after('apply', childOf(this.problem, this.current, this.moves[move]));
    watch.verifyKey();
    return child;
  }

  private watchedMoves(): readonly M[] {
    const watch = (this.watch ??= new WatchedState(this.problem, this.current));
    return watch.after('moves', movesOf(this.problem, this.current));
  }

  private endWatch(): void {
    this.watch = undefined;
    this.watchesLeft--;
  }

  rank(packed: Int32Array): number {
    return packed[0];
  }
}
