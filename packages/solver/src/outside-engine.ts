// A user's engine may be a bare function. To give it counts, limits and a trace, we hand it a copy of
// the problem that counts each call to `moves` and `apply`.
import {
  ProblemError,
  type Engine,
  type SearchNode,
  type SearchOptions,
  type SearchProblem,
  type Stats,
  type StopReason,
} from '@statespace/core';
import {
  childOf,
  engineOf,
  hasRoomFor,
  inMoveOrder,
  movesOf,
  now,
  PathSearch,
  plainCopy,
  replay,
  type SearchOutcome,
} from '@statespace/core/internal';
import { misshapen, replayFault } from './answers.js';
import { CallTrace } from './call-trace.js';

/** The least that an outside engine may return. Only it can know how many states it held. */
type OutsideResult<M> = (
  | { readonly status: 'solved'; readonly moves: readonly M[] }
  | { readonly status: 'unsolvable' }
  | {
      readonly status: 'stopped';
      readonly reason?: StopReason;
      readonly best?: { readonly moves: readonly M[] };
    }
) & { readonly stats?: Partial<Stats> };

export type OutsideSearch = <S, M>(
  problem: SearchProblem<S, M>,
  options: SearchOptions<S, M>,
) => OutsideResult<M>;

/** The function as an engine. It cannot pause, so its first step runs it to its end. */
export function adoptEngine(
  search: OutsideSearch,
  traits: Pick<Engine, 'guarantee' | 'usesHeuristic'>,
): Engine {
  return engineOf(
    traits,
    (problem, options) => new AdoptedSearch(problem, options, traits, search),
  );
}

const CHECK_MEMORY_EVERY_MS = 8;
const REASONS: readonly unknown[] = ['nodes', 'time', 'memory', 'aborted'];

class AdoptedSearch<S, M> extends PathSearch<S, M> {
  private trace: CallTrace<S, M> | undefined = undefined;
  private halted: StopReason | undefined = undefined;
  private beganAt = 0;
  private memoryCheckAt = 0;

  constructor(
    problem: SearchProblem<S, M>,
    private readonly options: SearchOptions<S, M>,
    traits: Pick<Engine, 'guarantee' | 'usesHeuristic'>,
    private readonly search: OutsideSearch,
  ) {
    super(problem, options, traits);
  }

  protected open(): undefined {
    if (this.options.observer) this.trace = new CallTrace(this.problem, this.options);
  }

  protected waiting(): SearchNode<S>[] {
    return [];
  }

  protected advance(budget: number): SearchOutcome<S, M> | undefined {
    if (budget === 0) return undefined;
    const { heuristic = () => 0, observer, ...options } = this.options;
    let result: OutsideResult<M> | undefined;
    this.beganAt = now();
    try {
      result = this.search(this.counting(), {
        ...options,
        onSolution: ({ moves }) => this.report(moves),
        heuristic: (state) => {
          const h = heuristic(state, this.problem);
          if (h === Infinity) this.noteDeadEnd();
          return h;
        },
      });
    } catch (error) {
      if (!this.halted) throw error;
    }
    return this.halted ? this.stop(this.halted) : this.outcomeOf(result);
  }

  /** The function may tell of solutions as it goes, since a limit ends it without a result. */
  private report(moves: readonly M[]): void {
    this.refuseIllegal(moves);
    if (this.keepIfBetter([...moves])) this.announceBest();
  }

  private refuseIllegal(moves: readonly M[]): void {
    const fault = replayFault(this.problem, moves);
    if (fault === undefined) return;
    throw new ProblemError(`The engine's solution ${fault}. Run statespace check --engine on it.`);
  }

  private counting(): SearchProblem<S, M> {
    const problem = plainCopy(inMoveOrder(this.problem, this.options.moveOrder));
    const { counts, trace } = this;
    const counting: SearchProblem<S, M> = {
      ...problem,
      moves: (state) => {
        this.expanding(state);
        return movesOf(problem, state);
      },
      apply: (state, move) => {
        const child = childOf(problem, state, move);
        counts.generated++;
        trace?.generated(state, move, child);
        return child;
      },
    };
    if (problem.predecessors === undefined) return counting;
    const predecessors = (state: S) => {
      this.expanding(state);
      const waysIn = [...problem.predecessors!(state)];
      counts.generated += waysIn.length;
      return waysIn;
    };
    return { ...counting, predecessors };
  }

  private expanding(state: S): void {
    this.halted ??= this.limitReached();
    if (this.halted) throw new Error(`The search has reached its limit for ${this.halted}.`);
    this.counts.expanded++;
    this.trace?.expanded(state);
  }

  private limitReached(): StopReason | undefined {
    const { signal, maxNodes = Infinity, timeoutMs = Infinity } = this.options;
    if (signal?.aborted) return 'aborted';
    if (this.counts.expanded + 1 > maxNodes) return 'nodes';
    const ms = now() - this.beganAt;
    if (ms >= timeoutMs) return 'time';
    if (ms < this.memoryCheckAt) return undefined;
    this.memoryCheckAt = ms + CHECK_MEMORY_EVERY_MS;
    return hasRoomFor(0) ? undefined : 'memory';
  }

  private outcomeOf(result: OutsideResult<M> | undefined): SearchOutcome<S, M> | undefined {
    for (const name of ['reopened', 'stored', 'maxFrontier', 'maxDepth'] as const) {
      this.counts[name] = Number(result?.stats?.[name]) || 0;
    }
    if (result?.status === 'unsolvable') return this.exhausted();
    if (result?.status === 'stopped') {
      if (result.best) this.report(result.best.moves);
      return this.stop(REASONS.includes(result.reason) ? result.reason! : 'incomplete');
    }
    if (result?.status !== 'solved' || !Array.isArray(result.moves)) {
      throw new ProblemError(`The engine ${misshapen(result)}`);
    }
    this.refuseIllegal(result.moves);
    this.trace?.reached(replay(this.problem, result.moves).states.at(-1)!);
    const ending = this.solved([...result.moves]);
    this.counts.noteDepth(result.moves.length);
    return ending;
  }
}
