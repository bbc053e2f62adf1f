// Notes which of a user's functions was called last, and on which state, for the report of a fault.
import type { Heuristic, SearchProblem } from '@statespace/core';
import { batchingOf, METHODS, plainCopy, show } from '@statespace/core/internal';

type StateFunction = (state: unknown, other: unknown) => unknown;

/** Noting each call costs less than catching round it, and also covers a generator that throws. */
const latest: { call?: string; state?: unknown } = {};

/** One watcher for each function, so that instances with the same rules still share a table. */
const watchers = new WeakMap<StateFunction, StateFunction>();

/** The problem, noting the state that each call is given. One with a cursor is left alone, for speed. */
export function watched<S, M>(problem: SearchProblem<S, M>): SearchProblem<S, M> {
  if (problem.fastPath) return problem;
  const copy = plainCopy(problem);
  for (const call of METHODS) {
    const member = Reflect.get(copy, call) as StateFunction;
    if (typeof member !== 'function') continue;
    if (!watchers.has(member)) {
      watchers.set(member, function (this: unknown, state, move) {
        latest.call = call;
        latest.state = state;
        return member.call(this, state, move);
      });
    }
    Reflect.set(copy, call, watchers.get(member));
  }
  return copy;
}

export function watchedHeuristic<S, M>(
  heuristic: Heuristic<S>,
  problem: SearchProblem<S, M>,
): Heuristic<S> {
  // One in another process says for itself which state it failed on.
  if (batchingOf(heuristic)) return heuristic;
  const watching = (call: string, estimate: Heuristic<S>) => (state: S) => {
    latest.call = call;
    latest.state = state;
    return estimate(state, problem);
  };
  const { backward, isConsistent } = heuristic;
  return Object.assign(watching('the heuristic', heuristic), {
    backward: backward && watching('the backward heuristic', backward),
    isConsistent: isConsistent && (() => isConsistent(problem)),
  });
}

/** Forgets the latest call, so that a later fault is not blamed on its state. */
export function forgetCalls(): void {
  latest.call = latest.state = undefined;
}

/** The latest watched call, as words to put after a message, or else no words. */
export const callAtHand = (): string =>
  latest.call ? ` (state at hand, in ${latest.call}: ${show(latest.state)})` : '';
