import type { SearchProblem } from '../problem.js';
import { PagedList } from '../run/paged-list.js';
import type { Scratch } from '../run/scratch.js';
import { identityOf } from './contract.js';
import { UNKNOWN, ValueIndex } from './value-index.js';

export { UNKNOWN };

/** Numbers a problem's states 0, 1, 2... in order of first sight. */
export class StateIndex<S> {
  readonly identities: ValueIndex;
  /** A state that has been let go is `undefined` here. */
  private readonly states = new PagedList<S | undefined>();
  private remake: ((number: number) => S) | undefined = undefined;
  private lastExpanded = UNKNOWN;

  constructor(
    private readonly problem: SearchProblem<S, unknown>,
    scratch?: Scratch,
  ) {
    this.identities = new ValueIndex(scratch);
  }

  get size(): number {
    return this.states.length;
  }

  /** The first state that was given this number. */
  state(number: number): S {
    const state = this.states.get(number);
    return state === undefined ? this.remake!(number) : state;
  }

  /** From now on, expanded states are not held. `remake` makes one again if it is asked for. */
  letGoOfExpanded(remake: (number: number) => S): void {
    this.remake = remake;
  }

  /** The latest state stays until the next is expanded, since an engine may still be looking at it. */
  noteExpanded(number: number): void {
    if (this.remake === undefined) return;
    if (this.lastExpanded !== UNKNOWN) this.states.set(this.lastExpanded, undefined);
    this.lastExpanded = number;
  }

  /** The state's number, or `UNKNOWN`. */
  find(state: S): number {
    return this.identities.find(identityOf(this.problem, state));
  }

  /** The state's number, which is `size` if it is new. */
  add(state: S): number {
    const number = this.identities.add(identityOf(this.problem, state));
    if (number === this.states.length) this.states.push(state);
    return number;
  }
}
