import { anytime, exceeds, type Limits, type Path, type Search } from '@statespace/core';
import { now } from '@statespace/core/internal';
import type { AnyOptions, AnyResult } from './prepared-search.js';
import type { AnyProblem } from './puzzle-in-file.js';

/** A solution that has been found while the search goes on. */
export interface EarlySolution {
  readonly problem: AnyProblem;
  readonly path: Path<unknown, unknown>;
  readonly lowerBound: number;
  /** How long it took to find. */
  readonly ms: number;
}

/** An instance that is answered sooner pays nothing. */
const FIRST_TURN_AT_MS = 2000;
/** Each turn begins anew, so a later one is of use only if it is much longer. */
const GROWTH = 4;
/** How long a turn lasts: at least `ms`, and at least this share of the time so far. */
const FINDING = { ms: 1500, share: 1 / 4 };
/** Nothing waits for the last turn, and it must get further than those that failed. */
const FINDING_AT_LAST = { ms: 1500, share: 1 };
const IMPROVING = { ms: 400, share: 1 / 10 };

const OVERESTIMATES = 'the heuristic overestimates: it ruled out a solution that anytime found';

/**
 * Keeps a good solution ready beside a long exact search, by giving `anytime` a turn now and then.
 * The clock decides only how good that solution is. The exact search is never told of it, so its
 * moves and counts are those that it would have alone. Between turns, only the solution is held.
 */
export class SideSearch {
  private readonly began = now();
  private nextTurnAtMs = FIRST_TURN_AT_MS;
  private turns = 0;
  /** Set once further turns could add nothing. */
  private isOver = false;
  private current: Search<unknown, unknown> | undefined;
  private best: Path<unknown, unknown> | undefined;
  private lowerBound = 0;

  constructor(
    readonly problem: AnyProblem,
    private readonly host: {
      /** Readies a turn: the problem as it is searched, and the best options there are by now. */
      task(): readonly [AnyProblem, AnyOptions];
      onSolution(found: EarlySolution): void;
    },
  ) {}

  /** Call it often in the exact search, which has used `ms` of its `timeoutMs`. */
  poll(ms: number, timeoutMs = Infinity, lowerBound = 0): void {
    const isLate = this.turns === 0 && ms > timeoutMs / 2;
    if (!isLate && now() - this.began < this.nextTurnAtMs) return;
    this.takeTurn(timeoutMs - ms, lowerBound);
  }

  /** Takes a turn at once, unless there has been one. */
  ensureTurn(): void {
    if (this.turns === 0) this.takeTurn(Infinity, 0);
  }

  /** For an exact search that has stopped with time to spare, and has given its memory back. */
  takeLastTurn(msLeft: number, lowerBound: number): void {
    if (this.best === undefined) this.takeTurn(msLeft, lowerBound, FINDING_AT_LAST);
  }

  /** The exact search's result, with what was found here. */
  addTo(result: AnyResult): AnyResult {
    const { best } = this;
    if (result.status === 'stopped') {
      const lowerBound = this.boundWith(result.lowerBound);
      if (best === undefined) return result.warning ? result : { ...result, lowerBound };
      const warning =
        result.warning ?? (exceeds(result.lowerBound, best.cost) ? OVERESTIMATES : undefined);
      return { ...result, best, ...(warning ? { lowerBound: 0, warning } : { lowerBound }) };
    }
    if (best === undefined) return result;
    if (result.status === 'solved' && !exceeds(result.cost, best.cost)) return result;
    const wasPromised = result.status === 'unsolvable' || result.guarantee === 'least-cost';
    const warning = wasPromised ? OVERESTIMATES : result.warning;
    return { status: 'solved', ...best, guarantee: 'none', warning, stats: result.stats };
  }

  /** The greater of the two searches' bounds, unless a solution has shown it to be false. */
  private boundWith(exactBound: number): number {
    const bound = Math.max(exactBound, this.lowerBound, this.current?.lowerBound ?? 0);
    return exceeds(bound, this.best?.cost ?? Infinity) ? 0 : bound;
  }

  private takeTurn(msLeft: number, exactBound: number, finding = FINDING): void {
    if (this.isOver || msLeft <= 0) return;
    const before = this.best;
    this.turns++;
    // A turn polls the host too, which must not begin another.
    this.nextTurnAtMs = Infinity;
    try {
      this.search(msLeft, finding);
    } catch {
      // A fault in a user's function, at a state that the exact search may never meet.
      this.isOver = true;
    }
    this.current = undefined;
    const ms = now() - this.began;
    this.nextTurnAtMs = Math.max(FIRST_TURN_AT_MS, GROWTH * ms);
    if (this.best === before) return;
    const lowerBound = this.boundWith(exactBound);
    this.host.onSolution({ problem: this.problem, path: this.best!, lowerBound, ms });
  }

  private search(msLeft: number, finding: typeof FINDING): void {
    const [problem, options] = this.host.task();
    const began = now();
    const lengthOf = ({ ms, share }: typeof FINDING) => Math.max(ms, share * (began - this.began));
    let endsAt = began + lengthOf(finding);
    // Once there is a solution, the exact search keeps at least half of the time that is left.
    const improveFrom = (at: number) =>
      (endsAt = Math.min(at + lengthOf(IMPROVING), began + msLeft / 2));
    let hasFound = this.best !== undefined;
    if (hasFound) improveFrom(began);

    const signal: Limits['signal'] = {
      get aborted() {
        return now() > endsAt || options.signal?.aborted === true;
      },
    };
    this.current = anytime.start(problem, {
      ...options,
      signal,
      timeoutMs: msLeft < Infinity ? msLeft : undefined,
      onSolution: (path) => {
        if (!hasFound) improveFrom(now());
        hasFound = true;
        if (path.cost < (this.best?.cost ?? Infinity)) this.best = path;
      },
    });
    const result = this.current.run();
    this.lowerBound = Math.max(this.lowerBound, this.current.lowerBound);
    // Only more time could take a later turn further than this one.
    this.isOver = result.status !== 'stopped' || result.reason === 'nodes';
  }
}
