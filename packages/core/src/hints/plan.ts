import type { SearchProblem } from '../problem.js';
import type { Path } from '../result.js';
import { childOf, costOf, identityOf, movesOf } from '../space/contract.js';
import { UNKNOWN, ValueIndex } from '../space/value-index.js';
import { exceeds } from '../tolerance.js';
import { lastingIdentity } from './lasting-identity.js';

/** States are numbered from the goal backwards. */
const GOAL = 0;

/** What a plan says of one state. */
interface PlannedMove {
  /** The number of the state to go to. */
  readonly next: number;
  readonly moveCost: number;
  /** Of the whole plan from this state. */
  readonly cost: number;
}

/**
 * A solution, remembered as which state follows which. It holds neither states nor moves: the game
 * may edit those, and where a `key` merges mirror images the player's moves are not the solution's.
 *
 * Invariant: a step's `next` is a lower number than its own, so following the steps ends at the goal.
 */
export class Plan<S, M> {
  private readonly numbers = new ValueIndex();
  private readonly steps: PlannedMove[] = [];
  /** The most by which the plan can exceed the least cost, from any of its states. */
  private readonly excess: number;

  constructor(
    private readonly problem: SearchProblem<S, M>,
    { states, moves, cost }: Path<S, M>,
    lowerBound: number,
    /** Whether the engine had finished, so that asking it again would gain nothing. */
    readonly isFinal: boolean,
  ) {
    const { numbers, steps } = this;
    this.excess = Math.max(0, cost - lowerBound);
    let next = numbers.add(lastingIdentity(problem, states[moves.length]));
    steps.push({ next: UNKNOWN, moveCost: 0, cost: 0 });
    for (let at = moves.length - 1; at >= 0; at--) {
      const number = numbers.add(lastingIdentity(problem, states[at]));
      const moveCost = costOf(problem, states[at], moves[at]);
      // A state that comes twice keeps its later step, which cuts out the loop.
      steps[number] ??= { next, moveCost, cost: moveCost + steps[next].cost };
      next = number;
    }
  }

  /** The move to make, or nothing if the state is not on the plan. */
  from(state: S): { move: M; cost: number; lowerBound: number } | undefined {
    const { problem } = this;
    const number = this.numberOf(state);
    if (number === UNKNOWN || number === GOAL) return undefined;
    const { next, moveCost, cost } = this.steps[number];
    for (const move of movesOf(problem, state)) {
      const price = costOf(problem, state, move);
      if (exceeds(price, moveCost) || exceeds(moveCost, price)) continue;
      if (this.numberOf(childOf(problem, state, move)) !== next) continue;
      return { move, cost, lowerBound: Math.max(0, cost - this.excess) };
    }
    return undefined;
  }

  private numberOf(state: S): number {
    return this.numbers.find(identityOf(this.problem, state));
  }
}
