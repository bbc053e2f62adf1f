import { LIMITS, type Limits } from '../options.js';
import type { SearchProblem } from '../problem.js';
import type { Stats, StopReason } from '../result.js';
import { SlicedRun, type Outcome, type Resumable } from '../run/resumable.js';
import { audit, fromStart, watchStart } from '../space/audit.js';
import { validateProblem } from '../space/contract.js';
import { Space } from '../space/space.js';
import type { WatchedState } from '../space/watched-state.js';
import { letGoOfExpanded } from '../structures/let-go.js';
import { refuseUnknownOptions } from '../suggest.js';
import { Sweep } from './sweep.js';

/** The size and shape of a state space. */
export interface Exploration {
  /** How many states were reached. */
  readonly states: number;
  /** The most moves that any of them needs. */
  readonly maxDepth: number;
  /** How many states need 0 moves, 1 move, and so on. */
  readonly counts: number[];
  /** Set if a limit ended the work. The last count may then be too low. */
  readonly stopped?: StopReason;
  /** Set if a plain problem had too many states to audit them all. It says what was left out. */
  readonly unaudited?: string;
  /** The work done. */
  readonly stats: Stats;
}

/**
 * Counts the states that can be reached from the start, by their number of moves from it.
 * `explore.start` takes the same arguments and gives a {@link Resumable}.
 *
 * @example
 * ```ts
 * explore(eightPuzzle('123456780')).states; // 181440
 * ```
 */
export const explore: {
  <S, M>(problem: SearchProblem<S, M>, limits?: Limits): Exploration;
  /** Sets up the same work without running it. */
  start<S, M>(problem: SearchProblem<S, M>, limits?: Limits): Resumable<Exploration>;
} = Object.assign(
  <S, M>(problem: SearchProblem<S, M>, limits?: Limits) => explore.start(problem, limits).run(),
  { start: <S, M>(problem: SearchProblem<S, M>, limits = {}) => new Explorer(problem, limits) },
);

/** Auditing a state costs several times as much as counting it, and a count proves nothing unsolvable. */
const MOST_AUDITED = 2000;

class Explorer<S, M> extends SlicedRun<Exploration> {
  private readonly sweep: Sweep<S>;
  private plainStart: WatchedState<S> | undefined = undefined;

  constructor(
    private readonly problem: SearchProblem<S, M>,
    limits: Limits,
  ) {
    refuseUnknownOptions(limits, LIMITS);
    super(limits);
    validateProblem(problem);
    this.sweep = new Sweep<S>(Space.open(problem), 'moves', this.counts);
    letGoOfExpanded(this.sweep.tree);
  }

  protected begin(): undefined {
    this.plainStart = watchStart(this.problem);
    this.sweep.addRoots([this.problem.start]);
  }

  protected advance(budget: number): Outcome<Exploration> | undefined {
    if (!this.sweep.advance(budget)) return undefined;
    return this.plainStart ? this.finishWith(this.auditedCensus(this.plainStart)) : this.census();
  }

  private *auditedCensus(start: WatchedState<S>): Generator<void, Outcome<Exploration>> {
    const directions = [fromStart(this.problem)];
    const audited = yield* audit(start, directions, this.counts.expanded, MOST_AUDITED);
    return { ...this.census(), ...audited };
  }

  protected stop(reason: StopReason): Outcome<Exploration> {
    return { ...this.census(), stopped: reason };
  }

  private census(): Outcome<Exploration> {
    const { nodes } = this.sweep.tree;
    const { maxDepth } = this.counts;
    const counts = new Array<number>(maxDepth + 1).fill(0);
    for (let node = 0; node < nodes.size; node++) counts[nodes.depth(node)]++;
    return { states: nodes.size, maxDepth, counts };
  }
}
