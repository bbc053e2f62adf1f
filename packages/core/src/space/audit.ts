// A search that runs out of states has proved that there is no solution only if no rule changed a
// state, and no two different states were taken for one. Checking that is slow, so it is done
// afterwards, on a second visit.
import type { Heuristic, SearchProblem } from '../problem.js';
import { hasRoomFor, OutOfRoom } from '../run/memory.js';
import { backwardProblem } from './backward.js';
import { childOf, movesOf } from './contract.js';
import { usableFastPath } from './spreading.js';
import { ValueIndex } from './value-index.js';
import { WatchedState } from './watched-state.js';

/** The most states that an audit expands, and that `check` covers by default. */
export const AUDITED_STATES = 400_000;
const CHECK_LIMITS_EVERY = 16;

/** One direction in which a search went: forward from the start, or backward from the goals. */
export interface Direction<S> {
  readonly rules: SearchProblem<S, unknown>;
  readonly roots: readonly S[];
  /** The user's function to name if a state changes while its moves are listed. */
  readonly listedBy: string;
  /** The search did not go past a state for which this gives `Infinity`. */
  readonly estimate?: (state: S) => number;
}

export function fromStart<S, M>(
  problem: SearchProblem<S, M>,
  heuristic?: Heuristic<S, SearchProblem<S, M>>,
): Direction<S> {
  const estimate = heuristic && ((state: S) => heuristic(state, problem));
  return { rules: problem, roots: [problem.start], listedBy: 'moves', estimate };
}

export function fromGoals<S, M>(
  problem: SearchProblem<S, M>,
  heuristic?: Heuristic<S, SearchProblem<S, M>>,
): Direction<S> {
  return {
    ...fromStart(problem, heuristic),
    rules: backwardProblem(problem),
    roots: problem.goals!,
    listedBy: problem.predecessors ? 'predecessors' : 'moves or apply',
  };
}

/** What an audit adds to a result: nothing, unless it had to leave states out. */
export interface Audited {
  readonly unaudited?: string;
}

/**
 * Visits again the states of a search that ran out of them after `expanded` expansions, and throws if
 * a rule breaks the contract. It yields now and then, so that its caller can stop it.
 */
export function* audit<S>(
  start: WatchedState<S>,
  directions: readonly Direction<S>[],
  expanded: number,
  mostStates = AUDITED_STATES,
): Generator<void, Audited> {
  start.verify('apply, or another rule,');
  start.verifyKey();
  // One direction of two may be endless, so none goes further than the search did.
  const most = Math.min(expanded + 1, mostStates);
  let fewest = Infinity;
  let isAnyComplete = false;
  for (const direction of directions) {
    const visit = new Visit(direction);
    try {
      while (!visit.isDone && visit.expanded < most) {
        visit.expandNext();
        if (visit.expanded % CHECK_LIMITS_EVERY !== 0) continue;
        yield;
        if (!hasRoomFor(0)) break;
      }
    } catch (error) {
      if (!(error instanceof OutOfRoom)) throw error;
    }
    isAnyComplete ||= visit.isDone;
    fewest = Math.min(fewest, visit.expanded);
  }
  if (isAnyComplete || fewest >= expanded) return {};
  return {
    unaudited:
      `Only the first ${fewest.toLocaleString('en')} states were audited. Beyond them, this trusts ` +
      'that no rule changes a state and that no state has a hidden property.',
  };
}

/** An {@link audit} that ends in the result `unsolvable`. */
export function* provedUnsolvable<S>(
  start: WatchedState<S>,
  directions: readonly Direction<S>[],
  expanded: number,
): Generator<void, Audited & { status: 'unsolvable' }> {
  return { status: 'unsolvable', ...(yield* audit(start, directions, expanded)) };
}

/** Breadth first, with each state watched from when it is made until it has been expanded. */
class Visit<S> {
  expanded = 0;
  private readonly seen = new ValueIndex();
  private readonly queue: (WatchedState<S> | undefined)[] = [];

  constructor(private readonly direction: Direction<S>) {
    for (const root of direction.roots) this.reach(root);
  }

  get isDone(): boolean {
    return this.expanded === this.queue.length;
  }

  expandNext(): void {
    const { rules, listedBy } = this.direction;
    const at = this.queue[this.expanded]!;
    const { state } = at;
    at.verify('a rule on another state, with which it shares a part,');
    at.after('isGoal', rules.isGoal(state));
    for (const move of at.after(listedBy, movesOf(rules, state))) {
      if (rules.cost) at.after('cost', rules.cost(state, move));
      this.reach(at.after('apply', childOf(rules, state, move)));
      at.verify('key or the heuristic');
    }
    at.verifyKey();
    this.queue[this.expanded++] = undefined;
  }

  private reach(state: S): void {
    const { seen, direction } = this;
    const at = new WatchedState(direction.rules, state);
    const known = seen.size;
    // A search that compares no states may have some that cannot be compared.
    if (at.identity !== undefined && seen.add(at.identity) < known) return;
    if (at.after('the heuristic', direction.estimate?.(state)) !== Infinity) this.queue.push(at);
  }
}

/**
 * Watches the start of a plain problem for as long as a search runs, since an audit afterwards
 * would take a changed start for the real one. A problem with a cursor needs no audit.
 */
export function watchStart<S, M>(problem: SearchProblem<S, M>): WatchedState<S> | undefined {
  return usableFastPath(problem) ? undefined : new WatchedState(problem, problem.start);
}
