import { isComparable, sameValue, show } from '@statespace/core/internal';
import type { Allowance } from './coverage.js';
import { differ } from './equality.js';
import { indexOfValues, type Inspector, type StateGraph } from './state-graph.js';
import { watch, type Transition } from './subject.js';

/** A state that has a node's key without being the state that the node holds. */
export interface Twin<S> {
  readonly node: number;
  readonly state: S;
}

/**
 * Finds states that share a key but not their behaviour. Twins are followed to their own children,
 * since what a key leaves out (the fuel left, say) may matter only many moves later.
 */
export class KeyCheck<S, M> implements Inspector<S, M> {
  readonly twins: Twin<S>[] = [];
  private readonly seen = indexOfValues();
  /** Instances of a class cannot be told apart by value, so each one counts as a new twin. */
  private byValue: boolean;

  constructor(
    private readonly graph: StateGraph<S, M>,
    private readonly mostTwins: number,
  ) {
    this.byValue = isComparable(graph.subject.problem.start);
  }

  expanded(_: unknown, steps: readonly Transition<S, M>[], children: readonly number[]): void {
    steps.forEach(({ child }, i) => this.meet(children[i], child));
  }

  private meet(node: number, state: S): void {
    const held = this.graph.state(node);
    if (state === held || this.twins.length >= this.mostTwins) return;
    this.byValue &&= isComparable(state);
    if (this.byValue) {
      const { size } = this.seen;
      if (sameValue(state, held) || this.seen.add(state) < size) return;
    }
    this.twins.push({ node, state });
  }

  run(allowance: Allowance): void {
    const { graph, twins } = this;
    // A key that drops a move counter has twins without end; a symmetry has a few dozen a state.
    const most = twins.length + 1000 + 50 * graph.size;
    for (let i = 0; i < twins.length && i < most && allowance.permits(0); i++) {
      const { node, state } = twins[i];
      const difference = this.differenceOf(twins[i]);
      if (difference === undefined) continue;
      const held = graph.state(node);
      graph.subject.findings.note('key-collision', node, () => ({
        state: held,
        beside: ['and', state],
        message:
          `States ${show(held)} and ${show(state)} share the key ` +
          `${show(graph.subject.identity(node, held))}, but ${difference()}. ` +
          'Put everything that affects moves, costs or the goal into the key.',
      }));
    }
  }

  private differenceOf({ node, state }: Twin<S>): (() => string) | undefined {
    const { graph } = this;
    const { subject } = graph;
    const at = watch(node, state);
    if (subject.isGoal(at) !== graph.isGoal[node]) {
      return () => `only the ${graph.isGoal[node] ? 'first' : 'second'} is a goal`;
    }
    const held = graph.state(node);
    const [firsts, seconds] = [subject.steps(watch(node, held)), subject.steps(at)];
    for (const [which, from, steps, others] of [
      ['first', held, firsts, seconds],
      ['second', state, seconds, firsts],
    ] as const) {
      const lone = steps.find((step) => !others.some((other) => this.areAlike(step, other)));
      if (lone === undefined) continue;
      return () =>
        `only the ${which} has a move (${subject.nameMove(lone.move, from)}) ` +
        `that costs ${lone.cost} and leads to the key ${show(lone.identity)}`;
    }
    for (const { child } of seconds) {
      const childNode = graph.find(child);
      if (childNode >= 0) this.meet(childNode, child);
    }
    return undefined;
  }

  private areAlike(a: Transition<S, M>, b: Transition<S, M>): boolean {
    return a.identity === b.identity && !differ(a.cost, b.cost, this.graph.subject.tolerance);
  }
}
