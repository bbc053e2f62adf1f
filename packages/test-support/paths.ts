import type { Path, SearchProblem, SearchResult, Solved, Stopped } from '@statespace/core';
import { expect } from 'vitest';

/** Fails unless the path is a legal walk from the start, with the states and cost that it claims. */
export function expectWalk<S, M>(problem: SearchProblem<S, M>, path: Path<S, M>): void {
  const states = [problem.start];
  let cost = 0;
  for (const move of path.moves) {
    const state = states.at(-1)!;
    const legal = [...problem.moves(state)];
    if (!legal.includes(move)) expect(legal).toContainEqual(move);
    cost += problem.cost?.(state, move) ?? 1;
    states.push(problem.apply(state, move));
  }
  expect({ states: path.states, cost: path.cost }).toEqual({ states, cost });
}

/** The result as a solution, once it has been replayed to a goal. */
export function solution<S, M>(
  problem: SearchProblem<S, M>,
  result: SearchResult<S, M>,
): Solved<S, M> {
  if (result.status !== 'solved') expect.fail(`Expected a solution, not ${result.status}.`);
  expectWalk(problem, result);
  expect(problem.isGoal(result.states.at(-1)!)).toBe(true);
  return result;
}

/** The result, which must be that of a stopped search. */
export function stopped<S, M>(result: SearchResult<S, M>): Stopped<S, M> {
  if (result.status !== 'stopped') expect.fail(`Expected a stop, not ${result.status}.`);
  return result;
}

/** A result without its time, which differs from run to run. */
export function untimed<Result extends { stats: object }>(result: Result): Result {
  return { ...result, stats: { ...result.stats, ms: 0 } };
}
