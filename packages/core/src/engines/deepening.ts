import { InputError } from '../errors.js';
import { No } from '../none.js';
import type { SearchOptions } from '../options.js';
import type { SearchProblem } from '../problem.js';
import { PathTrace } from '../run/path-trace.js';
import { PathSearch, UNSOLVABLE, type Ending } from '../run/search.js';
import { badEstimate, isEstimate } from '../space/contract.js';
import { estimatorFor, type Estimator } from '../space/estimator.js';
import { inMoveOrder } from '../space/move-order.js';
import { labelsOf } from '../space/replay.js';
import { Space } from '../space/space.js';
import { keepsSolvabilityTest } from '../space/spreading.js';
import { PathFrame } from '../structures/path-frame.js';
import { PathSet } from '../structures/path-set.js';

/** Bounded depth-first passes over one cursor. Recursion would overflow, so the stack is explicit. */
export class DeepeningSearch<S, M> extends PathSearch<S, M> {
  private readonly space: Space<S, M>;
  private readonly estimator: Estimator;
  private readonly path: PathSet | undefined;
  private readonly trace: PathTrace<S, M> | undefined;
  private readonly duplicates: 'none' | 'parent' | 'path';
  private readonly testsOnGenerate: boolean;
  private readonly countsMoves: boolean;
  /** Whether the loop has anything to do beyond bare IDA*. One test of this costs less than many. */
  private readonly hasExtras: boolean;

  private readonly root = new PathFrame(undefined);
  /** The end of the path, where the cursor stands. */
  private frame = this.root;
  private bound = 0;
  /** The lowest f beyond the bound seen in this pass. */
  private nextBound = Infinity;
  private readonly closest: number[] = [];
  private closestH = Infinity;

  constructor(
    problem: SearchProblem<S, M>,
    options: SearchOptions<S, M>,
    aim: 'least-cost' | 'fewest-moves',
  ) {
    const { heuristic, observer, moveOrder, ties, duplicates, goalTest } = options;
    super(problem, options, goalTest === 'generate' && aim === 'least-cost' ? 'none' : aim);
    if (duplicates === 'generated' || duplicates === 'expanded' || duplicates === 'reopen') {
      throw new InputError(
        `An iterative-deepening search remembers only its path, so duplicates cannot be "${duplicates}". ` +
          'Choose none, parent or path.',
      );
    }
    this.space = Space.open(inMoveOrder(problem, moveOrder, ties === 'alphabetical'), heuristic);
    this.estimator = estimatorFor(this.space, problem, heuristic);
    const { waivesPathCheck, inverse, firstOnward } = this.space.cursor;
    const waived = waivesPathCheck && keepsSolvabilityTest(problem);
    this.duplicates = duplicates ?? (waived ? 'parent' : 'path');
    const knowsWayBack = inverse !== undefined || firstOnward !== undefined;
    const comparesStates =
      this.duplicates === 'path' || (this.duplicates === 'parent' && !knowsWayBack);
    this.path = comparesStates ? new PathSet() : undefined;
    this.trace = observer && new PathTrace(this.space, observer);
    this.testsOnGenerate = goalTest === 'generate';
    this.countsMoves = aim === 'fewest-moves' && this.space.weighted;
    const isBare = firstOnward !== undefined && this.duplicates === 'parent';
    this.hasExtras = !isBare || this.space.weighted || this.testsOnGenerate || !!observer;
  }

  protected open(): Ending<S, M> | undefined {
    const { root, space, path } = this;
    space.cursor.load(this.problem.start);
    path?.find(space.identity());
    path?.push();
    this.deepen(root);
    root.h = this.estimator.estimate();
    this.noteClosest(root);
    return this.beginPass(root.h);
  }

  private beginPass(bound: number): Ending<S, M> | undefined {
    // A pass that cut nothing off has seen every path there is.
    if (bound === Infinity) return UNSOLVABLE;
    // Stored as an integer where it is one, which keeps V8's comparisons off floating point.
    this.bound = (bound | 0) === bound ? bound | 0 : bound;
    this.nextBound = Infinity;
    if (!this.countsMoves) this.lowerBound = bound;
    this.trace?.start(this.root, bound);
    return undefined;
  }

  protected advance(budget: number): Ending<S, M> | undefined {
    const { counts, space } = this;
    const until = counts.expanded + budget;
    for (;;) {
      // The cursor has just arrived at a state within the bound.
      const { frame } = this;
      if (frame.below === undefined) this.deepen(frame);
      if (!(frame.h >= this.closestH)) this.noteClosest(frame);
      if (space.cursor.isGoal()) return this.reached(frame);
      if (counts.expanded === until) return undefined;
      this.descend(this.firstMove(frame), (until - counts.expanded) | 0);
      if (this.frame === this.root) return this.beginPass(this.nextBound);
    }
  }

  /**
   * Expands states depth first until it arrives at one that `advance` must look at, or is back at
   * the root with the pass over. With the rare cases left out, V8 compiles this loop far better.
   */
  private descend(firstMove: number, budget: number): void {
    const { estimator, counts, bound, closestH } = this;
    const { cursor } = this.space;
    const hasExtras = this.hasExtras === true;
    let { frame } = this;
    let next = firstMove | 0;
    let expanded = 1;
    let generated = 0;

    for (;;) {
      if (next === No.Move) {
        // This state has no more children: back up to its parent.
        if (frame.above === undefined) break;
        frame = frame.above;
        next = frame.next;
        cursor.undo(frame.move);
        if (hasExtras) this.path?.pop();
        continue;
      }
      // Asked for early, so that the processor has it by the time it learns this child's fate.
      const move = next;
      next = cursor.next(move) | 0;
      if (hasExtras && this.isDuplicate(frame, move)) continue;

      generated++;
      const g = frame.g + (hasExtras ? this.stepCost(move) : 1);
      const h = estimator.peek(move, frame.h, bound - g);
      if (g + h > bound && !(hasExtras && this.keepsCutOff(frame, move, g))) {
        if (g + h < this.nextBound) this.nextBound = g + h;
        continue;
      }

      // The child is within the bound: go down to it.
      if (hasExtras) this.noteDescent(frame, move, g, h);
      cursor.apply(move);
      frame.move = move;
      frame.next = next;
      frame = frame.below!;
      frame.g = g;
      frame.h = h;
      frame.onClosest = false;
      const isRecord = frame.below === undefined || !(h >= closestH);
      if (expanded === budget || isRecord || cursor.isGoal()) break;
      expanded++;
      next = (hasExtras ? this.firstMove(frame) : cursor.firstOnward!(move)) | 0;
    }
    counts.expanded += expanded;
    counts.generated += generated;
    this.frame = frame;
  }

  private firstMove(frame: PathFrame): number {
    const { cursor } = this.space;
    const { above } = frame;
    this.trace?.here('expand', frame);
    if (above === undefined || this.duplicates === 'none') return cursor.first();
    if (cursor.firstOnward !== undefined) return cursor.firstOnward(above.move);
    if (cursor.inverse !== undefined) frame.back = cursor.inverse(above.move);
    return cursor.first();
  }

  /** Whether a child beyond the bound is accepted after all, as a goal tested on generation. */
  private keepsCutOff(frame: PathFrame, move: number, g: number): boolean {
    if (this.testsOnGenerate && this.space.childIsGoal(move)) return true;
    // The search may have cut the estimate short, but an observer is shown all of it.
    this.trace?.child('prune', frame, move, g, this.estimator.peek(move, frame.h, Infinity));
    return false;
  }

  private noteDescent(frame: PathFrame, move: number, g: number, h: number): void {
    this.trace?.child('generate', frame, move, g, h);
    this.path?.push();
  }

  private stepCost(move: number): number {
    const cost = this.space.cost(move);
    return this.countsMoves ? 1 : cost;
  }

  private isDuplicate(frame: PathFrame, move: number): boolean {
    if (move === frame.back) return true;
    return this.path !== undefined && this.isOnPath(this.path, frame, move);
  }

  private isOnPath(path: PathSet, frame: PathFrame, move: number): boolean {
    const seenAt = path.find(this.space.childIdentity(move));
    if (seenAt === No.Depth) return false;
    // A step straight back is not counted, whether the cursor knew it for one or not.
    if (seenAt === frame.depth - 1) return true;
    if (this.duplicates !== 'path') return false;
    this.counts.generated++;
    this.trace?.duplicate(frame, move, frame.g + this.stepCost(move), seenAt);
    return true;
  }

  /** Counts a path longer than any before, and makes room for a longer one still. */
  private deepen(frame: PathFrame): void {
    this.counts.store();
    this.counts.noteDepth(frame.depth);
    this.counts.noteFrontier(frame.depth + 1);
    frame.below = new PathFrame(frame);
  }

  private noteClosest(frame: PathFrame): void {
    if (!isEstimate(frame.h)) throw badEstimate(frame.h, this.space.cursor.state());
    frame.saveAsClosest(this.closest);
    this.closestH = frame.h;
  }

  private reached(goal: PathFrame): Ending<S, M> {
    this.trace?.here('goal', goal);
    goal.saveAsClosest(this.closest);
    return this.solved(this.movesToClosest());
  }

  protected override movesToClosest(): M[] {
    return labelsOf(this.space, this.closest);
  }

  protected waiting(): never[] {
    return [];
  }
}
