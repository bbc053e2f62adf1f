import {
  InputError,
  unknownName,
  type Heuristic,
  type Preparation,
  type PreparedHeuristic,
  type TableCache,
} from '@statespace/core';
import { show } from '@statespace/core/internal';
import { fileIn, splitParameter, type Files } from './parameter.js';
import type { AnyProblem, AnyPuzzle } from './puzzle-in-file.js';

/** Readies a heuristic for one instance. `zero` gives none at all. */
export type HeuristicMaker = (
  problem: AnyProblem,
  cache?: TableCache,
  timed?: Preparation['timed'],
) => ReturnType<PreparedHeuristic<unknown>['prepare']> | undefined;

/** `text` is `zero`, a name that the puzzle offers or a file, with any parameter after a colon. */
export function namedHeuristic(puzzle: AnyPuzzle, text: string, files: Files = {}): HeuristicMaker {
  const { name, parameter } = splitParameter(text);
  if (fileIn(text)) {
    if (files[name].default !== undefined) return makerOf(files[name].default, name, parameter);
    throw new InputError(
      `${name} has no default export; write: export default (state, problem) => estimate`,
    );
  }
  const offered = puzzle.heuristics ?? {};
  if (Object.hasOwn(offered, name)) return makerOf(offered[name], name, parameter);
  if (text === 'zero') return () => undefined;
  if (/\.[a-z]+$/i.test(name)) {
    throw new InputError(
      `${name} is not a .ts, .js, .mjs or .py file; for another language, give --run, as in --run "ruby {}"`,
    );
  }
  throw unknownName(`${puzzle.name} heuristic`, text, ['zero', ...Object.keys(offered)]);
}

function makerOf(definition: unknown, name: string, parameter?: string): HeuristicMaker {
  if (typeof definition === 'function') {
    if (parameter === undefined) return () => definition as Heuristic<unknown>;
    throw new InputError(`the heuristic ${name} takes no parameter; leave out ":${parameter}"`);
  }
  const prepared = definition as PreparedHeuristic<unknown> | null;
  if (typeof prepared?.prepare !== 'function') {
    throw new InputError(
      `the heuristic ${name} is ${show(definition)}; make it a function of a state, ` +
        'or an object whose prepare(problem) returns one',
    );
  }
  return (problem, cache, timed) => {
    const heuristic = prepared.prepare(problem, { parameter, cache, timed });
    if (typeof heuristic === 'function') return heuristic;
    throw new InputError(`prepare of ${name} returned ${show(heuristic)}; return a function`);
  };
}
