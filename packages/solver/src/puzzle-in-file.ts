import { InputError, type Picture, type Puzzle, type SearchProblem } from '@statespace/core';
import { drawingMemberOf } from './drawing-member.js';
import type { Exports } from './parameter.js';

export type AnyProblem = SearchProblem<unknown, unknown>;
export type AnyPuzzle = Puzzle<unknown, unknown>;

export interface LoadedPuzzle {
  readonly puzzle: AnyPuzzle;
  /** Whether it came from a user's file. */
  readonly isUsers: boolean;
  /** The one instance of a file that exports a bare `SearchProblem`. */
  readonly only?: AnyProblem;
  /** What to tell the author of a file that has a `heuristic` where `heuristics` is looked for. */
  readonly strayHeuristic?: string;
}

/** The puzzle, or the bare problem, that a user's file exports. `source` is the file's path. */
export function puzzleInFile(exports: Exports, source: string): LoadedPuzzle {
  const name = source.replace(/^.*[\\/]|\.\w+$/g, '');
  const heuristics = heuristicsIn(exports, source);
  const definition = exports.default as Partial<AnyPuzzle & AnyProblem> | undefined;
  if (typeof definition !== 'object' || definition === null) {
    if (typeof definition === 'function') {
      throw new InputError(
        `${source} exports a function or a class; export an instance or what it returns, ` +
          'as in: export default new Problem()',
      );
    }
    const found = Object.keys(exports).join(', ') || 'nothing';
    const fault = definition === undefined ? `exports ${found}` : `exports a ${typeof definition}`;
    throw new InputError(
      `${source} ${fault}; its default export must be a SearchProblem or a Puzzle, ` +
        'as in: export default problem',
    );
  }
  const exported = drawingIn(exports);
  if (typeof definition.parse === 'function') {
    const additions = {
      ...(!definition.draw && exported.draw && { draw: exported.draw }),
      ...(!definition.picture && exported.picture && { picture: exported.picture }),
      ...(definition.name === undefined && { name }),
      ...(definition.heuristics === undefined && heuristics && { heuristics }),
    };
    const isComplete = Object.keys(additions).length === 0;
    const puzzle = isComplete ? definition : Object.assign(Object.create(definition), additions);
    return { puzzle, isUsers: true, strayHeuristic: strayHeuristicIn(exports, puzzle) };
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
    picture: exported.picture ?? definition.picture,
    get draw() {
      return exported.draw ?? drawingMemberOf(only);
    },
    parse: () => [{ name, problem: only }],
    solved: () => only,
  };
  return { puzzle, isUsers: true, only, strayHeuristic: strayHeuristicIn(exports, puzzle) };
}

function drawingIn({ draw, picture }: Exports): Pick<AnyPuzzle, 'draw' | 'picture'> {
  return {
    draw: typeof draw === 'function' ? (draw as AnyPuzzle['draw']) : undefined,
    picture: typeof picture === 'string' ? (picture as Picture) : undefined,
  };
}

function heuristicsIn({ heuristics }: Exports, source: string): AnyPuzzle['heuristics'] {
  if (heuristics === undefined) return undefined;
  if (typeof heuristics === 'object' && heuristics && !Array.isArray(heuristics)) {
    return heuristics as AnyPuzzle['heuristics'];
  }
  throw new InputError(`${source}: export heuristics as an object of functions, as in { gaps }`);
}

/** Advice for a file that has a function named `heuristic`, but does not list it in `heuristics`. */
function strayHeuristicIn(exports: Exports, { heuristics = {} }: AnyPuzzle): string | undefined {
  const stray: unknown = exports.heuristic ?? Reflect.get(exports.default as object, 'heuristic');
  if (typeof stray !== 'function' || Object.values<unknown>(heuristics).includes(stray))
    return undefined;
  return 'No search looks for the name heuristic. Write: export const heuristics = { heuristic };';
}
