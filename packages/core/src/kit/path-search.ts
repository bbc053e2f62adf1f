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
  /** The cheapest solution found so far. */
  readonly best: Path<S, M> | undefined;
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
  best: Path<S, M> | undefined = undefined;
  bestCost = Infinity;
  guarantee: Guarantee;
  /** Set while the path is promised to cost at most this many times the least. */
  protected costFactor: number | undefined = undefined;
  /** Set once a path to a goal has shown that the heuristic overestimates. */
  protected warning: string | undefined = undefined;
  /** The next solution is replayed from where it leaves this one. Users may change `best` itself. */
  private copyOfBest: Path<S, M> | undefined = undefined;
  private wasPromised = false;
  private readonly onSolution: SearchOptions<S, M>['onSolution'];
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
    this.onSolution = options.onSolution;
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

  /** Whether a search that has run out of states knows which of them came closest to a goal. */
  protected knowsClosest(): boolean {
    return false;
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
    return this.finishWith(this.unsolvable());
  }

  private *unsolvable(): Generator<void, SearchOutcome<S, M>> {
    const { plainStart, counts } = this;
    const outcome = plainStart
      ? yield* provedUnsolvable(plainStart, this.directions(), counts.expanded)
      : UNSOLVABLE;
    return this.knowsClosest() ? { ...outcome, closest: this.closest() } : outcome;
  }

  private closest(): Path<S, M> {
    return replay(this.problem, this.movesToClosest(), { goesOn: this.watchPath() });
  }

  /** Says at each step whether a path may grow. A cursor's states are small, so it seldom has to look. */
  private watchPath(): () => boolean {
    const hasRoom = watchReserve();
    let steps = 0;
    return this.fastPath ? () => ++steps % 256 !== 0 || hasRoom() : hasRoom;
  }

  /** The directions in which it searches, for an audit to follow. */
  protected directions(): Direction<S>[] {
    return [fromStart(this.problem)];
  }

  /** Replays a solution, and keeps it as `best` if it is the cheapest so far. Says whether it was. */
  protected keepIfBetter(moves: M[]): boolean {
    const path = replay(this.problem, moves, {
      audits: this.plainStart !== undefined,
      earlier: this.copyOfBest,
      goesOn: this.watchPath(),
    });
    if (path.moves.length < moves.length) throw new OutOfRoom();
    const end = path.states[moves.length];
    if (!this.problem.isGoal(end)) throw doesNotReplay(end);
    if (path.cost >= this.bestCost) return false;
    this.best = path;
    this.copyOfBest = { ...path, moves: [...path.moves], states: [...path.states] };
    this.bestCost = path.cost;
    this.withdrawIfDisproved(path);
    this.lowerBound = Math.min(this.lowerBound, path.cost);
    return true;
  }

  protected announceBest(): void {
    this.onSolution?.(this.best!, this.lowerBound, this.stats);
  }

  /** The engine has finished, with these moves or else with `best`. */
  protected solved(moves?: M[]): SearchOutcome<S, M> {
    const isNew = moves !== undefined && this.keepIfBetter(moves);
    const { guarantee, costFactor, wasPromised, warning } = this;
    if (guarantee === 'least-cost') this.lowerBound = this.bestCost;
    if (isNew) this.announceBest();
    return {
      status: 'solved',
      ...this.best!,
      guarantee,
      ...(costFactor && { costFactor }),
      ...(wasPromised && warning && { warning }),
    };
  }

  /** If this path to a goal shows an overestimate, drops the guarantee and the bound for good. */
  private withdrawIfDisproved(path: Path<S, M>): void {
    if (this.warning !== undefined) return;
    this.warning = overestimateOn(path, this.problem, this.trustedHeuristic);
    if (this.warning === undefined) return;
    this.wasPromised = this.guarantee !== 'none' || this.costFactor !== undefined;
    this.guarantee = 'none';
    this.costFactor = undefined;
    this.lowerBound = 0;
  }

  protected stop(reason: StopReason): SearchOutcome<S, M> {
    // Nothing is closer than a goal, and a second long path might not fit in memory.
    const closest = (this.trustedHeuristic && this.best) ?? this.closest();
    // A limit can strike when a goal has been generated, but not yet taken.
    const isAtGoal = this.lowerBound > 0 && this.problem.isGoal(closest.states.at(-1)!);
    if (isAtGoal) this.withdrawIfDisproved(closest);
    const { lowerBound, best, warning } = this;
    return {
      status: 'stopped',
      reason,
      lowerBound,
      ...(best && { best }),
      closest,
      ...(warning && { warning }),
    };
  }
}
