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

/** Where a move leads, and at what cost. */
export interface Outcome {
  /** The child's key, or else the child itself. */
  readonly identity: unknown;
  /** NaN if the problem gave something that is no cost. */
  readonly cost: number;
}

export interface Transition<S, M> extends Outcome {
  readonly move: M;
  readonly child: S;
}

/** A state, and the node that its faults are counted against. */
export interface NodeState<S> {
  readonly node: number;
  readonly state: S;
}

/** A state that is being asked about. */
export interface Watched<S> extends NodeState<S> {
  readonly snapshot: Snapshot;
}

export function watch<S>(node: number, state: S): Watched<S> {
  return { node, state, snapshot: new Snapshot(state) };
}

/**
 * The problem under test. The state is watched during every call, which finds `mutates-state`, and a
 * changed state is put back as it was. A function is called twice when a state is first examined,
 * which finds `nondeterministic`; a check that only needs the answer again calls it once.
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

  /** Makes a call twice. `member` names the function of the problem, or says "the heuristic". */
  askTwice<T>(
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
    this.noteTwoAnswers(at, member, answer, again, heuristic);
    return answer;
  }

  private askOnce<T>(at: Watched<S>, member: string, call: () => T): T {
    const answer = answerOf(call, member, at.state);
    this.wasChanged(at, member);
    return answer;
  }

  private noteTwoAnswers(
    { node, state }: Watched<S>,
    member: string,
    first: unknown,
    second: unknown,
    heuristic?: string,
  ): void {
    const describe = () => ({
      state,
      message:
        `For state ${show(state)}, ${member} gave ${show(first)} and then ${show(second)}. ` +
        'Make it depend on its arguments alone.',
    });
    this.findings.note('nondeterministic', node, describe, { heuristic });
  }

  /** If the state has changed, blames `member` and puts it back. */
  wasChanged(at: Watched<S>, member: string, heuristic?: string): boolean {
    if (at.snapshot.isIntact()) return false;
    this.undoChange(at, member, heuristic);
    return true;
  }

  private undoChange({ node, state, snapshot }: Watched<S>, member: string, heuristic?: string) {
    const after = show(state);
    snapshot.restore();
    const describe = () => ({ state, message: changedState(member, state, after) });
    this.findings.note('mutates-state', node, describe, { heuristic });
  }

  isGoal(at: Watched<S>): boolean {
    return this.askTwice(at, 'isGoal', () => Boolean(this.problem.isGoal(at.state)));
  }

  /** The state's key, or else the state itself. */
  identity(node: number, state: S): unknown {
    return this.problem.key ? this.key(watch(node, state)) : state;
  }

  private key(at: Watched<S>): unknown {
    return this.askOnce(at, 'key', () => identityOf(this.problem, at.state));
  }

  /** Whether `key` gives one state two keys, which is noted as a fault. */
  private isKeyErratic(at: Watched<S>): boolean {
    const [first, second] = [this.key(at), this.key(at)];
    if (first !== second) this.noteTwoAnswers(at, 'key', first, second);
    return first !== second;
  }

  moves(at: Watched<S>): M[] {
    return this.askOnce(at, 'moves', () => this.listMoves(at));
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
    return this.askOnce(at, 'predecessors', () => [...waysInto(this.problem, at.state)]);
  }

  checkedPredecessors(at: Watched<S>): { state: S; move: M }[] {
    const list = () => [...waysInto(this.problem, at.state)];
    return this.askTwice(at, 'predecessors', list, (a, b) => a.length === b.length);
  }

  /** A state's moves and children, for a problem whose rules have been through `checkedSteps`. */
  steps(at: Watched<S>): Transition<S, M>[] {
    const { problem } = this;
    const { state, snapshot } = at;
    const steps = this.moves(at).map((move) => {
      const cost = this.cost(at, move);
      const child = answerOf(() => problem.apply(state, move), 'apply', state);
      if (child === undefined) return undefined;
      const identity = answerOf(() => identityOf(problem, child), 'key', child);
      return { move, child, identity, cost };
    });
    if (snapshot.isIntact() && steps.every((step) => step !== undefined)) return steps;
    snapshot.restore();
    return this.checkedSteps(at);
  }

  /** As `steps`, but it makes each call twice, and names the function that changes a state. */
  checkedSteps(at: Watched<S>): Transition<S, M>[] {
    const { problem, findings } = this;
    const key = problem.key && this.key(at);
    const moves = this.askTwice(at, 'moves', () => this.listMoves(at), sameMoves);
    const steps = moves.map((move) => this.checkedStep(at, move));
    // A snapshot cannot see private fields, but the key can.
    const keyAfter = problem.key && this.key(at);
    if (key === keyAfter || this.isKeyErratic(at) || findings.has('nondeterministic')) return steps;
    const message = changedKey(key, keyAfter);
    findings.note('mutates-state', at.node, () => ({ state: at.state, message }));
    return steps;
  }

  private checkedStep(at: Watched<S>, move: M): Transition<S, M> {
    const cost = this.cost(at, move);
    const child = this.child(at, move);
    const again = this.child(at, move);
    const identity = this.identity(at.node, child);
    if (!this.hasIdentity(again, identity)) {
      const blamesKey =
        this.problem.key && (this.isKeyErratic(at) || this.isKeyErratic(watch(at.node, child)));
      if (!blamesKey) this.noteTwoAnswers(at, 'apply', child, again);
    }
    return { move, child, identity, cost };
  }

  private hasIdentity(state: S, identity: unknown): boolean {
    const { problem } = this;
    if (problem.key === undefined) {
      // This throws for a value that cannot be compared, such as one with a cycle.
      hashOf(identity);
      return sameValue(identity, state);
    }
    // Nothing watches this call, so it is left out once a function is known to change states.
    if (this.findings.has('mutates-state')) return true;
    return answerOf(() => identityOf(problem, state), 'key', state) === identity;
  }

  cost(at: Watched<S>, move: M): number {
    const { problem } = this;
    const { node, state } = at;
    if (problem.cost === undefined) return 1;
    const cost = this.askTwice(at, 'cost', () => problem.cost!(state, move));
    if (isCost(cost)) return cost;
    this.findings.note('bad-cost', node, () => ({
      state,
      message: badCost(cost, state, move).message,
    }));
    return NaN;
  }

  child(at: Watched<S>, move: M): S {
    const { problem } = this;
    const { state, snapshot } = at;
    const child = answerOf(() => problem.apply(state, move), 'apply', state);
    if (snapshot.isIntact()) return child ?? childOf(problem, state, move);
    // The child may share what was changed, and would change back along with its parent.
    const copy = deepCopy(child === undefined ? state : child);
    this.undoChange(at, 'apply');
    return copy;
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
const errorsWithState = new WeakSet<Error>();

/** The user's own error, so that its stack still names their line, with the state added. */
export function withStateAtHand(error: unknown, member: string, state: unknown): unknown {
  const where = ` (state at hand, in ${member}: ${show(state)})`;
  if (!(error instanceof Error)) return new ProblemError(`${show(error)} was thrown${where}`);
  if (error.name === 'ProblemError' || errorsWithState.has(error)) return error;
  errorsWithState.add(error);
  Reflect.set(error, 'message', error.message + where);
  return error;
}

/** A deep copy of plain data. An instance of a class may hold private fields, and stays itself. */
function deepCopy<T>(value: T, copies = new Map<object, unknown>()): T {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value) as T;
  const copy = (item: unknown) => deepCopy(item, copies);
  if (Array.isArray(value)) return value.map(copy) as T;
  if (value instanceof Set) return new Set([...value].map(copy)) as T;
  if (value instanceof Map)
    return new Map([...value].map(([name, item]) => [name, copy(item)])) as T;
  if (ArrayBuffer.isView(value)) return Reflect.construct(value.constructor, [value]) as T;
  const prototype = Object.getPrototypeOf(value);
  if (prototype !== null && prototype !== Object.prototype) return value;
  const record: object = Object.create(prototype);
  copies.set(value, record);
  for (const [name, item] of Object.entries(value)) Reflect.set(record, name, copy(item));
  return record as T;
}
