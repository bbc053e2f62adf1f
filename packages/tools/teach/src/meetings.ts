import type { Heuristic, SearchProblem } from '@statespace/core';
import { StateIndex } from '@statespace/core/internal';
import type { AnyNode, StepEvent } from './steps.js';

/** Follows the cheapest path between the two sides of a search, which no event reports. */
export class Meetings {
  best = Infinity;
  private readonly states: StateIndex<unknown>;
  /** For each side, by a state's number: the cost of its cheapest route so far. */
  private readonly costs = { forward: [] as number[], backward: [] as number[] };

  constructor(
    private readonly problem: SearchProblem<unknown, unknown>,
    private readonly heuristic: Heuristic<unknown> | undefined,
  ) {
    this.states = new StateIndex(problem);
  }

  /** Takes note of an event, and says whether it lowered `best`. */
  add({ type, state, side, g }: StepEvent): boolean {
    if (!['start', 'generate', 'improve', 'reopen'].includes(type)) return false;
    const { forward, backward } = this.costs;
    const number = this.states.add(state);
    this.costs[side!][number] = g;
    const cost = (forward[number] ?? Infinity) + (backward[number] ?? Infinity);
    if (cost >= this.best) return false;
    this.best = cost;
    return true;
  }

  /** The estimate of the cost between a node and the root of its own side, as the kit gives it. */
  hBackOf({ state, side, g }: AnyNode): number {
    const estimate = side === 'backward' ? this.heuristic : this.heuristic?.backward;
    return Math.min(g, estimate?.(state, this.problem) ?? 0);
  }
}
