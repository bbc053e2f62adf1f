import { idaStar, type Remedy } from '@statespace/core';
import { linearConflict } from './heuristics.js';
import { publishedFor } from './pdb/partition.js';
import type { SlidingProblem } from './problem.js';

/** A table overtakes A* at a few hundred eight-puzzles, and sooner in a process that has just started. */
const WORTH_A_TABLE = 200;

/** The budget for trial searches of a whole batch. It takes 0.1 to 0.2 s, far less than building tables. */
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

/** The largest tables are never a default, so a long search with the default tables names them. */
export function strongerHeuristic(name: string, problem: SlidingProblem): Remedy | undefined {
  const published = publishedFor(problem);
  if (name !== 'pdb' || !published || problem.cost) return undefined;
  const note = 'for far fewer nodes; its tables are built once, which can take minutes';
  return { option: 'heuristic', value: `pdb:${published.sizes}`, note };
}
