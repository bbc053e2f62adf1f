import { idaStar } from '@statespace/core';
import { linearConflict } from './heuristics.js';
import type { SlidingProblem } from './problem.js';

/** A table overtakes A* at a few hundred eight-puzzles, and sooner in a process that has just started. */
const WORTH_A_TABLE = 200;

/** A tenth of a second or two, for a whole batch: far less than a database takes to build. */
const TRIAL_NODES = 2_000_000;
const LEAST_TRIAL_NODES = 20_000;

export function recommend(problem: SlidingProblem, count: number) {
  const cells = problem.rows * problem.columns;
  if (cells <= 9 && count >= WORTH_A_TABLE) return { engine: 'table', heuristic: 'zero' };
  // With tile costs IDA* would make a pass for nearly every cost up to the answer's.
  if (cells <= 10 || problem.cost) return { engine: 'a-star', heuristic: 'linear-conflict' };

  // No estimate tells easy boards from hard ones as well as trying them does.
  const maxNodes = Math.max(LEAST_TRIAL_NODES, TRIAL_NODES / count);
  const isEasy = idaStar(problem, { heuristic: linearConflict, maxNodes }).status !== 'stopped';
  return { engine: 'ida-star', heuristic: isEasy ? 'linear-conflict' : 'pdb' };
}
