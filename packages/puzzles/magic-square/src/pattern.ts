import { maxOf, patternDatabase, type Heuristic } from '@statespace/core';
import {
  BACKWARD,
  FORWARD,
  IN_ORDER,
  MOVES,
  rearranged,
  relativeTo,
  type MagicBoard,
  type Sources,
} from './moves.js';
import { rulesBetween, type MagicProblem } from './problem.js';

/** Each pattern follows these tiles and treats the rest as alike: 6,720 states of the 40,320. */
const PATTERNS = [
  [1, 2, 3, 4, 5],
  [4, 5, 6, 7, 8],
  [1, 2, 6, 7, 8],
];

type Estimate = Heuristic<MagicBoard, MagicProblem>;

let towardsInOrder: Estimate | undefined;
let fromInOrder: Estimate | undefined;

/** Tables are filled from the goal by `undoing`. With the moves themselves, they hold distances from it. */
function databases(undoing: Sources): Estimate {
  const key = (board: MagicBoard) => board.reduce((digits, tile) => 9 * digits + tile);
  const predecessors = (board: MagicBoard) =>
    MOVES.map((move) => ({ state: rearranged(board, undoing, move), move }));
  return maxOf(
    ...PATTERNS.map((followed) => {
      const blur = (board: MagicBoard) => board.map((tile) => (followed.includes(tile) ? tile : 0));
      const rules = rulesBetween(blur(IN_ORDER), blur(IN_ORDER));
      return patternDatabase({ ...rules, key, predecessors }, blur);
    }),
  );
}

/**
 * The most moves that any of three sets of five tiles needs to get home. It is admissible and
 * consistent, works for every target, and builds its tables at its first call.
 */
export const pattern: Heuristic<MagicBoard, MagicProblem> = (board, problem) => {
  const estimate = (towardsInOrder ??= databases(BACKWARD));
  return Math.min(...problem.goals.map((target) => estimate(relativeTo(target, board), problem)));
};

/** The same three patterns, measured from the start to a board. */
pattern.backward = (board, problem) =>
  (fromInOrder ??= databases(FORWARD))(relativeTo(problem.start, board), problem);
