import { movesOf, No, refuseStrayProperties, StateIndex } from '@statespace/core/internal';
import { watch, type Transition, type Subject, type Watched } from './subject.js';

/** A check that looks at each state as the graph grows. */
export interface Inspector<S, M> {
  /** A state has joined the graph. */
  added?(at: Watched<S>): void;
  /** A state's moves have been followed. `children` holds the node that each step leads to. */
  expanded?(at: Watched<S>, steps: readonly Transition<S, M>[], children: readonly number[]): void;
}

/** A graph's edges, in the order found from its start. */
export interface Edges {
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly cost: Float64Array;
}

/** No edge, at the end of a node's list of ways in. */
const END = -1;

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
  private readonly states: S[] = [];
  private readonly identities: StateIndex<unknown>;
  private readonly firstOut: number[] = [];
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

  /** The state's node, or `No.Node`. */
  find(state: S): number {
    return this.identities.find(this.subject.identity(this.size, state));
  }

  add(state: S, identity = this.subject.identity(this.size, state)): number {
    const node = this.identities.add(identity);
    refuseStrayProperties(identity);
    if (node < this.size) return node;
    this.addNode(state);
    return node;
  }

  private addNode(state: S): void {
    const at = watch(this.size, state);
    this.states.push(state);
    this.isGoal.push(this.subject.isGoal(at));
    this.firstOut.push(No.Node);
    this.lastIn.push(END);
    for (const inspector of this.inspectors) inspector.added?.(at);
  }

  get edges(): Edges {
    const { from, to, cost } = this;
    return { from: Int32Array.from(from), to: Int32Array.from(to), cost: Float64Array.from(cost) };
  }

  /**
   * Fills an empty graph with the edges of a whole space, making each state once and comparing
   * none. It can then be read, except by `find` and `edgesIn`, but it cannot grow.
   */
  retrace(edges: Edges): void {
    const { problem } = this.subject;
    // Typed arrays are read like any other, and copying them would take a third of the time.
    Object.assign(this, edges);
    this.addNode(problem.start);
    for (let node = 0, edge = 0; node < this.size; node++) {
      this.firstOut[node] = edge;
      for (const move of movesOf(problem, this.states[node])) {
        if (this.to[edge++] === this.size) this.addNode(problem.apply(this.states[node], move));
      }
    }
  }

  isExpanded(node: number): boolean {
    return this.firstOut[node] !== No.Node;
  }

  /** Follows the node's moves, unless that has been done. */
  expand(node: number): void {
    if (this.isExpanded(node)) return;
    const at = watch(node, this.states[node]);
    const steps = this.subject.steps(at);
    this.firstOut[node] = this.to.length;
    const children = steps.map(({ child, identity, cost }) => {
      const to = this.add(child, identity);
      this.earlierIn.push(this.lastIn[to]);
      this.lastIn[to] = this.to.length;
      this.from.push(node);
      this.to.push(to);
      this.cost.push(cost);
      return to;
    });
    for (const inspector of this.inspectors) inspector.expanded?.(at, steps, children);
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
    for (let edge = this.lastIn[node]; edge !== END; edge = this.earlierIn[edge]) edges.push(edge);
    return edges;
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
