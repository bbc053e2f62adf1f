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
  private g = 0;
  private isUnvisited = false;

  constructor(context: Context, rules: PathRules) {
    super(context, rules);
    this.trace = context.observer && new PathTrace(rules.space, context.observer);
    this.countsMoves = context.description.guarantee === 'fewest-moves';
    this.testsOnGenerate = context.rules.goalTest === 'generate';
  }

  override restart(bound: number): void {
    super.restart(bound);
    this.isUnvisited = false;
    this.trace?.start(this.root, bound);
  }

  override next(): boolean {
    if (this.isUnvisited) this.cutOff();
    for (let { top } = this; ;) {
      const move = top.next;
      if (move !== No.Move) {
        top.next = this.cursor.next(move);
        if (move !== top.back && !this.isOnPath(top, move)) return this.offer(top, move);
      } else if (top.above === undefined) return this.afterLast();
      else top = this.up();
    }
  }

  private isOnPath(top: PathFrame, move: number): boolean {
    const seenAt = this.rules.duplicateOf(move, top.depth);
    if (seenAt === No.Depth) return false;
    if (seenAt !== top.depth - 1) this.trace?.duplicate(top, move, this.gAfter(move), seenAt);
    return true;
  }

  private offer(top: PathFrame, move: number): boolean {
    const { space } = this.rules;
    this.counts.generated++;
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
    return (this.isUnvisited = true);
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
    this.rules.states?.push();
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

  override solution(): unknown[] {
    this.trace?.here('goal', this.top);
    return super.solution();
  }
}
