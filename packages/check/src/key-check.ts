import { ProblemError } from '@statespace/core';
import { No, show, type StateIndex } from '@statespace/core/internal';
import type { Allowance } from './coverage.js';
import { differ } from './equality.js';
import type { TwinCoverage } from './report.js';
import { indexOfValues, type Expansion, type Inspector, type StateGraph } from './state-graph.js';
import { watch, type NodeState, type Outcome, type Watched } from './subject.js';

/** A state that has a node's key without being the state that the node holds. */
export type Twin<S> = NodeState<S>;

/**
 * Finds states that share a key but not their behaviour. Twins are followed to their own children,
 * since what a key leaves out (the fuel left, say) may matter only many moves later.
 */
export class KeyCheck<S, M> implements Inspector<S, M> {
  readonly twins: Twin<S>[] = [];
  /** Every state met so far, by value. Instances of a class have none, so each is a new twin. */
  private seen: StateIndex<unknown> | undefined = indexOfValues();
  private compared = 0;
  private wasFull = false;

  constructor(
    private readonly graph: StateGraph<S, M>,
    private readonly maxNodes: number,
  ) {}

  get coverage(): TwinCoverage {
    const { compared } = this;
    return { compared, exhaustive: compared === this.twins.length && !this.wasFull };
  }

  added(node: number): void {
    this.isNew(this.graph.state(node));
  }

  expanded({ steps, children }: Expansion<S, M>): void {
    steps.forEach(({ child }, i) => this.meet(children[i], child));
  }

  private meet(node: number, state: S): void {
    if (state === this.graph.state(node) || this.wasFull || !this.isNew(state)) return;
    if (this.twins.length < this.maxNodes) this.twins.push({ node, state });
    else this.wasFull = true;
  }

  private isNew(state: S): boolean {
    const { seen } = this;
    try {
      return seen === undefined || seen.size === seen.add(state);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      this.seen = undefined;
      return true;
    }
  }

  /** Compares the twins that the graph's own moves led to, and then some of their descendants. */
  run(allowance: Allowance): void {
    const { twins } = this;
    const { size } = this.graph;
    const direct = twins.length;
    // Descendants can be countless: a key may drop a move counter, or merge pieces in any order.
    const most = direct + Math.min(1000 + 50 * size, Math.max(size, this.maxNodes / 16));
    // Those from `compared` on are still to do.
    while (this.compared < Math.min(twins.length, most) && allowance.permits(0)) {
      const next = this.compared++;
      // Half of the descendants are taken oldest first, to look widely, and half newest first, to look far.
      if (next >= (direct + most) / 2) {
        [twins[next], twins[twins.length - 1]] = [twins[twins.length - 1], twins[next]];
      }
      this.compare(twins[next]);
    }
  }

  private compare({ node, state }: Twin<S>): void {
    const { graph } = this;
    const { subject } = graph;
    const at = watch(node, state);
    if (subject.isGoal(at) !== graph.isGoal[node]) {
      return this.note(at, () => `only the ${graph.isGoal[node] ? 'first' : 'second'} is a goal`);
    }
    const steps = subject.steps(at);
    const expected = graph.isExpanded(node)
      ? graph.outcomes(node)
      : subject.steps(watch(node, graph.state(node)));
    if (this.unmatched(steps, expected) || this.unmatched(expected, steps)) {
      return this.noteUnmatchedMove(at);
    }
    for (const { child, identity } of steps) {
      const childNode = graph.findIdentity(identity);
      if (childNode !== No.Node) this.meet(childNode, child);
    }
  }

  /** Asks about both states again, because rules that answer at random would also make them differ. */
  private noteUnmatchedMove(twin: Watched<S>): void {
    const { subject } = this.graph;
    const held = watch(twin.node, this.graph.state(twin.node));
    const [firsts, seconds] = [subject.checkedSteps(held), subject.checkedSteps(twin)];
    const first = this.unmatched(firsts, seconds);
    const step = first ?? this.unmatched(seconds, firsts);
    if (step === undefined) return;
    const [which, { state }] = first ? ['first', held] : ['second', twin];
    const describe = () =>
      `only the ${which} has a move (${subject.nameMove(step.move, state)}) ` +
      `that costs ${step.cost} and leads to the key ${show(step.identity)}`;
    this.note(twin, describe);
  }

  private note({ node, state }: Twin<S>, difference: () => string): void {
    const { subject } = this.graph;
    const held = this.graph.state(node);
    subject.findings.note('key-collision', node, () => ({
      state: held,
      beside: ['and', state],
      message:
        `States ${show(held)} and ${show(state)} share the key ` +
        `${show(subject.identity(node, held))}, but ${difference()}. ` +
        'Put everything that affects moves, costs or the goal into the key.',
    }));
  }

  /** The first outcome that is like none of the others. */
  private unmatched<T extends Outcome>(outcomes: T[], others: Outcome[]): T | undefined {
    const { tolerance } = this.graph.subject;
    const areAlike = (a: Outcome, b: Outcome | undefined) =>
      b !== undefined && a.identity === b.identity && !differ(a.cost, b.cost, tolerance);
    // Twins mostly list their moves in the same order, which spares the search.
    return outcomes.find((a, i) => !areAlike(a, others[i]) && !others.some((b) => areAlike(a, b)));
  }
}
