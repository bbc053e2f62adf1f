import { ProblemError, show } from '../errors.js';
import type { SearchProblem } from '../problem.js';
import { isComparable } from './by-value.js';
import { identityOf } from './contract.js';
import { Snapshot } from './snapshot.js';
import { refuseStrayProperties } from './stray-properties.js';

/**
 * Checks one state for faults in the user's rules: no rule may change it, and without a `key` it may have no
 * property that comparing by value would overlook.
 */
export class WatchedState<S> {
  /** The state's key, or the state itself. It is `undefined` if the state cannot be compared. */
  readonly identity: unknown;
  private readonly snapshot: Snapshot;

  constructor(
    private readonly problem: SearchProblem<S, unknown>,
    readonly state: S,
  ) {
    if (problem.key === undefined && isComparable(state)) {
      refuseStrayProperties(state);
      this.snapshot = new Snapshot(state, Infinity);
      this.identity = state;
    } else {
      this.snapshot = new Snapshot(state);
      this.identity = problem.key && identityOf(problem, state);
      this.verify('key');
    }
  }

  /** Blames `rule` if the state has changed, and puts the state back as it was. */
  verify(rule: string): void {
    if (this.snapshot.isIntact()) return;
    const after = show(this.state);
    this.snapshot.restore();
    throw new ProblemError(changedState(rule, this.state, after));
  }

  /** Passes on what `rule` has just returned, once the state proves unchanged. */
  after<T>(rule: string, answer: T): T {
    this.verify(rule);
    return answer;
  }

  /** A snapshot sees neither private fields nor all of a huge state, but the key does. */
  verifyKey(): void {
    if (this.problem.key === undefined || typeof this.state !== 'object') return;
    const key = identityOf(this.problem, this.state);
    if (key !== this.identity) throw new ProblemError(changedKey(this.identity, key));
  }
}

export const changedState = (rule: string, state: unknown, after: string): string =>
  `Calling ${rule} changed state ${show(state)} into ${after}. ` +
  'Copy the state, and any array or object inside it, before changing it.';

export const changedKey = (before: unknown, after: unknown): string =>
  `Making its moves changed a state's key from ${show(before)} to ${show(after)}. ` +
  'Make apply return a new state, and leave the given one unchanged.';
