// Imports the files that a user named as puzzle, engine or heuristic. The solver reads their exports.
import { InputError } from '@statespace/core';
import {
  commandIn,
  engineFunction,
  fileIn,
  isForeign,
  namedEngine,
  namedHeuristic,
  puzzleInFile,
  Solver,
  type AnyPuzzle,
  type EngineFunction,
  type Exports,
  type Files,
  type HeuristicMaker,
  type LoadedPuzzle,
  type NamedEngine,
  type Setup,
  type Surroundings,
} from '@statespace/solver';
import { diskCache } from '../cache/disk-cache.js';
import { interruptibly } from '../interruptibly.js';
import { asFlag } from './blame.js';
import { importFile } from './import-file.js';

/** `source` is the path of a user's file, or the URL of a built module that exports `puzzle`. */
export async function loadPuzzle(source: string): Promise<LoadedPuzzle> {
  if (source.startsWith('file:')) return { puzzle: (await import(source)).puzzle, isUsers: false };
  return puzzleInFile(await importFile(source), source);
}

export const loadEngine = async (text: string): Promise<NamedEngine> =>
  namedEngine(text, await filesOf({ engine: text }));

export const loadEngineFunction = async (text: string): Promise<EngineFunction> =>
  engineFunction(text, await filesOf({ engine: text }));

/** `limits` bound the wait for a heuristic in another language to load. */
export const loadHeuristic = async (
  puzzle: AnyPuzzle,
  text: string,
  limits?: Setup['limits'],
): Promise<HeuristicMaker> =>
  namedHeuristic(puzzle, text, await filesOf({ heuristic: text, limits }));

/** Unless it is given another cache, the solver keeps its tables on disk. */
export async function loadSolver(
  setup: Setup,
  { cache = diskCache(), ...host }: Omit<Surroundings, 'files' | 'wording' | 'within'> = {},
): Promise<Solver> {
  return new Solver(await loadPuzzle(setup.puzzle), setup, {
    files: await filesOf(setup),
    cache,
    ...host,
    wording: asFlag,
    within: (afterMs, work) => interruptibly(work, { afterMs }),
  });
}

async function filesOf({ engine, heuristic, limits }: Partial<Setup>): Promise<Files> {
  if (engine && isForeign(engine)) {
    throw new InputError(
      `${engine} cannot be an engine; only a heuristic may be in another language`,
    );
  }
  const files: Record<string, Exports> = {};
  for (const name of [engine, heuristic]) {
    const path = name && fileIn(name);
    if (path) files[path] = await importFile(path, commandIn(name), limits?.timeoutMs);
  }
  return files;
}
