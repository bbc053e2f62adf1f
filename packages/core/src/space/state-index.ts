import type { SearchProblem } from '../problem.js';
import { PagedList } from '../run/paged-list.js';
import type { Scratch } from '../run/scratch.js';
import { identityOf } from './contract.js';
import { UNKNOWN, ValueIndex } from './value-index.js';

export { UNKNOWN };

/** Numbers a problem's states 0, 1, 2... in order of first sight. */
export class StateIndex<S> {
  readonly identities: ValueIndex;
  private readonly states = new PagedList<S>();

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
    return this.states.get(number);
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
