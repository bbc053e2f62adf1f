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

  /** As `add` for each of `BATCH` states at most, but faster in a large index. */
  addAll(batch: readonly S[], numbers: Int32Array): void {
    const { states } = this;
    this.identities.addAll(this.problem.key ? this.keysOf(batch) : batch, numbers);
    for (let i = 0; i < batch.length; i++) if (numbers[i] === states.length) states.push(batch[i]);
  }

  private keysOf(states: readonly S[]): unknown[] {
    const keys = new Array<unknown>(states.length);
    for (let i = 0; i < states.length; i++) keys[i] = identityOf(this.problem, states[i]);
    return keys;
  }
}
