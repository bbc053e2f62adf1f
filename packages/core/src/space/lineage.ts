import { ProblemError, show } from '../errors.js';
import { No } from '../none.js';
import type { SearchProblem } from '../problem.js';
import { allocate } from '../run/memory.js';
import { hashShallow, NotComparable } from './by-value.js';
import { childOf, movesOf } from './contract.js';

/** A move's place in its list, plus 1, takes the low bits of a mark, and its hash the rest. */
const enum Place {
  Bits = 10,
  Mask = (1 << Bits) - 1,
}

const enum Page {
  Bits = 9,
  Size = 1 << Bits,
  Mask = Size - 1,
}

export const NO_MARK = 0;

/** What finds a move again without trying them all. The hash shows if the list has changed. */
export function markOf(move: unknown, place: number): number {
  try {
    return place < Place.Mask ? (hashShallow(move) << Place.Bits) | (place + 1) : NO_MARK;
  } catch (error) {
    if (error instanceof NotComparable) return NO_MARK;
    throw error;
  }
}

/** A state on the way down from one that is held. */
export interface Step<S> {
  readonly number: number;
  readonly state: S;
  readonly above: Step<S> | undefined;
  moves: readonly unknown[] | undefined;
}

/**
 * Where each state came from, so that the problem's own rules can make it anew. Reading it back from
 * its bytes would not do: rules may go by the order of a Set, or by the identity of an object.
 */
export class Lineage<S> {
  /** The one problem whose moves lead from parents to children, should two share their states. */
  rules: SearchProblem<S, unknown> | undefined = undefined;
  /** For each state, its parent + 1 or else 0, and then the mark of the move between them. */
  private readonly pages: Int32Array[] = [];
  /** The state that was made last. The next in a queue shares most of its ancestors. */
  private latest: Step<S> | undefined = undefined;
  private readonly missing: number[] = [];

  constructor(
    private readonly held: { get(number: number): S | undefined },
    private readonly numberOf: (state: S) => number,
  ) {}

  /** The parent's number must be the lower. */
  record(child: number, parent: number, mark: number): void {
    const { pages } = this;
    while (pages.length <= child >>> Page.Bits) pages.push(allocate(Int32Array, 2 * Page.Size));
    const page = pages[child >>> Page.Bits];
    page[2 * (child & Page.Mask)] = parent + 1;
    page[2 * (child & Page.Mask) + 1] = mark;
  }

  parentOf(child: number): number {
    const { pages } = this;
    if (pages.length <= child >>> Page.Bits) return No.Node;
    return pages[child >>> Page.Bits][2 * (child & Page.Mask)] - 1;
  }

  /** `isChecked` looks up each state that is made, in case the rules have changed. */
  remake(number: number, isChecked: boolean): Step<S> {
    const { missing } = this;
    let count = 0;
    let step = this.latest;
    for (; ; number = this.parentOf(number)) {
      while (step !== undefined && step.number > number) step = step.above;
      if (step !== undefined && step.number === number) break;
      const state = this.held.get(number);
      if (state !== undefined) {
        step = { number, state, above: undefined, moves: undefined };
        break;
      }
      missing[count++] = number;
    }
    while (count > 0) {
      number = missing[--count];
      let state = this.childByMark(step, number);
      if (state === undefined || (isChecked && this.numberOf(state) !== number))
        state = this.tryEachMove(step.state, number);
      step = { number, state, above: step, moves: undefined };
    }
    return (this.latest = step);
  }

  private childByMark(parent: Step<S>, child: number): S | undefined {
    const mark = this.pages[child >>> Page.Bits][2 * (child & Page.Mask) + 1];
    if (mark === NO_MARK) return undefined;
    const place = (mark & Place.Mask) - 1;
    const move = (parent.moves ??= movesOf(this.rules!, parent.state))[place];
    return markOf(move, place) === mark ? childOf(this.rules!, parent.state, move) : undefined;
  }

  private tryEachMove(parent: S, number: number): S {
    for (const move of movesOf(this.rules!, parent)) {
      const child = childOf(this.rules!, parent, move);
      if (this.numberOf(child) === number) return child;
    }
    throw new ProblemError(
      `State ${show(parent)} no longer leads where it did. ` +
        'Make moves and apply depend on their arguments alone, and leave them unchanged.',
    );
  }
}
