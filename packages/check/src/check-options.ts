import {
  InputError,
  refuseUnknownOptions,
  type Heuristic,
  type SearchProblem,
} from '@statespace/core';
import { show, validateOptions } from '@statespace/core/internal';

/** What {@link check} takes after the problem. */
export interface CheckOptions<S, M, P = SearchProblem<S, M>> {
  /** A heuristic to check. Findings call it `heuristic`. */
  readonly heuristic?: Heuristic<S, P>;
  /** Several heuristics to check and compare, by name. */
  readonly heuristics?: Readonly<Record<string, Heuristic<S, P>>>;
  /**
   * The largest space to cover whole; the default is 400,000 states. Of a larger one it takes this
   * many near the start, a quarter as many near the goals, and a quarter from random walks.
   */
  readonly maxNodes?: number;
  /** Roughly how many milliseconds to spend on gathering states before settling for a sample. */
  readonly timeoutMs?: number;
  /** The difference to put down to rounding, relative for values above 1. The default is 1e-9. */
  readonly tolerance?: number;
  /** Picks the random walks of a sample. The default is 1. */
  readonly seed?: number;
  /** Called now and then with the number of states gathered so far. */
  onProgress?(states: number): void;
  /** Draws a state for a finding. The default is the state as text. */
  draw?(state: S): string;
  /** Names a move made from a state. The default is the move as text. */
  nameMove?(move: M, state: S): string;
}

export function namedHeuristics<S, M, P>({ heuristic, heuristics }: CheckOptions<S, M, P>) {
  return { ...heuristics, ...(heuristic && { heuristic }) };
}

const OPTIONS = [
  'heuristic',
  'heuristics',
  'maxNodes',
  'timeoutMs',
  'tolerance',
  'seed',
  'onProgress',
  'draw',
  'nameMove',
];

export function validateCheckOptions<S, M, P>(options: CheckOptions<S, M, P>): void {
  refuseUnknownOptions(options, OPTIONS);
  const { maxNodes, timeoutMs, tolerance = 0 } = options;
  validateOptions({ maxNodes, timeoutMs });
  if (!(tolerance >= 0 && tolerance < Infinity)) {
    throw new InputError(`The option tolerance must be 0 or more, not ${show(tolerance)}.`);
  }
  for (const [name, heuristic] of Object.entries(namedHeuristics(options))) {
    if (typeof heuristic === 'function') continue;
    throw new InputError(
      `The heuristic ${show(name)} must be a function, not ${show(heuristic)}. ` +
        'If it has prepare, pass what prepare(problem) returns.',
    );
  }
}
