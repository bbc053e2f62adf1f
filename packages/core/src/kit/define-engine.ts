import { refuseUnknownSearchOptions, type SearchOptions } from '../options.js';
import type { SearchProblem } from '../problem.js';
import type { Guarantee, SearchResult } from '../result.js';
import { now } from '../run/host.js';
import { misuse, type Context } from './context.js';
import { inFull, refuseUnknownMembers, type EngineDescription, type Rules } from './description.js';
import { walkFor } from './guarded-walk.js';
import { KitSearch, type Design, type PathParts } from './kit-search.js';
import type { Run, Steps } from './parts.js';
import type { PathSearch, Search } from './path-search.js';
import { RecursivePath } from './recursive-path.js';

/** An engine: a function from a problem to a result, which can also be run bit by bit. */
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
  /** What an engine made with the kit says of itself, with all its default rules filled in. */
  readonly description?: EngineDescription & {
    /** The rules that it follows unless told otherwise. */
    readonly rules: Rules;
  };
}

/**
 * Makes an engine of a description and a generator. As a file's default export it runs under
 * `--engine ./file.ts` just as the built-in ones do.
 *
 * @example
 * ```ts
 * export default defineEngine(
 *   { title: 'Eager A*', f: 'g + 3h', layout: 'priority-queue', guarantee: 'none' },
 *   function* (run) {
 *     const frontier = run.priorityQueue((g, h) => g + 3 * h);
 *     while (!frontier.isEmpty()) {
 *       const node = frontier.pop();
 *       if (node.isGoal()) return node;
 *       if (run.isDue()) yield;
 *       for (const child = node.expand(); child.next(); ) if (child.isNew) frontier.add(child);
 *     }
 *     return 'unsolvable';
 *   },
 * );
 * ```
 */
export function defineEngine<P extends number | boolean = never>(
  description: EngineDescription<P>,
  search: (run: Run, parameter: P extends number ? number : boolean) => Steps,
): Engine {
  const path = (context: Context) => new RecursivePath(context);
  return define(description, search as Design['search'], { walk: walkFor, path });
}

/**
 * {@link defineEngine} for an engine that calls neither `run.walk` nor `run.root`. A bundler can then
 * leave those parts of the kit out of an app.
 */
export function defineFrontierEngine<P extends number | boolean = never>(
  description: EngineDescription<P>,
  search: (run: Run, parameter: P extends number ? number : boolean) => Steps,
): Engine {
  const refuse = (context: Context): never => {
    throw misuse(context, 'takes a walk or a root. Make it with defineEngine');
  };
  return define(description, search as Design['search'], { walk: refuse, path: refuse });
}

function define<P extends number | boolean>(
  description: EngineDescription<P>,
  search: Design['search'],
  pathParts: PathParts,
): Engine {
  refuseUnknownMembers(description);
  const design: Design = {
    pathParts,
    description: inFull(description),
    mayWaivePathCheck: description.rules?.duplicates === undefined,
    search,
  };
  const { guarantee, usesHeuristic = true } = description;
  const traits = { guarantee, usesHeuristic };
  const engine = engineOf(
    traits,
    (problem, options) => new KitSearch(problem, options, design),
    description.parameter?.option,
  );
  return Object.assign(engine, { description: design.description });
}

export function engineOf(
  traits: Pick<Engine, 'guarantee' | 'usesHeuristic'>,
  create: <S, M>(problem: SearchProblem<S, M>, options: SearchOptions<S, M>) => PathSearch<S, M>,
  ownOption?: string,
): Engine {
  const start = <S, M>(problem: SearchProblem<S, M>, options: SearchOptions<S, M> = {}) => {
    const began = now();
    refuseUnknownSearchOptions(options, ownOption);
    return create(problem, options).madeSince(began);
  };
  const run = <S, M>(problem: SearchProblem<S, M>, options?: SearchOptions<S, M>) => {
    const search = start(problem, options);
    const result = search.run();
    // Where memory ran short, the next search needs the room more than the arrays.
    if (result.status !== 'stopped' || result.reason !== 'memory') search.scratch.giveBack();
    return result;
  };
  return Object.assign(run, { start }, traits);
}
