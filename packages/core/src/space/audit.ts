// A search that runs out of states has proved something only if no rule changed a state and no merge
// hid a property. Watching for those is slow, so it is done afterwards, on a second visit.
import type { Heuristic, SearchProblem } from '../problem.js';
import { hasRoomFor, OutOfRoom } from '../run/memory.js';
import { turnedRound } from './backward.js';
import { childOf, movesOf } from './contract.js';
import { usableFastPath } from './spreading.js';
import { ValueIndex } from './value-index.js';
import { WatchedState } from './watched-state.js';

/** The most states that an audit expands, and that `check` covers by default. */
export const AUDITED_STATES = 400_000;
const CHECK_LIMITS_EVERY = 256;

/** One direction in which a search went. */
export interface Side<S> {
  readonly rules: SearchProblem<S, unknown>;
  readonly roots: readonly S[];
  /** What to blame for a change that is made while moves are listed. */
  readonly lister: string;
  /** The search did not go past a state for which this gives `Infinity`. */
  readonly estimate?: (state: S) => number;
}

export function forwardSide<S, M>(
  problem: SearchProblem<S, M>,
  heuristic?: Heuristic<S, SearchProblem<S, M>>,
): Side<S> {
  const estimate = heuristic && ((state: S) => heuristic(state, problem));
  return { rules: problem, roots: [problem.start], lister: 'moves', estimate };
}

export function backwardSide<S, M>(
  problem: SearchProblem<S, M>,
  heuristic?: Heuristic<S, SearchProblem<S, M>>,
): Side<S> {
  return {
    ...forwardSide(problem, heuristic),
    rules: turnedRound(problem),
    roots: problem.goals!,
    lister: problem.predecessors ? 'predecessors' : 'moves or apply',
  };
}

/** What an audit adds to a result: nothing, unless it had to leave states out. */
export interface Audited {
  readonly unaudited?: string;
}

/**
 * Visits again the states of a search that ran dry after `expanded` expansions, and throws if a rule
 * breaks the contract. Gives `undefined` if `isOutOfTime` ended it.
 */
export function audit<S>(
  start: WatchedState<S>,
  sides: readonly Side<S>[],
  expanded: number,
  isOutOfTime = () => false,
): Audited | undefined {
  start.verify('apply, or another rule,');
  start.verifyKey();
  // Of a search from both ends, one side may be endless, so none goes further than the search did.
  const most = Math.min(expanded + 1, AUDITED_STATES);
  let least = Infinity;
  let isOneWhole = false;
  for (const side of sides) {
    const visit = new Visit(side);
    try {
      while (!visit.isDone && visit.expanded < most) {
        visit.expandNext();
        if (visit.expanded % CHECK_LIMITS_EVERY !== 0) continue;
        if (isOutOfTime()) return undefined;
        if (!hasRoomFor(0)) break;
      }
    } catch (error) {
      if (!(error instanceof OutOfRoom)) throw error;
    }
    isOneWhole ||= visit.isDone;
    least = Math.min(least, visit.expanded);
  }
  if (isOneWhole || least >= expanded) return {};
  return {
    unaudited:
      `Only the first ${least.toLocaleString('en')} states were audited. Beyond them, this trusts ` +
      'that no rule changes a state and that no state has a hidden property.',
  };
}

/** Breadth first, with each state watched from when it is made until it has been expanded. */
class Visit<S> {
  expanded = 0;
  private readonly seen = new ValueIndex();
  private readonly queue: (WatchedState<S> | undefined)[] = [];

  constructor(private readonly side: Side<S>) {
    for (const root of side.roots) this.reach(root);
  }

  get isDone(): boolean {
    return this.expanded === this.queue.length;
  }

  expandNext(): void {
    const { rules, lister } = this.side;
    const at = this.queue[this.expanded]!;
    const { state } = at;
    at.verify('a rule on another state, with which it shares a part,');
    at.after('isGoal', rules.isGoal(state));
    for (const move of at.after(lister, movesOf(rules, state))) {
      if (rules.cost) at.after('cost', rules.cost(state, move));
      this.reach(at.after('apply', childOf(rules, state, move)));
      at.verify('key or the heuristic');
    }
    at.verifyKey();
    this.queue[this.expanded++] = undefined;
  }

  private reach(state: S): void {
    const { seen, side } = this;
    const at = new WatchedState(side.rules, state);
    const known = seen.size;
    // A search that compares no states may have some that cannot be compared.
    if (at.identity !== undefined && seen.add(at.identity) < known) return;
    if (at.after('the heuristic', side.estimate?.(state)) !== Infinity) this.queue.push(at);
  }
}

/**
 * Watches the start of a plain problem for as long as a search runs, since an audit afterwards
 * would take a changed start for the real one. A problem with a cursor needs no audit.
 */
export function watchOnStart<S, M>(problem: SearchProblem<S, M>): WatchedState<S> | undefined {
  return usableFastPath(problem) ? undefined : new WatchedState(problem, problem.start);
}
