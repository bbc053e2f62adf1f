import { NO_MOVE } from '../cursor.js';
import { InputError } from '../errors.js';
import type { SearchOptions } from '../options.js';
import type { SearchProblem } from '../problem.js';
import { PathTrace } from '../run/path-trace.js';
import { PathSearch, UNSOLVABLE, type Ending } from '../run/search.js';
import { badEstimate, isEstimate } from '../space/contract.js';
import { estimatorFor, type Estimator } from '../space/estimator.js';
import { inMoveOrder } from '../space/move-order.js';
import { labelsOf } from '../space/replay.js';
import { Space } from '../space/space.js';
import { NOT_ON_PATH, PathSet } from '../structures/path-set.js';

/** Bounded depth-first passes over one cursor. Recursion would overflow, so the stack is explicit. */
export class DeepeningSearch<S, M> extends PathSearch<S, M> {
  private readonly space: Space<S, M>;
  private readonly estimator: Estimator;
  private readonly path: PathSet | undefined;
  private readonly trace: PathTrace<S, M> | undefined;
  private readonly duplicates: 'none' | 'parent' | 'path';
  private readonly testsOnGenerate: boolean;
  private readonly countsMoves: boolean;

  // By depth, for the states on the path: g, h, the move taken and the move that steps back.
  private readonly gs = [0];
  private readonly hs = [0];
  private readonly moves = [NO_MOVE];
  private readonly backs = [NO_MOVE];
  private depth = 0;
  private bound = 0;
  /** The lowest f beyond the bound seen in this pass. */
  private nextBound = Infinity;

  private readonly closest: number[] = [];
  private closestH = Infinity;
  /** How many of the first moves of `closest` are still on the path, and need no copying. */
  private shared = 0;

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
    const waived = waivesPathCheck && problem.isSolvable !== undefined;
    this.duplicates = duplicates ?? (waived ? 'parent' : 'path');
    const comparesStates = this.duplicates === 'path' || (this.duplicates === 'parent' && !inverse);
    this.path = comparesStates ? new PathSet() : undefined;
    this.trace = observer && new PathTrace(this.space, observer);
    this.testsOnGenerate = goalTest === 'generate';
    this.countsMoves = aim === 'fewest-moves' && this.space.weighted;
  }

  protected open(): Ending<S, M> | undefined {
    this.space.cursor.load(this.problem.start);
    this.path?.find(this.space.identity());
    this.path?.push();
    this.hold(0);
    const h = (this.hs[0] = this.estimator.estimate());
    this.noteClosest(0, h);
    return this.beginPass(h) ? undefined : UNSOLVABLE;
  }

  /** False if nothing was cut off by the last bound, which proves that there is no path. */
  private beginPass(bound: number): boolean {
    if (bound === Infinity) return false;
    this.bound = bound;
    this.nextBound = Infinity;
    if (!this.countsMoves) this.lowerBound = bound;
    this.trace?.start(this.hs[0], bound);
    return true;
  }

  protected advance(budget: number): Ending<S, M> | undefined {
    const { space, estimator, path, trace, counts, gs, hs, moves, backs } = this;
    const { cursor } = space;
    const skipsBack = cursor.inverse !== undefined && this.duplicates !== 'none';
    let { depth, bound } = this;
    let g = gs[depth];
    let h = hs[depth];
    let back = backs[depth];

    for (;;) {
      // The cursor has just arrived at a state within the bound.
      if (cursor.isGoal()) return this.reached(depth);
      this.depth = depth;
      if (budget-- === 0) return undefined;
      counts.expanded++;
      trace?.here('expand', depth, g, h);

      // Find the next child within the bound, backing up whenever a state has no more.
      let move = cursor.first();
      for (; ; move = cursor.next(move)) {
        if (move === NO_MOVE) {
          if (depth === 0) break;
          move = moves[--depth];
          cursor.undo(move);
          path?.pop();
          g = gs[depth];
          h = hs[depth];
          back = backs[depth];
          if (depth < this.shared) this.shared = depth;
          continue;
        }
        if (move === back || (path && this.isDuplicate(path, move, depth))) continue;

        counts.generated++;
        const childG = g + this.stepCost(move);
        const childH = estimator.peek(move, h, bound - childG);
        const f = childG + childH;
        if (f > bound && !(this.testsOnGenerate && space.childIsGoal(move))) {
          if (f < this.nextBound) this.nextBound = f;
          trace?.child('prune', move, depth, childG, childH);
          continue;
        }
        g = childG;
        h = childH;
        break;
      }

      if (move === NO_MOVE) {
        if (!this.beginPass(this.nextBound)) return UNSOLVABLE;
        bound = this.bound;
        continue;
      }
      if (depth === counts.maxDepth) this.hold(depth + 1);
      trace?.child('generate', move, depth, g, h);
      cursor.apply(move);
      path?.push();
      moves[depth++] = move;
      gs[depth] = g;
      hs[depth] = h;
      backs[depth] = back = skipsBack ? cursor.inverse!(move) : NO_MOVE;
      if (!(h >= this.closestH)) this.noteClosest(depth, h);
    }
  }

  private stepCost(move: number): number {
    const cost = this.space.cost(move);
    return this.countsMoves ? 1 : cost;
  }

  private isDuplicate(path: PathSet, move: number, depth: number): boolean {
    const seenAt = path.find(this.space.childIdentity(move));
    if (seenAt === NOT_ON_PATH) return false;
    // A step straight back is not counted, whether the cursor knew it for one or not.
    if (seenAt === depth - 1) return true;
    if (this.duplicates !== 'path') return false;
    this.counts.generated++;
    this.trace?.duplicate(move, depth, this.gs[depth] + this.stepCost(move), seenAt, this.hs[seenAt]);
    return true;
  }

  /** Counts a path longer than any before. */
  private hold(depth: number): void {
    this.counts.store();
    this.counts.noteDepth(depth);
    this.counts.noteFrontier(depth + 1);
  }

  private noteClosest(depth: number, h: number): void {
    if (!isEstimate(h)) throw badEstimate(h, this.space.cursor.state());
    this.closest.length = this.shared;
    while (this.shared < depth) this.closest.push(this.moves[this.shared++]);
    this.closestH = h;
  }

  private reached(depth: number): Ending<S, M> {
    this.trace?.here('goal', depth, this.gs[depth], this.hs[depth]);
    return this.solved(labelsOf(this.space, this.moves.slice(0, depth)));
  }

  protected override movesToClosest(): M[] {
    return labelsOf(this.space, this.closest);
  }

  protected waiting(): never[] {
    return [];
  }
}
