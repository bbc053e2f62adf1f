import { anytime } from '../engines/anytime.js';
import { InputError, show } from '../errors.js';
import type { Engine } from '../kit/define-engine.js';
import type { Search } from '../kit/path-search.js';
import type { SearchOptions } from '../options.js';
import type { SearchProblem } from '../problem.js';
import type { StopReason } from '../result.js';
import { now } from '../run/host.js';
import { doesNotReplay } from '../space/replay.js';
import { uncachedTables } from '../tables/table-cache.js';
import { exceeds } from '../tolerance.js';
import { spreadable } from '../with-cursor.js';
import { PausedSearch } from './paused-search.js';
import { Plan } from './plan.js';

/** An engine's options. `timeoutMs` and `maxNodes` apply to each call of `next`. */
export interface HintOptions<S, M> extends SearchOptions<S, M> {
  /** The engine that makes the plans. The default is {@link anytime}. */
  readonly engine?: Engine;
}

/** What to tell the player. Test `status` to tell which. */
export type Hint<M> =
  | {
      /** There is a plan. */
      readonly status: 'move';
      /** Its next move, which is one of `moves(state)`. */
      readonly move: M;
      /** What the plan costs from this state, with this move. */
      readonly cost: number;
      /** No solution from this state costs less, given an admissible heuristic. */
      readonly lowerBound: number;
    }
  | {
      /** The state is a goal, or it is proved that no goal can be reached from it. */
      readonly status: 'goal' | 'unsolvable';
    }
  | {
      /** There is no plan yet. */
      readonly status: 'unknown';
      /** After `time` or `nodes`, ask again and it goes on. After any other, it has given up. */
      readonly reason: StopReason;
    };

/** The hints for one game, from {@link hints}. */
export interface Hints<S, M> {
  /** The hint for the state that the player is in. It never changes the state. */
  next(state: S): Hint<M>;
}

/** Too short for a player to feel as a wait. */
const DEFAULT_TIMEOUT_MS = 50;
/** A browser does not say when memory runs short, so there must be a limit. */
const DEFAULT_MAX_STORED = 500_000;

/**
 * Hints for a game. It keeps its plan from call to call and changes it only for a cheaper one, so a
 * player who follows the hints always finishes. If the player strays, it plans again.
 *
 * A call takes up to 50 ms unless you set `timeoutMs` or `maxNodes`, and the next call about the same
 * state goes on where it left off. `maxStored` is 500,000 unless you set it. Any tables that
 * the puzzle or the heuristic needs are built here, so make one adviser for the whole game.
 *
 * @example
 * ```ts
 * const adviser = hints(problem, { heuristic });
 * const hint = adviser.next(state);
 * if (hint.status === 'move') state = problem.apply(state, hint.move);
 * ```
 */
export function hints<S, M>(
  problem: SearchProblem<S, M>,
  options: HintOptions<S, M> = {},
): Hints<S, M> {
  if (typeof options !== 'object' || options === null) {
    throw new InputError(
      `The options must be an object, as in { heuristic }, not ${show(options)}.`,
    );
  }
  const { engine = anytime, ...given } = options;
  if (typeof engine?.start !== 'function') {
    throw new InputError(`The option engine must be an engine such as aStar, not ${show(engine)}.`);
  }
  prepare(problem, engine, given);
  const { timeoutMs, maxNodes, signal, maxStored = DEFAULT_MAX_STORED, ...others } = given;
  const msPerCall = timeoutMs ?? (maxNodes === undefined ? DEFAULT_TIMEOUT_MS : Infinity);
  const rules = spreadable(problem);
  // `anytime` fills a new table for each beam, and a beam holds a few times as much as the last.
  // With room for `maxStored` each time, the 24-puzzle of the benchmark `hints` is late by 1.4 times as much.
  const roomFor = (stored: number) =>
    Math.min(maxStored, engine === anytime ? 4 * stored : Infinity);
  let plan: Plan<S, M> | undefined;
  let paused: PausedSearch<S, M> | undefined;

  function searchFrom(start: S): PausedSearch<S, M> {
    if (paused?.isFrom(start)) return paused;
    const fromHere = { ...rules, start };
    const search = engine.start(fromHere, { ...others, maxStored });
    return (paused = new PausedSearch(fromHere, search, roomFor));
  }

  /** Searches within one call's limits, or until `cost` is proved the least. Says what stopped it. */
  function think(current: PausedSearch<S, M>, deadline: number, cost: number): StopReason {
    const { search } = current;
    let nodesLeft = Math.floor(maxNodes ?? Infinity);
    while (!search.result && (cost === Infinity || search.lowerBound < cost)) {
      if (signal?.aborted) return 'aborted';
      if (nodesLeft <= 0) return 'nodes';
      nodesLeft -= current.advance(nodesLeft);
      // The clock comes last, so that even the shortest call makes progress.
      if (now() >= deadline) break;
    }
    return search.result?.status === 'stopped' ? search.result.reason : 'time';
  }

  /**
   * The search's plan, if it should replace one of this cost. Two plans of equal cost could send the
   * player to and fro along moves that cost nothing, so a tie goes only to a plan that will stay.
   */
  function betterPlan({ result, best, lowerBound }: Search<S, M>, cost: number) {
    if (result?.status !== 'solved') {
      return best && exceeds(cost, best.cost)
        ? new Plan(rules, best, lowerBound, false)
        : undefined;
    }
    if (exceeds(result.cost, cost)) return undefined;
    const isLeast = result.guarantee === 'fewest-moves' && problem.cost === undefined;
    return new Plan(rules, result, isLeast ? result.cost : lowerBound, true);
  }

  function next(state: S): Hint<M> {
    const deadline = now() + msPerCall;
    if (state === undefined) throw new InputError('next needs the state that the player is in.');
    if (problem.isGoal(state)) return { status: 'goal' };
    let step = plan?.from(state);
    if (step && plan?.isFinal) return { status: 'move', ...step };

    const current = searchFrom(state);
    const { search } = current;
    const reason = think(current, deadline, step?.cost ?? Infinity);
    const better = betterPlan(search, step?.cost ?? Infinity);
    if (better) step = (plan = better).from(state);
    if (better?.isFinal) paused = undefined;
    if (step) {
      const lowerBound = Math.min(step.cost, Math.max(step.lowerBound, search.lowerBound));
      return { status: 'move', ...step, lowerBound };
    }
    if (better) throw doesNotReplay(state);
    if (search.result?.status === 'unsolvable') return { status: 'unsolvable' };
    return { status: 'unknown', reason };
  }

  return { next };
}

/** Refuses a bad problem or option, and builds any tables, so that none of this falls to the first hint. */
function prepare<S, M>(problem: SearchProblem<S, M>, engine: Engine, options: SearchOptions<S, M>) {
  engine.start(problem, options);
  if (engine === anytime) problem.prepareFinder?.(options.cache ?? uncachedTables);
  // A heuristic may build its tables when it is first called.
  const silent = { ...options, observer: undefined, onSolution: undefined };
  engine(problem, { ...silent, timeoutMs: undefined, maxNodes: 1 });
}
