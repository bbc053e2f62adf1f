import { maxOf, patternDatabase, type Heuristic } from '@statespace/core';
import { IN_ORDER, relativeTo, type MagicBoard } from './moves.js';
import { rulesBetween, type MagicProblem } from './problem.js';

/** Each pattern follows these tiles and treats the rest as alike: 6,720 states of the 40,320. */
const PATTERNS = [
  [1, 2, 3, 4, 5],
  [4, 5, 6, 7, 8],
  [1, 2, 6, 7, 8],
];

let towardsInOrder: Heuristic<MagicBoard, MagicProblem> | undefined;

function databaseOf(followed: number[]): Heuristic<MagicBoard, MagicProblem> {
  const blur = (board: MagicBoard) => board.map((tile) => (followed.includes(tile) ? tile : 0));
  const key = (board: MagicBoard) => board.reduce((digits, tile) => 9 * digits + tile);
  return patternDatabase({ ...rulesBetween(blur(IN_ORDER), blur(IN_ORDER)), key }, blur);
}

/**
 * The most moves that any of three sets of five tiles needs to get home. It is admissible and
 * consistent, works for every target, and builds its tables at its first call.
 */
export const pattern: Heuristic<MagicBoard, MagicProblem> = (board, problem) => {
  const estimate = (towardsInOrder ??= maxOf(...PATTERNS.map(databaseOf)));
  return Math.min(...problem.goals.map((target) => estimate(relativeTo(target, board), problem)));
};
