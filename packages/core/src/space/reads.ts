// What a problem's rules depend on, learnt by watching them run.
import type { SearchProblem } from '../problem.js';
import { isPlainObject } from './by-value.js';
import { METHODS } from './contract.js';

/**
 * Records the members that a problem's rules read through `this`, however indirectly. The same
 * functions, on a problem that agrees in those members, give the same answers to the same questions.
 */
export class Reads<S, M> {
  /** The problem's methods, bound to a proxy of it that records what they read. */
  readonly methods: Partial<SearchProblem<S, M>> = {};
  private readonly values = new Map<PropertyKey, unknown>();
  /** Set once the rules may depend on any member, even on one that is absent. */
  private isOpenEnded = false;
  /** A class's private fields can be neither read through a proxy nor compared. */
  private readonly isOpaque: boolean;

  constructor(private readonly problem: SearchProblem<S, M>) {
    this.isOpaque = !isPlainObject(problem);
    if (this.isOpaque) this.assumeAll();
    const self = this.isOpaque ? problem : this.proxy();
    for (const name of METHODS) Reflect.set(this.methods, name, problem[name]?.bind(self));
  }

  private proxy(): SearchProblem<S, M> {
    return new Proxy(this.problem, {
      get: (problem, name, proxy) => this.note(name, Reflect.get(problem, name, proxy)),
      has: (_, name) => Reflect.has(this.assumeAll(), name),
      ownKeys: () => Reflect.ownKeys(this.assumeAll()),
      getOwnPropertyDescriptor: (_, name) =>
        Reflect.getOwnPropertyDescriptor(this.assumeAll(), name),
    });
  }

  private note(name: PropertyKey, value: unknown): unknown {
    if (!this.values.has(name)) this.values.set(name, value);
    return value;
  }

  /** Takes the rules to have read every member. */
  assumeAll(): SearchProblem<S, M> {
    const { problem } = this;
    if (this.isOpenEnded) return problem;
    this.isOpenEnded = true;
    for (const name of Reflect.ownKeys(problem)) this.note(name, Reflect.get(problem, name));
    return problem;
  }

  /** Whether the rules would have read the same from another problem. */
  areSameIn(other: SearchProblem<S, M>): boolean {
    if (this.isOpaque && other !== this.problem) return false;
    for (const [name, value] of this.values) {
      if (!Object.is(Reflect.get(other, name), value)) return false;
    }
    if (!this.isOpenEnded) return true;
    if (Object.getPrototypeOf(other) !== Object.getPrototypeOf(this.problem)) return false;
    const [names, otherNames] = [this.problem, other].map(Reflect.ownKeys);
    return names.length === otherNames.length && names.every((name, i) => name === otherNames[i]);
  }
}
