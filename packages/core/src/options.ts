import type { TableCache } from './cache.js';
import { InputError, show } from './errors.js';
import type { SearchEvent } from './events.js';
import type { SearchProblem } from './problem.js';
import type { Path, Stats } from './result.js';
import { refuseUnknownOptions } from './suggest.js';

/** When to give up. With none of these, a search goes on until it ends or memory runs short. */
export interface Limits {
  /** The most states to expand. */
  readonly maxNodes?: number;
  /** The most states to hold at once. */
  readonly maxStored?: number;
  /** The most milliseconds to spend in the engine. */
  readonly timeoutMs?: number;
  /** An `AbortSignal`. A timer or a key press can abort it only during `runAsync`. */
  readonly signal?: {
    /** Whether to stop. */
    readonly aborted: boolean;
  };
}

/** The conventions on which courses differ. A result's `guarantee` reflects the choice. */
export interface CourseRules<M> {
  /**
   * Try moves in this order, given as a list (those not listed come last) or as a comparison.
   * The search then runs without the problem's cursor.
   */
  readonly moveOrder?: readonly M[] | ((a: M, b: M) => number);
  /**
   * Which of the nodes with equal f goes first: `high-g` (the default: highest g, then newest),
   * `fifo` (oldest; the default for DFS), `lifo` (newest), `alphabetical` (by the state as text) or
   * `path` (alphabetical by the whole path). Engines with no priority queue, such as BFS and IDA*,
   * sort each state's children under the last two, and ignore the others.
   */
  readonly ties?: 'high-g' | 'fifo' | 'lifo' | 'alphabetical' | 'path';
  /** When to test for the goal. The default is `generate` for BFS and `expand` for the rest. */
  readonly goalTest?: 'generate' | 'expand';
  /**
   * Which children are dropped: `none`; the `parent`; states on their own `path` (the default for
   * IDA*); states `generated` before (BFS, greedy); states `expanded` before (DFS); or, with
   * `reopen` (A*), states generated before unless the new route is cheaper.
   */
  readonly duplicates?: 'none' | 'parent' | 'path' | 'generated' | 'expanded' | 'reopen';
}

/** What every engine takes after the problem. */
export interface SearchOptions<S, M> extends Limits, CourseRules<NoInfer<M>> {
  /** Estimates the cost from a state to a goal. The default is 0. */
  heuristic?(state: NoInfer<S>, problem: SearchProblem<NoInfer<S>, NoInfer<M>>): number;
  /** For {@link bidirectionalAStar}: estimates the cost from the start to a state. */
  backwardHeuristic?(state: NoInfer<S>, problem: SearchProblem<NoInfer<S>, NoInfer<M>>): number;
  /**
   * The heuristic is known to overestimate. The result then has no guarantee and a lower bound of 0,
   * and a search that has dropped a state estimated at `Infinity` is never `unsolvable`.
   */
  readonly overestimates?: boolean;
  /** Sees each event as it happens. */
  observer?(event: SearchEvent<NoInfer<S>, NoInfer<M>>): void;
  /** Sees each solution that is cheaper than all before it, with the bound and the counts at that time. */
  onSolution?(solution: Path<NoInfer<S>, NoInfer<M>>, lowerBound: number, stats: Stats): void;
  /** For {@link anytime}: where the problem's `findSolutions` keeps its large tables. */
  readonly cache?: TableCache;
  /** What {@link weightedAStar} multiplies estimates by: 1 or more. The default is 2. */
  readonly weight?: number;
  /** The most moves that {@link depthLimited} makes. The default is 10. */
  readonly depthLimit?: number;
  /** How many nodes {@link beam} keeps at each depth. The default is 100. */
  readonly width?: number;
  /** Makes {@link hillClimbing} go on past a local minimum, and back up from a dead end. */
  readonly backtrack?: boolean;
  /**
   * For an engine that is a bare function: what followed the colon in `--engine ./beam.ts:100`. The
   * built-in engines ignore it, so that such a function can pass all its options on to one of them.
   */
  readonly parameter?: string;
}

export type Ties = NonNullable<CourseRules<unknown>['ties']>;
export type Duplicates = NonNullable<CourseRules<unknown>['duplicates']>;

/** The names of the {@link Limits}. */
export const LIMITS: readonly string[] = ['maxNodes', 'maxStored', 'timeoutMs', 'signal'];

const SEARCH_OPTIONS = [
  ...['heuristic', 'backwardHeuristic', 'overestimates', 'observer', 'onSolution', 'cache'],
  ...LIMITS,
  ...['moveOrder', 'ties', 'goalTest', 'duplicates'],
  ...['weight', 'depthLimit', 'width', 'backtrack', 'parameter'],
];

/** `own` is the name of the engine's parameter, if it has one. */
export function refuseUnknownSearchOptions(options: object, own?: string): void {
  const isNew = own !== undefined && !SEARCH_OPTIONS.includes(own);
  refuseUnknownOptions(options, isNew ? [own, ...SEARCH_OPTIONS] : SEARCH_OPTIONS);
}

const LEAST = { maxNodes: 0, maxStored: 1, timeoutMs: 0, weight: 1 };
const FUNCTIONS = ['heuristic', 'backwardHeuristic', 'observer', 'onSolution', 'cache'];
export const RULE_CHOICES = {
  ties: ['high-g', 'fifo', 'lifo', 'alphabetical', 'path'],
  goalTest: ['generate', 'expand'],
  duplicates: ['none', 'parent', 'path', 'generated', 'expanded', 'reopen'],
};

/** Catches what the types cannot: NaN, negative limits, and anything from plain JavaScript. */
export function validateOptions<S, M>(options: SearchOptions<S, M>): void {
  const refuse = (name: string, wanted: string, value: unknown): never => {
    throw new InputError(`The option ${name} must be ${wanted}, not ${show(value)}.`);
  };
  for (const name in options) {
    const value: unknown = Reflect.get(options, name);
    if (value === undefined) continue;
    if (name in LEAST) {
      const least = LEAST[name as keyof typeof LEAST];
      if (typeof value !== 'number' || !(value >= least)) refuse(name, `${least} or more`, value);
    } else if (name in RULE_CHOICES) {
      const choices: unknown[] = RULE_CHOICES[name as keyof typeof RULE_CHOICES];
      if (!choices.includes(value)) refuse(name, `one of ${choices.join(', ')}`, value);
    } else if (FUNCTIONS.includes(name) && typeof value !== 'function') {
      refuse(name, 'a function', value);
    } else if (name === 'overestimates' && typeof value !== 'boolean') {
      refuse(name, 'true or false', value);
    } else if (name === 'signal' && value !== null && !('aborted' in Object(value))) {
      refuse(name, 'an AbortSignal, such as controller.signal', value);
    }
  }
  if (options.weight === Infinity) refuse('weight', 'finite', Infinity);
}
