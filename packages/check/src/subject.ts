import { ProblemError, type SearchProblem } from '@statespace/core';
import {
  badCost,
  changedKey,
  changedState,
  childOf,
  hashOf,
  identityOf,
  isCost,
  movesOf,
  sameValue,
  show,
  Snapshot,
  waysInto,
} from '@statespace/core/internal';
import type { Findings } from './findings.js';
import { sameMoves } from './equality.js';

/** A move, with what it leads to. */
export interface Transition<S, M> {
  readonly move: M;
  readonly child: S;
  /** The child's key, or else the child itself. */
  readonly identity: unknown;
  /** NaN if the problem gave something that is no cost. */
  readonly cost: number;
}

/** A state that is being asked about. Faults are counted against its node. */
export interface Watched<S> {
  readonly node: number;
  readonly state: S;
  readonly snapshot: Snapshot;
}

export function watch<S>(node: number, state: S): Watched<S> {
  return { node, state, snapshot: new Snapshot(state) };
}

/**
 * The problem under test. Each question is put twice and the state is watched meanwhile, which finds
 * `nondeterministic` and `mutates-state`. A changed state is put back as it was.
 */
export class Subject<S, M> {
  /** The array that `moves` last returned, and what it held then. */
  private listed: { readonly array: readonly M[]; readonly held: M[]; state: S } | undefined;

  constructor(
    readonly problem: SearchProblem<S, M>,
    readonly findings: Findings<S>,
    readonly nameMove: (move: M, state: S) => string,
    readonly tolerance: number,
  ) {}

  /** Calls `member`, which is the name of a function of the problem or a `heuristic`. */
  ask<T>(
    at: Watched<S>,
    member: string,
    call: () => T,
    same: (a: T, b: T) => boolean = Object.is,
    heuristic?: string,
  ): T {
    const answer = answerOf(call, member, at.state);
    if (this.wasChanged(at, member, heuristic)) return answer;
    const again = answerOf(call, member, at.state);
    if (this.wasChanged(at, member, heuristic) || same(answer, again)) return answer;
    const { node, state } = at;
    const describe = () => ({
      state,
      message:
        `For state ${show(state)}, ${member} gave ${show(answer)} and then ${show(again)}. ` +
        'Make it depend on its arguments alone.',
    });
    this.findings.note('nondeterministic', node, describe, { heuristic });
    return answer;
  }

  /** If the state has changed, blames `member` and puts it back. */
  wasChanged({ node, state, snapshot }: Watched<S>, member: string, heuristic?: string) {
    if (snapshot.isIntact()) return false;
    const after = show(state);
    snapshot.restore();
    const describe = () => ({
      state,
      message: changedState(member, state, after),
    });
    this.findings.note('mutates-state', node, describe, { heuristic });
    return true;
  }

  isGoal(at: Watched<S>): boolean {
    return this.ask(at, 'isGoal', () => Boolean(this.problem.isGoal(at.state)));
  }

  identity(node: number, state: S): unknown {
    const { problem } = this;
    if (problem.key === undefined) return state;
    return this.ask(watch(node, state), 'key', () => identityOf(problem, state));
  }

  moves(at: Watched<S>): M[] {
    return this.ask(at, 'moves', () => this.listMoves(at), sameMoves);
  }

  /** IDA* keeps the list of each state on its path, so one array cannot serve them all. */
  private listMoves({ node, state }: Watched<S>): M[] {
    const { listed } = this;
    const array = movesOf(this.problem, state);
    if (array === listed?.array && !sameMoves(array, listed.held)) {
      this.findings.note('nondeterministic', node, () => ({
        state,
        message:
          `The array that moves returned for ${show(listed.state)} changed from ${show(listed.held)} ` +
          `to ${show(array)} when it was asked about ${show(state)}. Return a new array each time.`,
      }));
    }
    return (this.listed = { array, held: [...array], state }).held;
  }

  predecessors(at: Watched<S>): { state: S; move: M }[] {
    const list = () => [...waysInto(this.problem, at.state)];
    return this.ask(at, 'predecessors', list, (a, b) => a.length === b.length);
  }

  steps(at: Watched<S>): Transition<S, M>[] {
    const { node, state } = at;
    const key = this.problem.key && this.identity(node, state);
    const steps = this.moves(at).map((move) => {
      const cost = this.cost(at, move);
      const child = this.child(at, move);
      return { move, child, identity: this.identity(node, child), cost };
    });
    // A snapshot cannot see private fields, but the key can.
    const keyAfter = this.problem.key && this.identity(node, state);
    if (key === keyAfter || this.findings.has('nondeterministic')) return steps;
    this.findings.note('mutates-state', node, () => ({
      state,
      message: changedKey(key, keyAfter),
    }));
    return steps;
  }

  cost(at: Watched<S>, move: M): number {
    const { problem } = this;
    const { node, state } = at;
    if (problem.cost === undefined) return 1;
    const cost = this.ask(at, 'cost', () => problem.cost!(state, move));
    if (isCost(cost)) return cost;
    this.findings.note('bad-cost', node, () => ({
      state,
      message: badCost(cost, state, move).message,
    }));
    return NaN;
  }

  child(at: Watched<S>, move: M): S {
    const { problem } = this;
    const { node, state, snapshot } = at;
    const apply = (): S => {
      const child = problem.apply(state, move);
      if (snapshot.isIntact()) return child ?? childOf(problem, state, move);
      // The child may share what was changed, and would change back along with its parent.
      return detached(child === undefined ? state : child);
    };
    const same = (a: S, b: S): boolean => {
      if (problem.key) return this.identity(node, a) === this.identity(node, b);
      return hashOf(a) === hashOf(b) && sameValue(a, b);
    };
    return this.ask(at, 'apply', apply, same);
  }
}

function answerOf<T>(call: () => T, member: string, state: unknown): T {
  try {
    return call();
  } catch (error) {
    throw withStateAtHand(error, member, state);
  }
}

/** Errors that name their state already: one call of a user's code may lie within another. */
const placed = new WeakSet<Error>();

/** The user's own error, so that its stack still names their line, with the state added. */
export function withStateAtHand(error: unknown, member: string, state: unknown): unknown {
  const where = ` (state at hand, in ${member}: ${show(state)})`;
  if (!(error instanceof Error)) return new ProblemError(`${show(error)} was thrown${where}`);
  if (error.name === 'ProblemError' || placed.has(error)) return error;
  placed.add(error);
  Reflect.set(error, 'message', error.message + where);
  return error;
}

/** A deep copy of plain data. An instance of a class may hold private fields, and stays itself. */
function detached<T>(value: T, copies = new Map<object, unknown>()): T {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value) as T;
  const copy = (item: unknown) => detached(item, copies);
  if (Array.isArray(value)) return value.map(copy) as T;
  if (value instanceof Set) return new Set([...value].map(copy)) as T;
  if (value instanceof Map)
    return new Map([...value].map(([name, item]) => [name, copy(item)])) as T;
  if (ArrayBuffer.isView(value)) return Reflect.construct(value.constructor, [value]) as T;
  const prototype = Object.getPrototypeOf(value);
  if (prototype !== null && prototype !== Object.prototype) return value;
  const twin: object = Object.create(prototype);
  copies.set(value, twin);
  for (const [name, item] of Object.entries(value)) Reflect.set(twin, name, copy(item));
  return twin as T;
}
