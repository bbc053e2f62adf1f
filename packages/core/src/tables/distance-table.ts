import { LIMITS, type CourseRules, type Limits } from '../options.js';
import type { SearchProblem } from '../problem.js';
import type { SearchResult, Stats, StopReason } from '../result.js';
import { SlicedRun, type Outcome, type Resumable } from '../run/resumable.js';
import { audit, fromGoals, fromStart, watchStart, type Audited } from '../space/audit.js';
import { confirmedGoals, openBothWays } from '../space/backward.js';
import { validateProblem } from '../space/contract.js';
import { doesNotReplay, replay } from '../space/replay.js';
import type { WatchedState } from '../space/watched-state.js';
import { refuseUnknownOptions } from '../suggest.js';
import { Distances } from './distances.js';
import { TableRules } from './table-rules.js';
import { Survey } from './survey.js';
import { Sweep } from './sweep.js';

/** The exact distance to the nearest goal from every state, ready for any number of questions. */
export interface DistanceTable<S, M> {
  /** How many states it holds. */
  readonly size: number;
  /** Set if a limit ended the build. The table then knows only the states nearest to the goals. */
  readonly stopped?: StopReason;
  /** The work of building it. */
  readonly stats: Stats;
  /** Whether the table can answer for this state. */
  knows(state: S): boolean;
  /** The least cost to a goal, or `Infinity` if there is no path. It throws unless it `knows`. */
  distance(state: S): number;
  /** The first move of `solve`'s path, or `undefined` at a goal and where there is no path. */
  bestMove(state: S): M | undefined;
  /**
   * A least-cost path from this state: of those, one with the fewest moves, and of those the first
   * in move order. Its `stats` count only the walk along it.
   */
  solve(state: S): SearchResult<S, M>;
  /**
   * Whether it answers for this problem too: one with the same rules, the same values in whichever
   * members those rules read while the table was built, and a start that it can know. A table for an
   * instance of a class serves that instance alone.
   */
  serves(problem: SearchProblem<S, M>): boolean;
  /** The states that it knows to lead to a goal, each with its least cost, the farthest first. */
  [Symbol.iterator](): IterableIterator<{
    /** Under a `key`, one of the states that share it. */
    state: S;
    /** Its distance. */
    cost: number;
  }>;
}

/** The limits on building a table, and the order that settles ties in its answers. */
export interface TableOptions<M> extends Limits, Pick<CourseRules<NoInfer<M>>, 'moveOrder'> {}

/**
 * Searches once, backwards from the goals, through the whole space. A problem that cannot be
 * searched backwards is first explored forward, and its table knows only what its start reaches.
 * `distanceTable.start` takes the same arguments and gives a {@link Resumable}.
 *
 * - **Needs** a finite space that fits in memory.
 * - **Guarantees** the least cost; of those paths the fewest moves, then the first in move order.
 * - **Costs** time and memory in proportion to the whole space, once. An answer then takes time in
 *   proportion to its length.
 *
 * @example
 * ```ts
 * const table = distanceTable(eightPuzzle('123456780'));
 * table.distance([8, 6, 7, 2, 5, 4, 3, 0, 1]); // 31
 * const [hardest] = table; // a state, and its cost of 31
 * ```
 */
export const distanceTable: {
  <S, M>(problem: SearchProblem<S, M>, options?: TableOptions<M>): DistanceTable<S, M>;
  /** Sets up the same work without running it. */
  start<S, M>(
    problem: SearchProblem<S, M>,
    options?: TableOptions<M>,
  ): Resumable<DistanceTable<S, M>>;
} = Object.assign(
  <S, M>(problem: SearchProblem<S, M>, options?: TableOptions<M>) =>
    distanceTable.start(problem, options).run(),
  {
    start<S, M>(problem: SearchProblem<S, M>, options = {}) {
      refuseUnknownOptions(options, [...LIMITS, 'moveOrder']);
      return new TableBuild(problem, options);
    },
  },
);

const FIRST_EXPANSIONS = 8;

export class TableBuild<S, M> extends SlicedRun<DistanceTable<S, M>> {
  private readonly rules: TableRules<S, M>;
  private plainStart: WatchedState<S> | undefined = undefined;
  private audited: Audited | undefined = undefined;
  private distances: Distances<S, M> | undefined = undefined;
  survey: Survey<S, M> | undefined = undefined;
  sweep: Sweep<S> | undefined = undefined;

  constructor(
    private readonly problem: SearchProblem<S, M>,
    private readonly options: TableOptions<M>,
  ) {
    super(options);
    validateProblem(problem);
    this.rules = new TableRules(problem);
  }

  /**
   * Finishes the table and answers an instance, checking the path by that instance's own rules. The
   * table must serve `canonical`: the instance itself, or a problem with the same solutions.
   */
  answer(problem: SearchProblem<S, M>, canonical = problem): SearchResult<S, M> {
    const { stats } = this.run();
    const result = this.distances!.solve(canonical.start, canonical);
    if (result.status === 'stopped') return { ...result, closest: replay(problem, []), stats };
    if (result.status === 'unsolvable' || canonical === problem) return result;
    const path = replay(problem, result.moves);
    const end = path.states[path.moves.length];
    if (!problem.isGoal(end) || path.cost !== result.cost) throw doesNotReplay(end);
    return { ...result, ...path };
  }

  protected begin(): undefined {
    const { watched, goesBackward } = this.rules;
    this.plainStart = watchStart(watched);
    // The first expansions are audited before the build can spoil the start.
    this.auditUpTo(FIRST_EXPANSIONS);
    if (goesBackward) this.beginSweep(watched);
    else this.survey = new Survey(watched, this.counts);
  }

  private auditUpTo(expanded: number): Audited {
    const { watched, goesBackward } = this.rules;
    if (this.plainStart === undefined) return {};
    const direction = goesBackward ? fromGoals(watched) : fromStart(watched);
    const task = audit(this.plainStart, [direction], expanded);
    for (;;) {
      const { done, value } = task.next();
      if (done) return value;
    }
  }

  private beginSweep(problem: SearchProblem<S, M>): void {
    // The sweep holds the surveyed states over again, and they count once.
    this.counts.recount();
    this.sweep = new Sweep(openBothWays(problem)[1], 'cost', this.counts);
    this.sweep.addRoots(confirmedGoals(problem));
  }

  protected advance(budget: number): Outcome<DistanceTable<S, M>> | undefined {
    if (this.sweep) return this.sweep.advance(budget) ? this.table(undefined) : undefined;
    if (!this.survey!.advance(budget)) return undefined;
    this.beginSweep(this.survey!.completed());
    return this.advance(0);
  }

  protected stop(reason: StopReason): Outcome<DistanceTable<S, M>> {
    return this.table(reason);
  }

  private table(stopped: StopReason | undefined): Outcome<DistanceTable<S, M>> {
    const { problem, rules, sweep, survey, options } = this;
    const audited = () => (this.audited ??= this.auditUpTo(this.counts.expanded));
    const distances = new Distances(problem, options.moveOrder, {
      sweep,
      survey,
      stopped,
      audited,
    });
    this.distances = distances;
    return {
      size: sweep?.tree.nodes.size ?? 0,
      ...(stopped && { stopped }),
      knows: (state) => distances.knows(state),
      distance: (state) => distances.distance(state),
      bestMove: (state) => distances.bestMove(state),
      solve: (state) => distances.solve(state),
      [Symbol.iterator]: () => distances.entries(),
      serves: (other) => rules.holdFor(other) && distances.covers(other.start),
    };
  }
}
