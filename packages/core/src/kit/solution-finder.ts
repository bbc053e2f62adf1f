import { ProblemError } from '../errors.js';
import type { FinderReport } from '../problem.js';
import { isOutdated } from '../space/spreading.js';
import { exceeds } from '../tolerance.js';
import type { KitSearch } from './kit-search.js';
import type { Run } from './parts.js';

/** A problem's own `findSolutions`, which takes turns with an engine. */
export interface SolutionFinder {
  /**
   * Lets it work for its share of the search so far, and reports what it finds. Call it with
   * `yield*`. It gives a cost below which there is no solution.
   */
  takeTurn(): Generator<void, number, unknown>;
}

/** For each child that the engine makes, the finder may make this many. Its own are far cheaper. */
const SHARE = 32;
/** While there is no solution, a turn lasts for at least this many children. */
const WAIT_FOR_FIRST = 2 ** 20;

/**
 * Gives an engine the help of the problem's `findSolutions`. If there is none, its turns are empty.
 * So are they under an observer, which must be shown every expansion.
 */
export function solutionFinder(run: Run): SolutionFinder {
  return new Finder(run as KitSearch<unknown, unknown>);
}

class Finder implements SolutionFinder {
  private reports: Iterator<FinderReport<unknown>> | undefined = undefined;
  private lowerBound = 0;
  /** The children that it has made, as against the engine. */
  private generated = 0;

  constructor(private readonly search: KitSearch<unknown, unknown>) {
    const { ordered: problem, observer, cache } = search;
    if (observer || isOutdated(problem, 'findSolutions')) return;
    const context = {
      cache,
      get bestCost() {
        return search.bestCost;
      },
    };
    this.reports = problem.findSolutions?.(problem.start, context)[Symbol.iterator]();
  }

  *takeTurn(): Generator<void, number, unknown> {
    const { search } = this;
    const share = SHARE * (search.counts.generated - this.generated);
    // A report of no work still counts for one, so that every turn ends.
    for (let done = 0; this.reports && this.lowerBound < search.bestCost;) {
      if (this.generated >= share && (search.best || done >= WAIT_FOR_FIRST)) break;
      search.pauseSoon();
      yield;
      const next = this.reports.next();
      if (next.done) this.reports = undefined;
      else done += yield* this.take(next.value);
    }
    search.pauseSoon();
    this.refuseFalseBound();
    return this.lowerBound;
  }

  /** Counts the work in a report, and only then takes what it found, so that `maxNodes` is exact. */
  private *take({ moves, lowerBound, expanded, generated }: FinderReport<unknown>) {
    const { search } = this;
    const { counts } = search;
    if (![lowerBound, expanded, generated].every((number) => number >= 0)) {
      throw new ProblemError(
        'Each report of findSolutions needs lowerBound, expanded and generated, as numbers of 0 or more.',
      );
    }
    for (let left = expanded; left > 0;) {
      if (search.isDue()) yield;
      const counted = Math.min(left, counts.pauseAt - counts.expanded);
      counts.expanded += counted;
      left -= counted;
    }
    const work = Math.max(1, generated);
    counts.generated += work;
    this.generated += work;
    this.lowerBound = Math.max(this.lowerBound, lowerBound);
    if (lowerBound < Infinity) search.prove(lowerBound);
    if (moves) search.reportMoves([...moves]);
    return work;
  }

  private refuseFalseBound(): void {
    const { lowerBound, search } = this;
    if (!exceeds(lowerBound, search.bestCost)) return;
    throw new ProblemError(
      `findSolutions gave a lowerBound of ${lowerBound}, but there is a solution of cost ${search.bestCost}.`,
    );
  }
}
