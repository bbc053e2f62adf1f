import { No } from '../none.js';
import { costOverflow } from '../space/contract.js';
import type { PathFrame } from '../structures/path-frame.js';
import { neverPauses, type Context } from './context.js';
import { PathRules } from './path-rules.js';
import { PathTrace } from './path-trace.js';
import { BareWalk } from './walk.js';

/** The fastest walk that follows all of this search's rules. */
export function walkFor(context: Context): BareWalk {
  const rules = new PathRules(context);
  return canBeBare(context, rules) ? new BareWalk(context, rules) : new GuardedWalk(context, rules);
}

export const canBeBare = (context: Context, rules: PathRules): boolean =>
  rules.listsOnlyChildren &&
  !rules.space.weighted &&
  context.rules.goalTest === 'expand' &&
  !context.observer &&
  !context.distrustsEstimates;

/** Adds to the bare walk costs, the check for states on the path, the early goal test and events. */
export class GuardedWalk extends BareWalk {
  private readonly trace: PathTrace<unknown, unknown> | undefined;
  private readonly countsMoves: boolean;
  private readonly testsOnGenerate: boolean;
  /**
   * If the cursor leaves out the step straight back, every other child counts as generated, whether
   * or not it is on the path. Then only a child that matters to the pass needs that check, which
   * packs it. It makes the example in the benchmark `pancakes` many times as fast.
   */
  private readonly countsEveryChild: boolean;
  /** A child is sought on the path before its f is known or after, or not at all if no path is kept. */
  private readonly checksFirst: boolean;
  private readonly checksLast: boolean;
  /** The least f above the bound in this pass. A child with no lower f changes nothing. */
  private leastCutOff = Infinity;
  /** False if the current child was not sought on the path, so that `visit` has yet to pack it. */
  private isChecked = true;
  private g = 0;
  private isUnvisited = false;

  constructor(context: Context, rules: PathRules) {
    super(context, rules);
    this.trace = context.observer && new PathTrace(rules.space, context.observer);
    this.countsMoves = context.description.guarantee === 'fewest-moves';
    this.testsOnGenerate = context.rules.goalTest === 'generate';
    const { inverse, firstOnward } = this.cursor;
    this.countsEveryChild =
      !!rules.states && context.rules.duplicates === 'path' && !!(inverse ?? firstOnward);
    this.checksLast = this.countsEveryChild && !this.trace;
    this.checksFirst = !!rules.states && !this.checksLast;
  }

  override restart(bound: number): void {
    super.restart(bound);
    this.isUnvisited = false;
    this.leastCutOff = Infinity;
    this.trace?.start(this.root, bound);
  }

  override next(): boolean {
    if (this.isUnvisited) this.cutOff();
    for (let { top } = this; ;) {
      const move = top.next;
      if (move !== No.Move) {
        top.next = this.cursor.next(move);
        if (move !== top.back && this.offers(top, move)) {
          this.counts.generated++;
          return (this.isUnvisited = true);
        }
      } else if (top.above === undefined) return this.afterLast();
      else top = this.up();
    }
  }

  /** Makes the child the current node, unless the rule for duplicates drops it. */
  private offers(top: PathFrame, move: number): boolean {
    if (this.checksFirst === true && this.isOnPath(top, move)) return false;
    this.evaluate(top, move);
    if (this.checksLast === false) return true;
    this.isChecked = this.f < this.leastCutOff;
    if (this.isChecked === false) return true;
    if (this.isOnPath(top, move)) return false;
    if (this.f > this.bound) this.leastCutOff = this.f;
    return true;
  }

  private isOnPath(top: PathFrame, move: number): boolean {
    const seenAt = this.rules.duplicateOf(move, top.depth);
    if (seenAt === No.Depth) return false;
    if (seenAt === top.depth - 1) {
      if (!this.countsEveryChild) return true;
      this.counts.generated++;
    }
    this.trace?.duplicate(top, move, this.gAfter(move), seenAt);
    return true;
  }

  private evaluate(top: PathFrame, move: number): void {
    const { space } = this.rules;
    this.move = move;
    const g = (this.g = this.gAfter(move));
    const h = (this.h = this.estimator.peek(move, top.h, this.bound - g));
    this.f = g + h;
    if (this.f === Infinity) {
      if (h !== Infinity) throw costOverflow(space.childState(move));
      this.context.noteDeadEnd();
    }
    // A goal that is tested on generation is taken, whatever its f.
    if (this.testsOnGenerate && this.f > this.bound && space.childIsGoal(move)) this.f = this.bound;
  }

  private gAfter(move: number): number {
    const cost = this.rules.space.cost(move);
    return this.top.g + (this.countsMoves ? 1 : cost);
  }

  private cutOff(): void {
    const { top, move, g } = this;
    this.isUnvisited = false;
    // The search may have cut the estimate short, but an observer is shown all of it.
    this.trace?.child('prune', top, move, g, this.estimator.peek(move, top.h, Infinity));
  }

  protected override up(): PathFrame {
    this.rules.states?.pop();
    return super.up();
  }

  override visit(): void {
    if (this.move === No.Move) return;
    this.isUnvisited = false;
    this.trace?.child('generate', this.top, this.move, this.g, this.h);
    if (this.isChecked) this.rules.states?.push();
    else this.rules.states!.pushChild(this.move);
    this.top.below!.g = this.g;
    this.cursor.apply(this.move);
    this.extendPath();
  }

  override expand(): void {
    const { top, move, rules } = this;
    if (this.counts.expanded++ >= this.counts.pauseAt) throw neverPauses(this.context);
    this.trace?.here('expand', top);
    top.back = rules.backAfter(move);
    top.next = rules.firstAfter(move);
  }

  override solution(goesOn?: boolean): unknown[] {
    this.trace?.here('goal', this.top);
    return super.solution(goesOn);
  }
}
