import { resolve } from 'node:path';
import { InputError, type PreparedHeuristic } from '@statespace/core';
import { commandFor, wordsOf } from '../child/run-command.js';
import { heuristicOf, pythonCommand } from './foreign-heuristic.js';
import { HeuristicProgram } from './heuristic-program.js';

/** Starting an interpreter is not held against a short time limit. */
const START_UP_MS = 5_000;

/** As with a module, a thread runs each file once. */
const loaded = new Map<string, PreparedHeuristic<unknown>>();

/** What a tool loads for a Python file, or for a file that the command `run` runs. */
export function heuristicIn(
  path: string,
  run?: string,
  timeoutMs = Infinity,
): PreparedHeuristic<unknown> {
  const key = `${resolve(path)}:${run}`;
  if (loaded.has(key)) return loaded.get(key)!;
  const command = run ? commandFor(wordsOf(run), path) : pythonCommand(path);
  // The tools break off a search that is stuck, so an answer needs no limit of its own.
  const patience = { loadMs: timeoutMs + START_UP_MS, answerMs: Infinity };
  const program = new HeuristicProgram(command, path, patience);
  program.ready();
  const heuristic = heuristicOf(program);
  const prepared: PreparedHeuristic<unknown> = {
    prepare(_, { parameter } = {}) {
      if (parameter !== run) {
        throw new InputError(`the heuristic ${path} takes no parameter; leave out ":${parameter}"`);
      }
      // If it hung on the instance before, it starts again before this one's clock does.
      program.ready();
      return heuristic;
    },
  };
  loaded.set(key, prepared);
  return prepared;
}
