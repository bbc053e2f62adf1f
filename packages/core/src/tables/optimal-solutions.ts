import { LIMITS, type CourseRules, type Limits, type SearchOptions } from '../options.js';
import type { SearchProblem } from '../problem.js';
import type { Path, Stats, Stopped, StopReason, Unsolvable } from '../result.js';
import { SlicedRun, type Outcome, type Resumable } from '../run/resumable.js';
import { fromStart, provedUnsolvable, watchStart } from '../space/audit.js';
import { childOf, costOf, movesOf, validateProblem } from '../space/contract.js';
import { inMoveOrder } from '../space/move-order.js';
import { doesNotReplay, replay } from '../space/replay.js';
import { isProvedUnsolvable } from '../space/spreading.js';
import type { WatchedState } from '../space/watched-state.js';
import { refuseUnknownOptions } from '../suggest.js';
import { CheapestMoves } from './cheapest-moves.js';

/** All the least-cost solutions of a problem. Each ends at the first goal that it meets. */
export interface Solutions<S, M> {
  /** Tells the results apart. */
  readonly status: 'solved';
  /** What each of them costs. Sums that differ only by rounding count as equal. */
  readonly cost: number;
  /** How many lists of moves have that cost. Mirror images that a `key` merges count apart. */
  readonly count: bigint;
  /**
   * Whether a cycle that costs nothing makes the least-cost solutions endless. Only those of them
   * with the fewest moves are then counted and given.
   */
  readonly fewestMovesOnly: boolean;
  /** The solutions in move order, each made only when it is asked for. */
  paths(): IterableIterator<Path<S, M>>;
  /** The states that lie on any of them, the start first. Under a `key`, one for each key. */
  states(): S[];
  /** The work done. States are expanded twice: to find the least cost, and to count. */
  readonly stats: Stats;
}

/** How a search for all optimal solutions ended. Test `status` to tell which. */
export type SolutionsResult<S, M> = Solutions<S, M> | Unsolvable | Omit<Stopped<S, M>, 'closest'>;

/** The limits, the heuristic, and the order in which solutions are given. */
export interface SolutionsOptions<S, M> extends Limits, Pick<CourseRules<NoInfer<M>>, 'moveOrder'> {
  /** An estimate that never overestimates. It saves work, and changes no answer. */
  heuristic?: SearchOptions<S, M>['heuristic'];
}

/**
 * Finds all the least-cost solutions, and counts them without listing them.
 * `optimalSolutions.start` takes the same arguments and gives a {@link Resumable}.
 *
 * - **Needs** an admissible heuristic, consistent or not, or none.
 * - **Costs** the time and memory of an A* that expands every state whose f is at most the least cost.
 *
 * @example
 * ```ts
 * const all = optimalSolutions(eightPuzzle('867254301'), { heuristic: manhattan });
 * if (all.status === 'solved') all.count; // 40n
 * ```
 */
export const optimalSolutions: {
  <S, M>(problem: SearchProblem<S, M>, options?: SolutionsOptions<S, M>): SolutionsResult<S, M>;
  /** Sets up the same work without running it. */
  start<S, M>(
    problem: SearchProblem<S, M>,
    options?: SolutionsOptions<S, M>,
  ): Resumable<SolutionsResult<S, M>>;
} = Object.assign(
  <S, M>(problem: SearchProblem<S, M>, options?: SolutionsOptions<S, M>) =>
    optimalSolutions.start(problem, options).run(),
  {
    start: <S, M>(problem: SearchProblem<S, M>, options = {}) =>
      new SolutionSearch(problem, options),
  },
);

class SolutionSearch<S, M> extends SlicedRun<SolutionsResult<S, M>> {
  private readonly ordered: SearchProblem<S, M>;
  private readonly found: CheapestMoves<S, M>;
  private plainStart: WatchedState<S> | undefined = undefined;

  constructor(
    private readonly problem: SearchProblem<S, M>,
    private readonly options: SolutionsOptions<S, M>,
  ) {
    refuseUnknownOptions(options, ['heuristic', ...LIMITS, 'moveOrder']);
    super(options);
    validateProblem(problem);
    this.ordered = inMoveOrder(problem, options.moveOrder);
    this.found = new CheapestMoves(problem, options.heuristic, this.counts);
  }

  protected begin(): Outcome<SolutionsResult<S, M>> | undefined {
    if (isProvedUnsolvable(this.problem)) return { status: 'unsolvable' };
    this.plainStart = watchStart(this.problem);
    this.found.begin();
    return undefined;
  }

  protected advance(budget: number): Outcome<SolutionsResult<S, M>> | undefined {
    const { found, ordered } = this;
    if (!found.advance(budget)) return undefined;
    if (found.cost === Infinity) return this.exhausted();
    const { counter } = found;
    const paths = () => pathsThrough(found, ordered);
    // As every engine does, check one path against the problem's own moves and apply.
    const [first] = paths();
    if (this.plainStart) replay(this.problem, first.moves, { audits: true });
    return {
      status: 'solved',
      cost: first.cost,
      count: counter.paths,
      fewestMovesOnly: counter.fewestOnly,
      paths,
      states: () => counter.nodes.map((node) => found.stateOf(node)),
    };
  }

  private exhausted(): Outcome<SolutionsResult<S, M>> | undefined {
    const { plainStart, problem, options, counts } = this;
    if (plainStart === undefined) return { status: 'unsolvable' };
    const directions = [fromStart(problem, options.heuristic)];
    return this.finishWith(provedUnsolvable(plainStart, directions, counts.expanded));
  }

  protected stop(reason: StopReason): Outcome<SolutionsResult<S, M>> {
    return { status: 'stopped', reason, lowerBound: this.found.lowerBound };
  }
}

interface SolutionStep<S, M> {
  readonly move: M;
  readonly state: S;
  readonly node: number;
  readonly g: number;
  readonly depth: number;
}

/**
 * Lists the solutions depth first. It calls the problem's own `moves` and `apply`, because under a
 * `key` the moves stored with a node may be those of its mirror image.
 * Every step that is kept leads on to a goal, so no work is wasted between two paths.
 */
function* pathsThrough<S, M>(
  found: CheapestMoves<S, M>,
  problem: SearchProblem<S, M>,
): Generator<Path<S, M>> {
  const { counter } = found;
  const path: SolutionStep<S, M>[] = [];
  const waiting: SolutionStep<S, M>[] = [
    { move: undefined as M, state: problem.start, node: 0, g: 0, depth: 0 },
  ];
  for (let step = waiting.pop(); step !== undefined; step = waiting.pop()) {
    const { state, node, g, depth } = step;
    path.length = depth;
    path.push(step);
    if (counter.isGoal(node)) {
      if (!problem.isGoal(state)) throw doesNotReplay(state);
      const moves = path.slice(1).map(({ move }) => move);
      yield { moves, states: path.map((taken) => taken.state), cost: g };
      continue;
    }
    const onward = movesOf(problem, state).flatMap((move) => {
      const child = childOf(problem, state, move);
      const [to, cost] = [found.nodeOf(child), costOf(problem, state, move)];
      const isKept = found.isCheapest(node, cost, to) && counter.keeps(node, to);
      return isKept ? { move, state: child, node: to, g: g + cost, depth: depth + 1 } : [];
    });
    if (onward.length === 0) throw doesNotReplay(state);
    for (const next of onward.reverse()) waiting.push(next);
  }
}
