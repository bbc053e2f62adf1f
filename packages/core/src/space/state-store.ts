import { No } from '../none.js';
import { PagedList } from '../run/paged-list.js';
import { TimeShare } from '../run/time-share.js';
import { Lineage, markOf, NO_MARK, type Step } from './lineage.js';

const enum Size {
  /** A store of no more states holds them all. */
  Many = 1 << 13,
  /** In a queue this long, states wait long enough for the collector to copy them. */
  LongQueue = 1 << 10,
}
/** About the share of a search's time that the collector takes if a long queue is held. */
const WORTH_REMAKING = 0.3;

/**
 * States by number. Objects that live long are dear to collect, so a large store holds few:
 *
 * - An expanded state is let go. If it is asked for after all it is made anew and held for good,
 *   which keeps the remaking within one more expansion for each state.
 * - Where states take turns in a long queue, as they do breadth first, they are not held while they
 *   wait either, unless the rules prove too slow at making them anew.
 *
 * Invariant: a state that is not held has a parent in the lineage.
 */
export class StateStore<S> {
  readonly lineage: Lineage<S>;
  private readonly states = new PagedList<S | undefined>();
  private expanded = 0;
  /** How many states in a row have been expanded in the order of their numbers. */
  private turns = 0;
  private dropsWaiting = false;
  private mayDropWaiting = true;
  private readonly remaking = new TimeShare(WORTH_REMAKING);

  constructor(numberOf: (state: S) => number) {
    this.lineage = new Lineage(this.states, numberOf);
  }

  get length(): number {
    return this.states.length;
  }

  hold(state: S): void {
    this.states.push(state);
  }

  /** Adds the state that the lineage's rules made from `parent` by the move at some place in its list. */
  addChild(state: S, parent: number, move: unknown, place: number): void {
    const mark = this.dropsWaiting === true ? this.markOrGiveUp(move, place) : NO_MARK;
    this.lineage.record(this.states.length, parent, mark);
    this.states.push(mark === NO_MARK ? state : undefined);
  }

  private markOrGiveUp(move: unknown, place: number): number {
    const mark = markOf(move, place);
    if (mark === NO_MARK) this.mayDropWaiting = false;
    return mark;
  }

  /** Lets go of the state that was expanded before this one. */
  noteExpansion(number: number): void {
    const { states, expanded } = this;
    const isLarge = states.length > Size.Many;
    // V8 must compile again when a branch is first taken, so the same steps run at any size.
    const held = states.get(expanded);
    states.set(expanded, this.lineage.parentOf(expanded) !== No.Node && isLarge ? undefined : held);
    this.expanded = number;
    this.turns = number === expanded + 1 ? this.turns + 1 : 0;
    const isQueueLong = Math.min(this.turns, states.length - number) > Size.LongQueue;
    this.dropsWaiting = this.mayDropWaiting && isQueueLong && isLarge;
  }

  held(number: number): S | undefined {
    return this.states.get(number);
  }

  get(number: number): S {
    const state = this.states.get(number);
    return state !== undefined ? state : this.remake(number);
  }

  private remake(number: number): S {
    if (number !== this.expanded + 1 || !this.mayDropWaiting) return this.remakeForGood(number);
    this.remaking.begin();
    const { state } = this.lineage.remake(number, false);
    if (this.remaking.endsOverShare()) this.mayDropWaiting = false;
    return state;
  }

  private remakeForGood(number: number): S {
    const { states, lineage } = this;
    let step: Step<S> | undefined = lineage.remake(number, true);
    for (; step !== undefined && states.get(step.number) === undefined; step = step.above) {
      states.set(step.number, step.state);
      lineage.record(step.number, No.Node, NO_MARK);
    }
    return states.get(number)!;
  }
}
