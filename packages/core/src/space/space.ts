import type { Cursor } from '../cursor.js';
import { ProblemError } from '../errors.js';
import type { SearchProblem } from '../problem.js';
import type { Scratch } from '../run/scratch.js';
import { badCost, isCost } from './contract.js';
import { PlainCursor } from './plain-cursor.js';
import { usableFastPath } from './spreading.js';
import { StateIndex, UNKNOWN } from './state-index.js';

/** A problem as a search sees it: a cursor, with a default for each optional method of a cursor. */
export class Space<S, M> {
  /** Whether moves may cost something other than 1. */
  readonly weighted: boolean;
  private readonly plain: PlainCursor<S, M> | undefined;

  constructor(
    readonly problem: SearchProblem<S, M>,
    readonly cursor: Cursor<S, M>,
  ) {
    this.weighted = problem.cost !== undefined;
    this.plain = cursor instanceof PlainCursor ? (cursor as PlainCursor<S, M>) : undefined;
    if (this.weighted && cursor.cost === undefined) {
      throw new ProblemError(
        'The problem has cost, but its cursor has none. Add cost(move) to it.',
      );
    }
  }

  /** Opens the problem's own cursor if it still fits the problem, and a plain one if not. */
  static open<S, M>(
    problem: SearchProblem<S, M>,
    heuristic?: unknown,
    scratch?: Scratch,
    fastPath = usableFastPath(problem),
  ): Space<S, M> {
    const cursor = fastPath?.open(heuristic);
    return cursor
      ? new Space(problem, cursor)
      : Space.plain(problem, new StateIndex(problem, scratch));
  }

  static plain<S, M>(problem: SearchProblem<S, M>, index = new StateIndex(problem)): Space<S, M> {
    return new Space(problem, new PlainCursor(problem, index));
  }

  /** A second cursor that packs alike, for looking at states without disturbing a search. */
  withSecondCursor(): Space<S, M> {
    return this.plain ? Space.plain(this.problem, this.plain.index) : Space.open(this.problem);
  }

  get isPlain(): boolean {
    return this.plain !== undefined;
  }

  /** Where the states of a problem without a cursor are kept. */
  get index(): StateIndex<S> | undefined {
    return this.plain?.index;
  }

  cost(move: number): number {
    return this.weighted === true ? this.checkedCost(move) : 1;
  }

  private checkedCost(move: number): number {
    const cost = this.cursor.cost!(move);
    if (!isCost(cost)) throw badCost(cost, this.cursor.state(), this.cursor.label(move));
    return cost;
  }

  /** Given the position packed, rewrites it as the child's. */
  repack(move: number, packed: Int32Array): void {
    const { cursor } = this;
    if (cursor.repack !== undefined) cursor.repack(move, packed);
    else this.packAfter(move, packed);
  }

  private packAfter(move: number, packed: Int32Array): void {
    const { cursor } = this;
    cursor.apply(move);
    cursor.pack(packed);
    cursor.undo(move);
  }

  /** Packs the position without storing it. False for a plain state that has never been stored. */
  packHere(packed: Int32Array): boolean {
    if (this.plain) return (packed[0] = this.plain.index.find(this.plain.state())) !== UNKNOWN;
    this.cursor.pack(packed);
    return true;
  }

  /** Makes a move that will never be undone, so that nothing is kept for it, and returns its label. */
  take(move: number): M {
    const label = this.cursor.label(move);
    if (this.plain) this.plain.load(this.plain.childState(move));
    else this.cursor.apply(move);
    return label;
  }

  childState(move: number): S {
    if (this.plain) return this.plain.childState(move);
    this.cursor.apply(move);
    const child = this.cursor.state();
    this.cursor.undo(move);
    return child;
  }

  childIsGoal(move: number): boolean {
    if (this.plain) return this.problem.isGoal(this.plain.childState(move));
    this.cursor.apply(move);
    const isGoal = this.cursor.isGoal();
    this.cursor.undo(move);
    return isGoal;
  }
}
