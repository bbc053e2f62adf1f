import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, refuseUnknownOptions } from '@statespace/core';
import { BATCHING, type Batching } from '@statespace/core/internal';
import { python } from '../child/run-command.js';
import { HeuristicProgram } from './heuristic-program.js';
import { Rehearsal } from './rehearsal.js';
import { SiblingEstimator } from './sibling-estimator.js';

const SHIM = new URL('../../python/shim.py', import.meta.url);

/** A heuristic that runs in a process of its own, which ends with this one at the latest. */
export interface ForeignHeuristic {
  /** The estimate for one state. */
  (state: unknown, problem?: object): number;
  /** Ends its process. A later call starts another. */
  close(): void;
}

/** What {@link pythonHeuristic} and {@link programHeuristic} take. */
export interface ForeignOptions {
  /** How long to wait for it to load, and for each answer, before throwing. The default is no limit. */
  readonly timeoutMs?: number;
}

export const pythonCommand = (path: string): string[] => [
  python(),
  fileURLToPath(SHIM),
  resolve(path),
];

export function heuristicOf(program: HeuristicProgram): ForeignHeuristic {
  const rehearsal = new Rehearsal(program);
  const batching: Batching<unknown, unknown> = {
    estimates: (states, problem) => rehearsal.ask(states, problem),
    rehearse: (problem) => rehearsal.run(problem),
    estimator: (space, problem) =>
      new SiblingEstimator(program, space, problem, rehearsal.answersFor(problem)),
  };
  const one = (state: unknown, problem?: object) => program.estimates([state], problem)[0];
  return Object.assign(one, { [BATCHING]: batching, close: () => program.close() });
}

function start(command: readonly string[], name: string, options: ForeignOptions) {
  refuseUnknownOptions(options, ['timeoutMs']);
  const { timeoutMs = Infinity } = options;
  if (!(timeoutMs >= 0)) throw new InputError('timeoutMs must be a number, 0 or more');
  const program = new HeuristicProgram(command, name, { loadMs: timeoutMs, answerMs: timeoutMs });
  program.ready();
  return heuristicOf(program);
}

/**
 * The function `heuristic` of a Python file. It runs under `python3`, or under the interpreter that
 * the environment variable `STATESPACE_PYTHON` names.
 *
 * @example
 * ```ts
 * aStar(eightPuzzle('867254301'), { heuristic: pythonHeuristic('manhattan.py') });
 * ```
 */
export function pythonHeuristic(path: string, options: ForeignOptions = {}): ForeignHeuristic {
  return start(pythonCommand(path), path, options);
}

/**
 * A heuristic in any language: a program that answers each line that holds a JSON list of states
 * with a line that holds a list of numbers.
 *
 * @example
 * ```ts
 * aStar(eightPuzzle('867254301'), { heuristic: programHeuristic(['perl', 'misplaced.pl']) });
 * ```
 */
export function programHeuristic(
  command: readonly string[],
  options: ForeignOptions = {},
): ForeignHeuristic {
  if (!Array.isArray(command) || command.length === 0) {
    throw new InputError("give the command as a list of words, as in ['perl', 'h.pl']");
  }
  return start(command, command.join(' '), options);
}
