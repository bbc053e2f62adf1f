import type { Cursor } from '../cursor.js';
import { No } from '../none.js';
import type { Counts } from '../run/counts.js';
import { badEstimate, isEstimate } from '../space/contract.js';
import type { Estimator } from '../space/estimator.js';
import { labelsOf } from '../space/replay.js';
import { PathFrame } from '../structures/path-frame.js';
import { neverPauses, type Context, type GoalNode, type NodeHolder } from './context.js';
import type { Walk } from './parts.js';
import type { PathRules } from './path-rules.js';

/**
 * The depth-first walk for the simplest case: moves cost 1, there is no observer, and the cursor leaves
 * out the duplicates itself. Its methods are small enough for V8 to inline into the engine's loop. With
 * `GuardedWalk` in its place, the benchmark `ida-star` takes 1.3 to 1.5 times as long.
 *
 * Invariant: the cursor stands at `top`, the end of the path. The current node is the child that
 * `move` leads to from there, or with `No.Move` the start. A frame off the path has no `next`.
 */
export class BareWalk implements Walk, GoalNode, NodeHolder {
  f = 0;
  protected move: number = No.Move;
  protected h = 0;
  /** The first move from the node that was visited last. */
  private first: number = No.Move;
  protected bound = 0;
  protected readonly root = new PathFrame(undefined);
  protected top = this.root;
  protected readonly cursor: Cursor<unknown, unknown>;
  protected readonly estimator: Estimator;
  protected readonly counts: Counts;
  private readonly prunesMoves: boolean;
  private readonly closest: number[] = [];
  protected closestH: number;

  constructor(
    protected readonly context: Context,
    protected readonly rules: PathRules,
  ) {
    this.cursor = rules.cursor;
    this.estimator = rules.estimator;
    this.prunesMoves = rules.prunesMoves;
    this.counts = context.counts;
    this.f = this.closestH = this.root.h = this.estimator.estimate();
    this.noteRecord(this.root);
    if (this.f === Infinity) context.noteDeadEnd();
  }

  restart(bound: number): void {
    for (; this.top !== this.root; this.up()) this.top.next = No.Move;
    // Stored as an integer where it is one, which keeps V8's arithmetic off floating point.
    this.bound = (bound | 0) === bound ? bound | 0 : bound;
    this.move = this.root.next = No.Move;
    this.f = this.root.h;
  }

  next(): boolean {
    const { cursor } = this;
    let { top } = this;
    let move = top.next;
    if (move === No.Move) {
      do {
        if (top.above === undefined) return this.afterLast() === true;
        top = top.above;
        cursor.undo(top.move);
        move = top.next;
      } while (move === No.Move);
      this.top = top;
    }
    this.move = move;
    // Asking for the next move now lets the processor work on it alongside the estimate.
    top.next = cursor.next(move) | 0;
    this.counts.generated++;
    const g = (top.depth + 1) | 0;
    this.f = g + (this.h = this.estimator.peek(move, top.h, this.bound - g));
    return true;
  }

  /** Called when the start has no child left. It returns whether the pass goes on. */
  protected afterLast(): boolean {
    this.top = this.root;
    return false;
  }

  protected up(): PathFrame {
    const top = (this.top = this.top.above!);
    this.cursor.undo(top.move);
    return top;
  }

  visit(): void {
    const { cursor, move } = this;
    // `expand` could ask for the first move, but the processor would then have to wait for it.
    if (move === No.Move) this.first = cursor.first();
    else {
      cursor.apply(move);
      this.first =
        (this.prunesMoves === true ? cursor.firstPruned!(move) : cursor.firstOnward!(move)) | 0;
      this.extendPath();
    }
  }

  protected extendPath(): void {
    const { top, h } = this;
    top.move = this.move;
    const end = (this.top = top.below!);
    end.h = h;
    end.onClosest = false;
    if (end.below === undefined || !(h >= this.closestH)) this.noteRecord(end);
  }

  isGoal(): boolean {
    return this.cursor.isGoal();
  }

  expand(): void {
    if (this.counts.expanded++ >= this.counts.pauseAt) throw neverPauses(this.context);
    this.top.next = this.first;
  }

  /** Updates the counts if the path is the longest so far, and saves it if its end has the least h. */
  private noteRecord(top: PathFrame): void {
    if (top.below === undefined) {
      this.counts.store();
      this.counts.noteDepth(top.depth);
      this.counts.noteFrontier(top.depth + 1);
      top.below = new PathFrame(top);
    }
    if (!isEstimate(top.h)) throw badEstimate(top.h, this.cursor.state());
    if (top.h >= this.closestH) return;
    top.saveAsClosest(this.closest);
    this.closestH = top.h;
  }

  solution(goesOn?: boolean): unknown[] {
    this.top.saveAsClosest(this.closest);
    return labelsOf(this.rules.spaceToRead(goesOn), this.closest);
  }

  movesToClosest(): unknown[] {
    return labelsOf(this.rules.space, this.closest);
  }

  waiting(): never[] {
    return [];
  }
}
