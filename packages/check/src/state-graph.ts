import { movesOf, No, refuseStrayProperties, StateIndex } from '@statespace/core/internal';
import { watch, type Outcome, type Transition, type Subject, type Watched } from './subject.js';

/** A state whose moves have been followed. */
export interface Expansion<S, M> {
  readonly at: Watched<S>;
  readonly steps: readonly Transition<S, M>[];
  /** The node that each step leads to. */
  readonly children: readonly number[];
}

/** A check that looks at each state as the graph grows. */
export interface Inspector<S, M> {
  /** A state has joined the graph. */
  added?(node: number): void;
  expanded?(expansion: Expansion<S, M>): void;
}

/** A graph's edges, in the order found from its start. */
export interface Edges {
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly cost: Float64Array;
}

const NO_EDGE = -1;

/**
 * The part of a state space seen so far, built from the plain definition alone. Nodes and edges are
 * numbers. A node's edges are consecutive, one for each of its moves in order.
 */
export class StateGraph<S, M> {
  readonly inspectors: Inspector<S, M>[] = [];
  readonly isGoal: boolean[] = [];
  readonly from: number[] = [];
  readonly to: number[] = [];
  /** NaN where the problem gave no usable cost. */
  readonly cost: number[] = [];
  /** By node, the node whose move first led to it, or `No.Node`. */
  readonly parent: number[] = [];
  /** How many nodes have had their moves followed. */
  expanded = 0;
  private readonly states: S[] = [];
  private readonly identities: StateIndex<unknown>;
  private readonly firstOut: number[] = [];
  /** The edges into a node form a linked list: its `lastIn`, then each edge's `earlierIn`. */
  private readonly lastIn: number[] = [];
  private readonly earlierIn: number[] = [];

  constructor(readonly subject: Subject<S, M>) {
    this.identities = indexOfValues();
  }

  get size(): number {
    return this.states.length;
  }

  /** The first state that was seen with this node's key. */
  state(node: number): S {
    return this.states[node];
  }

  /** The node's key, or else its state. */
  identity(node: number): unknown {
    return this.identities.state(node);
  }

  /** The state's node, or `No.Node`. */
  find(state: S): number {
    return this.findIdentity(this.subject.identity(this.size, state));
  }

  findIdentity(identity: unknown): number {
    return this.identities.find(identity);
  }

  add(state: S): number {
    return this.reach(state, this.subject.identity(this.size, state), No.Node);
  }

  private reach(state: S, identity: unknown, parent: number): number {
    const node = this.identities.add(identity);
    if (node === this.size) this.addNode(state, parent);
    // Looking for stray properties is slow, so for a new state it waits until `expand`.
    else refuseStrayProperties(identity);
    return node;
  }

  private addNode(state: S, parent: number): void {
    const node = this.size;
    this.states.push(state);
    this.isGoal.push(this.subject.isGoal(watch(node, state)));
    this.parent.push(parent);
    this.firstOut.push(NO_EDGE);
    this.lastIn.push(NO_EDGE);
    for (const inspector of this.inspectors) inspector.added?.(node);
  }

  get edges(): Edges {
    const { from, to, cost } = this;
    return { from: Int32Array.from(from), to: Int32Array.from(to), cost: Float64Array.from(cost) };
  }

  /**
   * Fills an empty graph with the edges of a whole space, making each state once and comparing
   * none. It can then be read, except by `find`, `identity`, `outcomes` and `edgesIn`, but it cannot grow.
   */
  retrace(edges: Edges): void {
    const { problem } = this.subject;
    // Typed arrays are read like any other, and copying them would take a third of the time.
    Object.assign(this, edges);
    this.addNode(problem.start, No.Node);
    for (let node = 0, edge = 0; node < this.size; node++) {
      this.firstOut[node] = edge;
      for (const move of movesOf(problem, this.states[node])) {
        if (this.to[edge++] !== this.size) continue;
        this.addNode(problem.apply(this.states[node], move), node);
      }
    }
    this.expanded = this.size;
  }

  isExpanded(node: number): boolean {
    return this.firstOut[node] !== NO_EDGE;
  }

  /** Follows the node's moves, unless that has been done. */
  expand(node: number): void {
    if (this.isExpanded(node)) return;
    refuseStrayProperties(this.identity(node));
    const at = watch(node, this.states[node]);
    const steps = this.subject.checkedSteps(at);
    this.firstOut[node] = this.to.length;
    const children = steps.map(({ child, identity, cost }) => {
      const to = this.reach(child, identity, node);
      this.earlierIn.push(this.lastIn[to]);
      this.lastIn[to] = this.to.length;
      this.from.push(node);
      this.to.push(to);
      this.cost.push(cost);
      return to;
    });
    this.expanded++;
    for (const inspector of this.inspectors) inspector.expanded?.({ at, steps, children });
  }

  /** Repeats what `expand` found. Without a key the children are the graph's own, and are not made again. */
  expansionOf(node: number): Expansion<S, M> {
    const { subject, states } = this;
    const at = watch(node, states[node]);
    const edges = this.edgesOut(node);
    const children = edges.map((edge) => this.to[edge]);
    if (subject.problem.key) return { at, steps: subject.steps(at), children };
    const steps = subject.moves(at).map((move, i) => {
      const child = states[children[i]];
      return { move, child, identity: child, cost: this.cost[edges[i]] };
    });
    return { at, steps, children };
  }

  /** The edges that leave a node: none, if it has not been expanded. */
  edgesOut(node: number): number[] {
    const edges: number[] = [];
    for (let edge = this.firstOut[node]; edge >= 0 && this.from[edge] === node; edge++) {
      edges.push(edge);
    }
    return edges;
  }

  edgesIn(node: number): number[] {
    const edges: number[] = [];
    for (let edge = this.lastIn[node]; edge !== NO_EDGE; edge = this.earlierIn[edge])
      edges.push(edge);
    return edges;
  }

  /** Where an expanded node's moves lead, without calling the problem again. */
  outcomes(node: number): Outcome[] {
    return this.edgesOut(node).map((edge) => ({
      identity: this.identity(this.to[edge]),
      cost: this.cost[edge],
    }));
  }

  /** What an edge's move is called, and the very state that it makes. */
  describe(edge: number): { readonly name: string; readonly child: S } {
    const { subject } = this;
    const at = watch(this.from[edge], this.states[this.from[edge]]);
    const moves = subject.moves(at);
    const place = edge - this.firstOut[at.node];
    // Only a nondeterministic list of moves can have shrunk, and that has been reported.
    if (place >= moves.length) return { name: '?', child: this.states[this.to[edge]] };
    return {
      name: subject.nameMove(moves[place], at.state),
      child: subject.child(at, moves[place]),
    };
  }
}

/** Numbers values by what they hold, whatever key the problem has. */
export function indexOfValues(): StateIndex<unknown> {
  return new StateIndex<unknown>({
    start: 0,
    isGoal: () => false,
    moves: () => [],
    apply: () => 0,
  });
}
