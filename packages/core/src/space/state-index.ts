import { No } from '../none.js';
import type { SearchProblem } from '../problem.js';
import type { Scratch } from '../run/scratch.js';
import { identityOf } from './contract.js';
import { StateStore } from './state-store.js';
import { UNKNOWN, ValueIndex } from './value-index.js';

export { UNKNOWN };

/** Numbers a problem's states 0, 1, 2... in order of first sight. */
export class StateIndex<S> {
  readonly identities: ValueIndex;
  readonly states: StateStore<S>;

  constructor(
    private readonly problem: SearchProblem<S, unknown>,
    scratch?: Scratch,
  ) {
    this.identities = new ValueIndex(scratch);
    this.states = new StateStore((state) => this.find(state));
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
    if (number === this.states.length) this.states.hold(state);
    return number;
  }

  /**
   * As `add` for the children by `moves` from `first` on, `BATCH` at most, but faster in a large
   * index. Given their `parent`, they need not be held.
   */
  addChildren(
    children: readonly S[],
    numbers: Int32Array,
    parent: number,
    moves: readonly unknown[],
    first: number,
  ): void {
    const { states } = this;
    this.identities.addAll(this.problem.key ? this.keysOf(children) : children, numbers);
    for (let i = 0; i < children.length; i++) {
      const child = children[i];
      if (numbers[i] < states.length) continue;
      if (parent === No.Node || typeof child === 'number') states.hold(child);
      else states.addChild(child, parent, moves[first + i], first + i);
    }
  }

  private keysOf(states: readonly S[]): unknown[] {
    const keys = new Array<unknown>(states.length);
    for (let i = 0; i < states.length; i++) keys[i] = identityOf(this.problem, states[i]);
    return keys;
  }
}
