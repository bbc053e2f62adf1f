import type {
  Guarantee,
  Path,
  PuzzleOptions,
  SearchResult,
  Stats,
  StopReason,
} from '@statespace/core';
import { nameMoves } from './naming.js';
import type { AnyProblem, AnyPuzzle } from './puzzle-in-file.js';

interface NamedPath {
  readonly moves: string[];
  readonly cost: number;
}

/** A result as plain data: without states, and with its moves as strings. */
export type ResultLine = { readonly stats: Stats; readonly warning?: string } & (
  | ({
      readonly status: 'solved';
      readonly guarantee: Guarantee;
      readonly costFactor?: number;
    } & NamedPath)
  | { readonly status: 'unsolvable'; readonly unaudited?: string; readonly closest?: NamedPath }
  | {
      readonly status: 'stopped';
      readonly reason: StopReason;
      readonly lowerBound: number;
      readonly best?: NamedPath;
      readonly closest: NamedPath;
    }
);

export function resultLine(
  result: SearchResult<unknown, unknown>,
  puzzle: AnyPuzzle,
  problem: AnyProblem,
  options: PuzzleOptions,
): ResultLine {
  const named = (path: Path<unknown, unknown>): NamedPath => ({
    moves: nameMoves(puzzle, path, problem, options),
    cost: path.cost,
  });
  if (result.status === 'unsolvable') {
    const { closest, ...rest } = result;
    return { ...rest, ...(closest && { closest: named(closest) }) };
  }
  if (result.status === 'stopped') {
    const { best, ...rest } = result;
    return { ...rest, ...(best && { best: named(best) }), closest: named(result.closest) };
  }
  const { guarantee, costFactor, warning, stats } = result;
  return {
    status: 'solved',
    ...named(result),
    guarantee,
    ...(costFactor && { costFactor }),
    ...(warning && { warning }),
    stats,
  };
}
