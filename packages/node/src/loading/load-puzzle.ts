import { parse } from 'node:path';
import { InputError, type Puzzle, type SearchProblem } from '@statespace/core';
import { importFile, type Exports } from './import-file.js';

export type AnyProblem = SearchProblem<unknown, unknown>;
export type AnyPuzzle = Puzzle<unknown, unknown>;

export interface LoadedPuzzle {
  readonly puzzle: AnyPuzzle;
  /** Whether it came from a user's file. */
  readonly isUsers: boolean;
  /** The one instance of a file that exports a bare `SearchProblem`. */
  readonly only?: AnyProblem;
}

/** `source` is the path of a user's file, or the URL of a built module that exports `puzzle`. */
export async function loadPuzzle(source: string): Promise<LoadedPuzzle> {
  if (source.startsWith('file:')) return { puzzle: (await import(source)).puzzle, isUsers: false };
  const exports = await importFile(source);
  const { name } = parse(source);
  const heuristics = heuristicsIn(exports, source);
  const definition = exports.default as Partial<AnyPuzzle & AnyProblem> | undefined;
  if (typeof definition !== 'object' || definition === null) {
    const found = Object.keys(exports).join(', ') || 'nothing';
    const fault = definition === undefined ? `exports ${found}` : `exports a ${typeof definition}`;
    if (/^class\b/.test(String(definition))) {
      throw new InputError(`${source} exports a class; export an instance of it, made with new`);
    }
    throw new InputError(
      `${source} ${fault}; its default export must be a SearchProblem or a Puzzle, ` +
        'as in: export default problem',
    );
  }
  if (typeof definition.parse === 'function') {
    const additions = {
      ...(definition.name === undefined && { name }),
      ...(definition.heuristics === undefined && heuristics && { heuristics }),
    };
    const isComplete = Object.keys(additions).length === 0;
    const puzzle = isComplete ? definition : Object.assign(Object.create(definition), additions);
    return { puzzle, isUsers: true };
  }
  const missing = [
    ...(definition.start === undefined ? ['start'] : []),
    ...(['isGoal', 'moves', 'apply'] as const).filter((m) => typeof definition[m] !== 'function'),
  ];
  if (missing.length > 0) {
    throw new InputError(
      `${source}: the default export lacks ${missing.join(', ')}; a SearchProblem has start, ` +
        'isGoal(state), moves(state) and apply(state, move), and a Puzzle has parse(text)',
    );
  }
  if (typeof definition.start === 'function' && definition.key === undefined) {
    throw new InputError(`${source}: start is a function; make it the state itself`);
  }
  const only = definition as AnyProblem;
  const puzzle: AnyPuzzle = {
    name,
    heuristics: heuristics ?? definition.heuristics,
    parse: () => [{ name, problem: only }],
    solved: () => only,
  };
  return { puzzle, isUsers: true, only };
}

function heuristicsIn({ heuristics }: Exports, source: string): AnyPuzzle['heuristics'] {
  if (heuristics === undefined) return undefined;
  if (typeof heuristics === 'object' && heuristics && !Array.isArray(heuristics)) {
    return heuristics as AnyPuzzle['heuristics'];
  }
  throw new InputError(`${source}: export heuristics as an object of functions, as in { gaps }`);
}
