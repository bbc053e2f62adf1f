import type { SearchNode } from '../events.js';
import type { SearchOptions } from '../options.js';
import type { FastPath, SearchProblem } from '../problem.js';
import type { Guarantee, Path, SearchResult, StopReason } from '../result.js';
import { fromStart, provedUnsolvable, type Direction } from '../space/audit.js';
import { validateProblem } from '../space/contract.js';
import { doesNotReplay, replay } from '../space/replay.js';
import { isProvedUnsolvable, usableFastPath } from '../space/spreading.js';
import { WatchedState } from '../space/watched-state.js';
import { OutOfRoom, watchReserve } from '../run/memory.js';
import { Scratch } from '../run/scratch.js';
import { SlicedRun, type Outcome, type Resumable } from '../run/resumable.js';
import { overestimateOn } from './overestimate.js';

/** A search in progress, from an engine's `start`. */
export interface Search<S, M> extends Resumable<SearchResult<S, M>> {
  /** No solution costs less than this, given an admissible heuristic. */
  readonly lowerBound: number;
  /**
   * The waiting nodes in the order in which they would be expanded, up to `most` for each side of
   * the search. IDA* has none: it holds only its path.
   */
  frontier(most?: number): SearchNode<S>[];
}

/** A search's result before its counts are added. */
export type SearchOutcome<S, M> = Outcome<SearchResult<S, M>>;

const UNSOLVABLE = { status: 'unsolvable' } as const;

/** What all engines share: how a search opens, and how its result is checked and put together. */
export abstract class PathSearch<S, M>
  extends SlicedRun<SearchResult<S, M>>
  implements Search<S, M>
{
  lowerBound = 0;
  guarantee: Guarantee;
  /** Set while the path is promised to cost at most this many times the least. */
  protected costFactor: number | undefined = undefined;
  readonly scratch = new Scratch();
  /** Set if the heuristic is known to overestimate: no guarantee, bound or dead end then holds. */
  readonly distrustsEstimates: boolean;
  private readonly trustedHeuristic: SearchOptions<S, M>['heuristic'];
  /** The problem's cursor, if it has one that still fits. It is known once the search has begun. */
  fastPath: FastPath<S, M> | undefined = undefined;
  private hasDroppedDeadEnd = false;
  private plainStart: WatchedState<S> | undefined = undefined;

  constructor(
    readonly problem: SearchProblem<S, M>,
    options: SearchOptions<S, M>,
    engine: { readonly guarantee: Guarantee; readonly usesHeuristic?: boolean },
  ) {
    // An observer may abort the search at any event, so the limits are checked after each expansion.
    super(options, options.observer ? 1 : undefined);
    validateProblem(problem);
    this.distrustsEstimates = options.overestimates === true && engine.usesHeuristic !== false;
    this.guarantee = this.distrustsEstimates ? 'none' : engine.guarantee;
    const isTrusted = engine.usesHeuristic !== false && !this.distrustsEstimates;
    this.trustedHeuristic = isTrusted ? options.heuristic : undefined;
  }

  /** Puts the start on the frontier. */
  protected abstract open(): SearchOutcome<S, M> | undefined;
  protected abstract waiting(most: number): SearchNode<S>[];

  protected movesToClosest(): M[] {
    return [];
  }

  frontier(most = Infinity): SearchNode<S>[] {
    this.ensureBegun();
    return this.waiting(most);
  }

  protected begin(): SearchOutcome<S, M> | undefined {
    const { problem } = this;
    // Comparing the problem with its cursor's takes much of a tiny search's time, so it is done once.
    this.fastPath = usableFastPath(problem);
    if (this.fastPath)
      return problem.isSolvable?.(problem.start) === false ? UNSOLVABLE : this.open();
    if (isProvedUnsolvable(problem)) return UNSOLVABLE;
    this.plainStart = new WatchedState(problem, problem.start);
    return this.open();
  }

  noteDeadEnd(): void {
    this.hasDroppedDeadEnd = true;
  }

  /** Call this when nothing is left to expand. It returns `undefined` if an audit is still going on. */
  protected exhausted(): SearchOutcome<S, M> | undefined {
    if (this.distrustsEstimates && this.hasDroppedDeadEnd) return this.stop('incomplete');
    const { plainStart, counts } = this;
    if (plainStart === undefined) return UNSOLVABLE;
    return this.finishWith(provedUnsolvable(plainStart, this.directions(), counts.expanded));
  }

  /** The directions in which it searches, for an audit to follow. */
  protected directions(): Direction<S>[] {
    return [fromStart(this.problem)];
  }

  protected solved(moves: M[]): SearchOutcome<S, M> {
    const path = replay(this.problem, moves, {
      audits: this.plainStart !== undefined,
      goesOn: watchReserve(),
    });
    if (path.moves.length < moves.length) throw new OutOfRoom();
    const end = path.states[moves.length];
    if (!this.problem.isGoal(end)) throw doesNotReplay(end);
    const wasPromised = this.guarantee !== 'none' || this.costFactor !== undefined;
    const warning = this.withdrawIfDisproved(path);
    const { guarantee, costFactor } = this;
    return {
      status: 'solved',
      ...path,
      guarantee,
      ...(costFactor && { costFactor }),
      ...(wasPromised && warning && { warning }),
    };
  }

  /** If this path to a goal shows an overestimate, drops the guarantee and the bound, and says why. */
  private withdrawIfDisproved(path: Path<S, M>): string | undefined {
    const warning = overestimateOn(path, this.problem, this.trustedHeuristic);
    if (warning === undefined) return undefined;
    this.guarantee = 'none';
    this.costFactor = undefined;
    this.lowerBound = 0;
    return warning;
  }

  protected stop(reason: StopReason): SearchOutcome<S, M> {
    const closest = replay(this.problem, this.movesToClosest(), { goesOn: watchReserve() });
    // A limit can strike when a goal has been generated, but not yet taken.
    const isAtGoal = this.lowerBound > 0 && this.problem.isGoal(closest.states.at(-1)!);
    const warning = isAtGoal ? this.withdrawIfDisproved(closest) : undefined;
    const { lowerBound } = this;
    return { status: 'stopped', reason, lowerBound, closest, ...(warning && { warning }) };
  }
}
