import type { BoardSource } from '@statespace/boards';
import { distanceTable, refuseUnknownOptions, type DistanceTable } from '@statespace/core';
import {
  slidingPuzzle,
  type SlidingBoard,
  type SlidingMove,
  type SlidingOptions,
  type SlidingProblem,
} from '@statespace/sliding-puzzle';

export const SIZE = { rows: 3, columns: 3 };

/**
 * The 3x3 sliding puzzle. The goal is `1 2 3 / 4 5 6 / 7 8 x` unless another is given.
 *
 * @example
 * ```ts
 * aStar(eightPuzzle('867/254/3x1'), { heuristic: manhattan });
 * ```
 */
export function eightPuzzle(
  start: BoardSource,
  options: Omit<SlidingOptions, 'size'> = {},
): SlidingProblem {
  refuseUnknownOptions(options, ['goal', 'cost']);
  return slidingPuzzle(start, { ...options, size: SIZE });
}

/**
 * Builds the distances of all 181,440 solvable boards, by one backward search from the goal.
 *
 * @example
 * ```ts
 * eightPuzzleTable().bestMove([1, 2, 3, 4, 5, 6, 7, 0, 8]); // 'r'
 * ```
 */
export function eightPuzzleTable(
  options: Omit<SlidingOptions, 'size'> = {},
): DistanceTable<SlidingBoard, SlidingMove> {
  return distanceTable(eightPuzzle([1, 2, 3, 4, 5, 6, 7, 8, 0], options));
}
