import type { SearchOptions } from '../options.js';
import type { SearchProblem } from '../problem.js';
import type { Guarantee, SearchResult } from '../result.js';
import { now } from '../run/host.js';
import type { PathSearch, Search } from '../run/search.js';

/** A built-in engine: a function from a problem to a result, which can also be run bit by bit. */
export interface Engine {
  /** Searches to the end. It is synchronous and prints nothing. */
  <S, M>(problem: SearchProblem<S, M>, options?: SearchOptions<S, M>): SearchResult<S, M>;
  /**
   * Sets up the same search without running it, to be stepped or run asynchronously.
   *
   * @example
   * ```ts
   * const result = await aStar.start(problem, { heuristic, signal }).runAsync();
   * ```
   */
  start<S, M>(problem: SearchProblem<S, M>, options?: SearchOptions<S, M>): Search<S, M>;
  /** What it promises under its default rules, given an admissible heuristic. */
  readonly guarantee: Guarantee;
  /** Whether the `heuristic` option has any effect. */
  readonly usesHeuristic: boolean;
}

export function defineEngine(
  traits: Pick<Engine, 'guarantee' | 'usesHeuristic'>,
  create: <S, M>(problem: SearchProblem<S, M>, options: SearchOptions<S, M>) => PathSearch<S, M>,
): Engine {
  const start = <S, M>(problem: SearchProblem<S, M>, options: SearchOptions<S, M> = {}) => {
    const began = now();
    return create(problem, options).madeSince(began);
  };
  const run = <S, M>(problem: SearchProblem<S, M>, options?: SearchOptions<S, M>) => {
    const search = start(problem, options);
    const result = search.run();
    search.scratch.giveBack();
    return result;
  };
  return Object.assign(run, { start }, traits);
}
