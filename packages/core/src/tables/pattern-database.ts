import { InputError, ProblemError, show } from '../errors.js';
import { LIMITS, type Limits } from '../options.js';
import type { Heuristic, SearchProblem } from '../problem.js';
import { identityOf } from '../space/contract.js';
import { PlainCursor } from '../space/plain-cursor.js';
import type { StateIndex } from '../space/state-index.js';
import { UNKNOWN, ValueIndex } from '../space/value-index.js';
import { refuseUnknownOptions } from '../suggest.js';
import { TableBuild, type DistanceTable } from './distance-table.js';
import { unknownState } from './distances.js';
import { patternCache, type Pattern } from './pattern-cache.js';

/** The limits on building a pattern database, and what the commands keep it under. */
export interface PatternOptions extends Limits {
  /**
   * With a name, the commands keep the table on disk until one of your source files changes. The name
   * must tell it from your other tables, and say all else that it depends on, such as a size, a data
   * file or an environment variable: `corners ${size}`. Without a name it is built each time.
   */
  readonly name?: string;
}

/**
 * Makes an admissible, consistent heuristic from a smaller problem, by tabulating all its distances.
 *
 * `project` must preserve moves and goals: it maps each goal to a goal, and each move to a move that
 * costs no more, or to no move at all. A state whose image has no path is a dead end.
 *
 * @example
 * ```ts
 * // Pancakes below 4 become alike; the rest must still get home.
 * const blur = (stack: number[]) => stack.map((size) => (size < 4 ? 0 : size));
 * const heuristic = patternDatabase(pancakes(blur(sorted)), blur);
 * ```
 */
export function patternDatabase<S, Image, M, P = SearchProblem<S, unknown>>(
  abstract: SearchProblem<Image, M>,
  project: (state: S, problem: P) => Image,
  options: PatternOptions = {},
): Heuristic<S, P> {
  refuseUnknownOptions(options, [...LIMITS, 'name']);
  const { name, ...limits } = options;
  if (name !== undefined && typeof name !== 'string') {
    throw new InputError(`The name of a pattern database must be a string, not ${show(name)}.`);
  }
  const build = new TableBuild(abstract, limits);
  const pattern = name === undefined ? patternOf(build) : cachedPattern(name, build, abstract);
  const distance = pattern ? lookUpIn(pattern, abstract) : finished(build).distance;
  return (state, problem) => distance(project(state, problem));
}

function cachedPattern<S, M>(name: string, build: TableBuild<S, M>, abstract: SearchProblem<S, M>) {
  const cache = patternCache();
  const kept = cache?.find(name, (pattern) => fits(pattern, abstract));
  if (kept) return kept;
  const pattern = patternOf(build);
  if (pattern) cache?.keep(name, pattern, build.stats.ms);
  return pattern;
}

/** A kept table must have the problem's goals at distance 0, and must be able to answer for its start. */
function fits<S, M>({ values, costs, isComplete }: Pattern, abstract: SearchProblem<S, M>) {
  const index = ValueIndex.from(values);
  const numberOf = (state: S) => index.find(identityOf(abstract, state));
  if (!isComplete) return numberOf(abstract.start) !== UNKNOWN;
  return [...(abstract.goals ?? [])].every((goal) => costs[numberOf(goal)] === 0);
}

function finished<S, M>(build: TableBuild<S, M>): DistanceTable<S, M> {
  const table = build.run();
  if (!table.stopped) return table;
  throw new ProblemError(
    `The pattern database stopped for ${table.stopped} at ${table.stats.stored} states. ` +
      'Use a smaller abstract problem, or raise the limit.',
  );
}

/** The states that the table knows, unless a cursor packs them. */
function indexOf<S, M>({ survey, sweep }: TableBuild<S, M>): StateIndex<S> | undefined {
  const cursor = sweep?.tree.space.cursor;
  return (
    survey?.index ?? (cursor instanceof PlainCursor ? (cursor.index as StateIndex<S>) : undefined)
  );
}

/** Finishes the build, and keeps of it only what look-ups need. */
function patternOf<S, M>(build: TableBuild<S, M>): Pattern | undefined {
  const table = finished(build);
  const index = indexOf(build);
  const values = index?.identities.toTable();
  if (index === undefined || values === undefined) return undefined;
  const isComplete = build.survey === undefined;
  // The sweep alone has added to its index, so a state's number is its node's.
  const { nodes } = build.sweep!.tree;
  const costOf = (number: number) =>
    isComplete ? nodes.g(number) : table.distance(index.state(number));
  let costs: Pattern['costs'] = new Uint8Array(index.size);
  for (let number = 0; number < index.size; number++) {
    const cost = costOf(number);
    if ((cost & 255) !== cost && costs instanceof Uint8Array) costs = Float64Array.from(costs);
    costs[number] = cost;
  }
  return { values, costs, isComplete };
}

function lookUpIn<S, M>({ values, costs, isComplete }: Pattern, abstract: SearchProblem<S, M>) {
  const index = ValueIndex.from(values);
  return (state: S): number => {
    const number = index.find(identityOf(abstract, state));
    if (number !== UNKNOWN) return costs[number];
    if (isComplete) return Infinity;
    throw unknownState(state, undefined);
  };
}

/** The largest of several estimates. It is admissible if each of them is. */
export function maxOf<S, P>(...heuristics: Heuristic<S, P>[]): Heuristic<S, P> {
  return combined(heuristics, Math.max);
}

/**
 * The sum of several estimates. It is admissible only if their costs are disjoint: what they charge
 * for any one move adds up to no more than that move costs.
 */
export function sumOf<S, P>(...heuristics: Heuristic<S, P>[]): Heuristic<S, P> {
  return combined(heuristics, (a, b) => a + b);
}

function combined<S, P>(
  heuristics: Heuristic<S, P>[],
  combine: (a: number, b: number) => number,
): Heuristic<S, P> {
  const estimate = (state: S, problem: P) => {
    let total = 0;
    for (const heuristic of heuristics) total = combine(total, heuristic(state, problem));
    return total;
  };
  const isConsistent = (problem: P) =>
    heuristics.every((part) => part.isConsistent?.(problem) !== false);
  return Object.assign(estimate, { isConsistent });
}
