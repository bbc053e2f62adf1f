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
    const { waivesPathCheck, inverse } = this.space.cursor;
    const waived = waivesPathCheck && keepsSolvabilityTest(problem);
    this.duplicates = duplicates ?? (waived ? 'parent' : 'path');
    const comparesStates = this.duplicates === 'path' || (this.duplicates === 'parent' && !inverse);
    this.path = comparesStates ? new PathSet() : undefined;
    this.trace = observer && new PathTrace(this.space, observer);
    this.testsOnGenerate = goalTest === 'generate';
    this.countsMoves = aim === 'fewest-moves' && this.space.weighted;
  }

  protected open(): Ending<S, M> | undefined {
    const { root, space, path, counts } = this;
    space.cursor.load(this.problem.start);
    path?.find(space.identity());
    path?.push();
    counts.store();
    counts.noteFrontier(1);
    root.h = this.estimator.estimate();
    this.noteClosest(root);
    return this.beginPass(root.h);
  }

  private beginPass(bound: number): Ending<S, M> | undefined {
    // A pass that cut nothing off has seen every path there is.
    if (bound === Infinity) return UNSOLVABLE;
    this.frame = this.root;
    // Stored as an integer where it is one, which keeps V8's comparisons off floating point.
    this.bound = (bound | 0) === bound ? bound | 0 : bound;
    this.nextBound = Infinity;
    if (!this.countsMoves) this.lowerBound = bound;
    this.trace?.start(this.root, bound);
    return undefined;
  }

  protected advance(budget: number): Ending<S, M> | undefined {
    const { space, estimator, path, trace, counts, bound } = this;
    const { cursor } = space;
    const weighted = space.weighted === true;
    const testsOnGenerate = this.testsOnGenerate === true;
    const skipsBack = cursor.inverse !== undefined && this.duplicates !== 'none';
    let { frame } = this;

    for (;;) {
      // The cursor has just arrived at a state within the bound.
      if (cursor.isGoal()) return this.reached(frame);
      if (budget-- === 0) break;
      counts.expanded++;
      if (trace !== undefined) trace.here('expand', frame);

      // Go down to the next child within the bound, backing up whenever a state has no more.
      for (let move = cursor.first(); ; move = cursor.next(move)) {
        if (move === No.Move) {
          if (frame.above === undefined) return this.beginPass(this.nextBound);
          frame = frame.above;
          cursor.undo((move = frame.move));
          if (path !== undefined) path.pop();
          continue;
        }
        if (move === frame.back) continue;
        if (path !== undefined && this.isDuplicate(path, frame, move)) continue;

        counts.generated++;
        const g = frame.g + (weighted ? this.stepCost(move) : 1);
        const h = estimator.peek(move, frame.h, bound - g);
        if (g + h > bound && !(testsOnGenerate && space.childIsGoal(move))) {
          if (g + h < this.nextBound) this.nextBound = g + h;
          if (trace !== undefined) this.tracePrune(frame, move, g);
          continue;
        }

        const child = frame.below ?? this.deepen(frame);
        if (trace !== undefined) trace.child('generate', frame, move, g, h);
        if (path !== undefined) path.push();
        cursor.apply((frame.move = move));
        frame = child;
        frame.g = g;
        frame.h = h;
        frame.back = skipsBack ? cursor.inverse!(move) : No.Move;
        frame.onClosest = false;
        if (!(h >= this.closestH)) this.noteClosest(frame);
        break;
      }
    }
    this.frame = frame;
    return undefined;
  }

  /** The search may have cut the estimate short, but an observer is shown all of it. */
  private tracePrune(frame: PathFrame, move: number, g: number): void {
    this.trace!.child('prune', frame, move, g, this.estimator.peek(move, frame.h, Infinity));
  }

  private stepCost(move: number): number {
    const cost = this.space.cost(move);
    return this.countsMoves ? 1 : cost;
  }

  private isDuplicate(path: PathSet, frame: PathFrame, move: number): boolean {
    const seenAt = path.find(this.space.childIdentity(move));
    if (seenAt === No.Depth) return false;
    // A step straight back is not counted, whether the cursor knew it for one or not.
    if (seenAt === frame.depth - 1) return true;
    if (this.duplicates !== 'path') return false;
    this.counts.generated++;
    this.trace?.duplicate(frame, move, frame.g + this.stepCost(move), seenAt);
    return true;
  }

  /** Makes room for a path longer than any before. */
  private deepen(frame: PathFrame): PathFrame {
    this.counts.store();
    this.counts.noteDepth(frame.depth + 1);
    this.counts.noteFrontier(frame.depth + 2);
    return (frame.below = new PathFrame(frame));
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
