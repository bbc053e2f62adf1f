import { resolve } from 'node:path';
import { InputError, type PreparedHeuristic } from '@statespace/core';
import { commandFor, wordsOf } from '../child/run-command.js';
import { heuristicOf, pythonCommand } from './foreign-heuristic.js';
import { HeuristicProgram } from './heuristic-program.js';

/** Starting an interpreter is not held against a short time limit. */
const START_UP_MS = 5_000;

/** As with a module, a thread runs each file once. */
const programs = new Map<string, HeuristicProgram>();

/** What a tool loads for a Python file, or for a file that the command `run` runs. */
export function heuristicIn(
  path: string,
  run?: string,
  timeoutMs = Infinity,
): PreparedHeuristic<unknown> {
  const key = `${resolve(path)}:${run}`;
  const command = run ? commandFor(wordsOf(run), path) : pythonCommand(path);
  // The tools break off a search that is stuck, so an answer needs no limit of its own.
  const patience = { loadMs: timeoutMs + START_UP_MS, answerMs: Infinity };
  const program = programs.get(key) ?? new HeuristicProgram(command, path, patience);
  programs.set(key, program);
  program.ready();
  const heuristic = heuristicOf(program);
  return {
    prepare(_, { parameter } = {}) {
      if (parameter !== run) {
        throw new InputError(`the heuristic ${path} takes no parameter; leave out ":${parameter}"`);
      }
      // If it hung on the instance before, it starts again before this one's clock does.
      program.ready();
      return heuristic;
    },
  };
}
