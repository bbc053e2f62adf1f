// A problem's member `draw` may draw its states, or may be the author's word for taking a card.
import type { SearchProblem } from '@statespace/core';
import { isComparable, sameValue } from '@statespace/core/internal';

declare function structuredClone<T>(value: T): T;

type Draw = (state: unknown, problem: unknown) => string;
type Problem = SearchProblem<unknown, unknown> & { draw?: unknown };

const tried = new WeakMap<Problem, Draw | undefined>();

/** The problem's `draw`, if it takes a state, returns text and leaves the state as it was. */
export function drawingMemberOf(problem: Problem): Draw | undefined {
  if (!tried.has(problem)) {
    const draw = typeof problem.draw === 'function' ? problem.draw.bind(problem) : undefined;
    tried.set(problem, draw?.length && drawsStart(draw, problem) ? draw : undefined);
  }
  return tried.get(problem);
}

function drawsStart(draw: Draw, problem: Problem): boolean {
  const { start } = problem;
  try {
    // Plain data is tried on a copy. A copy of an instance of a class would lack its methods.
    const trial = isComparable(start) ? structuredClone(start) : start;
    return typeof draw(trial, problem) === 'string' && sameValue(trial, start);
  } catch {
    return false;
  }
}
