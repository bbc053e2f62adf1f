import {
  fastPathOf,
  InputError,
  isProvedUnsolvable,
  optimalSolutions,
  uncachedTables,
  type Path,
  type Preparation,
  type Search,
  type Stats,
  type StopReason,
  type TableCache,
  type TableOptions,
} from '@statespace/core';
import { guideSearch, plainCopy, replay, type Guide } from '@statespace/core/internal';
import { choose, quickHeuristicOf, type Choice } from './choose.js';
import { namedEngine, type NamedEngine } from './engine-by-name.js';
import { namedHeuristic, type HeuristicMaker } from './heuristic-by-name.js';
import { confirmMoveOrder, moveOrderFrom } from './move-order-text.js';
import { fileIn, splitParameter } from './parameter.js';
import type { AnyOptions, AnyResult, PreparedSearch } from './prepared-search.js';
import type { AnyProblem, AnyPuzzle, LoadedPuzzle } from './puzzle-in-file.js';
import { remembering, type Tables } from './remembering.js';
import { hasAny, type Setup } from './setup.js';
import { SideSearch } from './side-search.js';
import type { Surroundings } from './surroundings.js';
import { NO_WORK, TableEngine } from './table-engine.js';
import { forgetCalls, watched, watchedHeuristic } from './watch.js';

/** A search or the building of a table, as far as it has come. */
interface Work {
  readonly stats: Stats;
  readonly lowerBound?: number;
  readonly best?: Path<unknown, unknown>;
}

/** A table of this size takes seconds to build. Before a smaller one, a turn may cost more than the table. */
const LARGE_TABLE_BYTES = 2 ** 24;

/** How long past its time limit a user's function may run before it is taken to be stuck. */
export const GRACE_MS = 500;

/** Turns the names in a {@link Setup} into searches, and keeps what instances can share. */
export class Solver {
  /** The large tables that heuristics have asked for, in memory that threads can share. */
  readonly tables: Tables = new Map();
  readonly puzzle: AnyPuzzle;
  private readonly givenEngine: NamedEngine | undefined;
  private readonly givenHeuristic: HeuristicMaker | undefined;
  private readonly isUsersPuzzle: boolean;
  private readonly runsUsersCode: boolean;
  private readonly cache: TableCache;
  private readonly options: AnyOptions;
  /** The limits and the move order, without the rules that only an engine follows. */
  private readonly tableOptions: TableOptions<unknown>;
  private readonly tableEngine: TableEngine;
  private unconfirmedOrder: string | undefined;
  private work: Work | undefined;
  private side: SideSearch | undefined;
  /** The time limit of the search at hand, less what its preparation took. */
  private timeoutMs: number | undefined;

  constructor(
    { puzzle, isUsers }: LoadedPuzzle,
    readonly setup: Setup,
    private readonly host: Surroundings = {},
  ) {
    const { files, cache = uncachedTables } = host;
    const { engine, heuristic } = setup;
    this.puzzle = puzzle;
    this.givenEngine = engine === undefined ? undefined : namedEngine(engine, files);
    this.givenHeuristic =
      heuristic === undefined ? undefined : namedHeuristic(puzzle, heuristic, files);
    this.isUsersPuzzle = isUsers;
    this.runsUsersCode = isUsers || [engine, heuristic].some((name) => name && fileIn(name));

    const { moveOrder, ...searchRules } = setup.rules ?? {};
    if (this.givenEngine?.buildsTable && hasAny(searchRules)) {
      throw new InputError('of the course rules, the table follows only the order of moves');
    }
    // Engines read their signal between slices, which makes it the place to report progress.
    const signal = Object.defineProperty({ aborted: false }, 'aborted', {
      get: () => this.poll(),
    });
    this.unconfirmedOrder = moveOrder;
    this.cache = remembering(cache, this.tables);
    this.tableOptions = {
      ...setup.limits,
      signal,
      ...(moveOrder !== undefined && { moveOrder: moveOrderFrom(moveOrder) }),
    };
    this.options = { ...this.tableOptions, ...searchRules };
    this.tableEngine = new TableEngine(this.tableOptions, (build) => (this.work = build));
  }

  /** Settles the engine and heuristic for one of `count` instances. */
  choose(problem: AnyProblem, count = 1): Choice {
    this.work = this.side = undefined;
    const choice = choose(this.puzzle, this.setup, this.givenEngine, problem, count);
    const warning = this.puzzle.warnOfHeuristic?.(choice.heuristic, problem, this.host.wording);
    return warning === undefined ? choice : { ...choice, warning };
  }

  engineOf({ engine }: Choice): NamedEngine {
    return this.givenEngine ?? namedEngine(engine);
  }

  /** Refuses a move order that names no move of the first problem that it is asked about. */
  confirmOrder(problem: AnyProblem): void {
    if (this.unconfirmedOrder === undefined) return;
    confirmMoveOrder(this.unconfirmedOrder, this.asSearched(problem));
    this.unconfirmedOrder = undefined;
  }

  /** Does all the work that is timed apart from the search. */
  prepare(problem: AnyProblem, choice: Choice = this.choose(problem)): PreparedSearch {
    const { start, description } = this.engineOf(choice);
    const searched = this.asSearched(problem);
    this.confirmOrder(problem);
    // Proving that there is no solution can take long, so it counts against the time limit too.
    const stopped = problem.isSolvable && this.inTime(problem, () => isProvedUnsolvable(problem));
    if (stopped) {
      const begin =
        start && ((extras?: AnyOptions) => start(searched, { ...this.options, ...extras }));
      return { ...choice, path: fastPathOf(searched), run: () => stopped, start: begin };
    }
    if (start === undefined) {
      const canonical = this.puzzle.canonical?.(problem);
      const run = this.tableEngine.prepare(
        searched,
        canonical ? this.asSearched(canonical) : searched,
      );
      forgetCalls();
      return { ...choice, path: fastPathOf(searched), run };
    }
    if (choice.engine === 'anytime' && !isProvedUnsolvable(problem))
      searched.prepareFinder?.(this.cache);
    let { timeoutMs } = this.options;
    let guidance: AnyOptions | undefined = undefined;
    this.side = this.sideSearchFor(problem, searched, () => guidance);
    const estimate = this.estimateFor(problem, choice.heuristic, (search) => {
      const result = search({ timeoutMs });
      timeoutMs &&= Math.max(0, timeoutMs - result.stats.ms);
      return result;
    });
    const path = this.options.moveOrder ? 'plain' : fastPathOf(searched, estimate);
    const isWatched = estimate && this.runsUsersCode && path !== 'incremental';
    const heuristic = isWatched ? watchedHeuristic(estimate, problem) : estimate;
    const overestimates = choice.warning !== undefined;
    guidance = { heuristic, overestimates };
    this.timeoutMs = timeoutMs;
    const options = { ...this.options, timeoutMs, ...guidance, cache: this.cache };
    if (description?.improves && this.host.onSolution) {
      options.onSolution = (path, lowerBound, { ms }) =>
        this.host.onSolution!({ problem, path, lowerBound, ms });
    }
    const open = (extras?: AnyOptions, guide?: Guide) => {
      const search = start(searched, { ...options, ...extras });
      if (guide) guideSearch(search, guide);
      return search;
    };
    // A user's engine may keep more of a pass than its lowest cut-off, which is all that threads report.
    const isShareable =
      description?.layout === 'passes' && !fileIn(choice.engine) && !overestimates;
    const isParameterGiven = splitParameter(choice.heuristic).parameter !== undefined;
    return {
      ...choice,
      estimate,
      parameter: isParameterGiven ? undefined : estimate?.parameter,
      path,
      start: (extras) => (this.work = open(extras)),
      run: (guide) => this.withSideSearch(this.finish((this.work = open({}, guide)), problem)),
      startAll: (extras) =>
        optimalSolutions.start(searched, { ...this.tableOptions, timeoutMs, heuristic, ...extras }),
      startPart: isShareable ? (guide, signal) => open({ signal }, guide) : undefined,
    };
  }

  /** The result for work that was broken off in mid-step, with what it had found by then. */
  brokenOff(problem: AnyProblem, reason: StopReason, ms: number): AnyResult {
    const { stats = NO_WORK, lowerBound = 0, best } = this.work ?? {};
    const closest = replay(problem, []);
    const stopped = { status: 'stopped', reason, lowerBound, closest } as const;
    const result = { ...stopped, ...(best && { best }), stats: { ...stats, ms } };
    return this.side?.problem === problem ? this.side.addTo(result) : result;
  }

  /** The host's cache calls this before it builds a table, so that a solution need not wait for it. */
  beforeBuilding(bytes: number): void {
    if (bytes >= LARGE_TABLE_BYTES) this.side?.ensureTurn();
    else if (this.work === undefined) this.side?.poll(0);
  }

  private poll(): boolean {
    const { work, side } = this;
    if (work === undefined) return false;
    side?.poll(work.stats.ms, this.timeoutMs, work.lowerBound);
    return this.host.poll?.(work) === true;
  }

  /** `guidance` gives the exact search's heuristic, once that is ready. */
  private sideSearchFor(
    problem: AnyProblem,
    searched: AnyProblem,
    guidance: () => AnyOptions | undefined,
  ): SideSearch | undefined {
    const { host, setup } = this;
    if (!host.searchesOnTheSide || this.givenEngine || hasAny(setup.rules)) return undefined;
    return new SideSearch(problem, {
      task: () => {
        const cache = host.sideCache ?? this.cache;
        searched.prepareFinder?.(cache);
        const prepared = problem.findSolutions ? undefined : guidance();
        const estimates = prepared ?? this.quickGuidance(problem);
        return [searched, { ...this.options, ...estimates, cache }];
      },
      onSolution: (found) => host.onSolution?.(found),
    });
  }

  /** The puzzle's best heuristic of those that need no tables. Nobody has vouched for a user's. */
  private quickGuidance(problem: AnyProblem): AnyOptions {
    const name = quickHeuristicOf(this.puzzle);
    if (name === undefined) return {};
    return {
      heuristic: namedHeuristic(this.puzzle, name)(problem),
      overestimates: this.isUsersPuzzle || !!this.puzzle.warnOfHeuristic?.(name, problem),
    };
  }

  private withSideSearch(result: AnyResult): AnyResult {
    const { side, timeoutMs = Infinity } = this;
    if (side === undefined) return result;
    if (result.status === 'stopped' && (result.reason === 'memory' || result.reason === 'nodes')) {
      const msLeft = timeoutMs - result.stats.ms;
      // If the last turn is broken off, the counts and the bound are still the exact search's.
      this.work = result;
      const takeTurn = () => side.takeLastTurn(msLeft, result.lowerBound);
      if (this.host.within && msLeft < Infinity)
        this.host.within(Math.max(0, msLeft) + GRACE_MS, takeTurn);
      else takeTurn();
      forgetCalls();
      this.work = undefined;
    }
    return side.addTo(result);
  }

  private asSearched(problem: AnyProblem): AnyProblem {
    const chosen = this.setup.plain ? plainCopy(problem) : problem;
    return this.isUsersPuzzle ? watched(chosen) : chosen;
  }

  private estimateFor(problem: AnyProblem, name: string, timed: Preparation['timed']) {
    // A board that parity rules out is answered at once, without a database that it will never read.
    if (name === 'zero' || isProvedUnsolvable(problem)) return undefined;
    const make = this.givenHeuristic ?? namedHeuristic(this.puzzle, name);
    return make(problem, this.cache, timed);
  }

  /** Runs work that may never look at the clock. It gives a result only if it had to break it off. */
  private inTime(problem: AnyProblem, work: () => void): AnyResult | undefined {
    const { timeoutMs } = this.options;
    if (!this.host.within || timeoutMs === undefined) return undefined;
    const afterMs = timeoutMs + GRACE_MS;
    let isDone = false;
    this.host.within(afterMs, () => {
      work();
      isDone = true;
    });
    return isDone ? undefined : this.brokenOff(problem, 'time', afterMs);
  }

  private finish(search: Search<unknown, unknown>, problem: AnyProblem): AnyResult {
    const stopped = this.runsUsersCode && this.inTime(problem, () => search.run());
    if (stopped) return stopped;
    const result = search.run();
    forgetCalls();
    this.work = undefined;
    return result;
  }
}
