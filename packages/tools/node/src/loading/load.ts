// Imports the files that a user named as puzzle, engine or heuristic. The solver reads their exports.
import {
  engineFunction,
  fileIn,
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
  namedEngine(text, await filesAmong(text));

export const loadEngineFunction = async (text: string): Promise<EngineFunction> =>
  engineFunction(text, await filesAmong(text));

export const loadHeuristic = async (puzzle: AnyPuzzle, text: string): Promise<HeuristicMaker> =>
  namedHeuristic(puzzle, text, await filesAmong(text));

/** Unless it is given another cache, the solver keeps its tables on disk. */
export async function loadSolver(
  setup: Setup,
  { cache = diskCache(), ...host }: Omit<Surroundings, 'files' | 'wording' | 'within'> = {},
): Promise<Solver> {
  return new Solver(await loadPuzzle(setup.puzzle), setup, {
    files: await filesAmong(setup.engine, setup.heuristic),
    cache,
    ...host,
    wording: asFlag,
    within: (afterMs, work) => interruptibly(work, { afterMs }),
  });
}

async function filesAmong(...names: (string | undefined)[]): Promise<Files> {
  const files: Record<string, Exports> = {};
  for (const name of names) {
    const path = name && fileIn(name);
    if (path) files[path] = await importFile(path);
  }
  return files;
}
