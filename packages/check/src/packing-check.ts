import type { Cursor, FastPath } from '@statespace/core';
import { isOutdated, No, sameValue, show } from '@statespace/core/internal';
import { CursorCheck, Disagreement } from './cursor-check.js';
import { differ } from './equality.js';
import type { StateGraph } from './state-graph.js';
import { watch, type Transition, type Watched } from './subject.js';

/** Checks the cursor that knows no heuristic, and with it what tables rely on: rank and reversed. */
export class PackingCheck<S, M> extends CursorCheck<S, M> {
  private readonly nodeByRank = new Map<number, number>();
  private readonly backward: Cursor<S, unknown> | undefined;

  constructor(graph: StateGraph<S, M>, fastPath: FastPath<S, M>) {
    super(graph, fastPath);
    const { problem } = graph.subject;
    const goesBackward = problem.predecessors && !isOutdated(problem, 'predecessors');
    this.backward = goesBackward ? this.cursor.reversed?.() : undefined;
  }

  protected override compare(
    at: Watched<S>,
    steps: readonly Transition<S, M>[],
    children: readonly number[],
  ): void {
    super.compare(at, steps, children);
    if (this.cursor.rank && this.cursor.ranks !== undefined) this.checkRank(at);
    if (this.backward) this.compareBackward(this.backward, at);
  }

  private checkRank({ node, state }: Watched<S>): void {
    const { cursor, graph } = this;
    const rank = cursor.rank!(this.here);
    // Engines rank a child's words while the cursor stands at its parent.
    const fromElsewhere = this.witness.rank!(this.here);
    const other = this.nodeByRank.get(rank);
    this.nodeByRank.set(rank, other ?? node);
    const note = (fault: string, beside?: readonly ['and', S]) =>
      graph.subject.findings.note('bad-rank', node, () => ({
        state,
        beside,
        message: `State ${show(state)} has rank ${show(rank)}, ${fault}.`,
      }));
    if (!Number.isInteger(rank) || rank < 0 || rank >= cursor.ranks!) {
      note(`which is not a whole number from 0 to ${cursor.ranks! - 1}`);
    } else if (fromElsewhere !== rank) {
      note(`or ${fromElsewhere} if the cursor stands elsewhere. Rank the packed words alone`);
    } else if (other !== undefined) {
      const twin = graph.state(other);
      note(`and so has ${show(twin)}. Give each state a rank of its own`, ['and', twin]);
    }
  }

  private compareBackward(backward: Cursor<S, unknown>, at: Watched<S>): void {
    const { subject } = this.graph;
    const { problem, tolerance } = subject;
    const { packed, expected, witness } = this;
    const unmatched = subject.predecessors(at);
    backward.unpack(this.here);
    for (let move = backward.first(); move !== No.Move; move = backward.next(move)) {
      const cost = problem.cost ? (backward.cost?.(move) ?? NaN) : 1;
      backward.apply(move);
      const state = backward.state();
      backward.pack(packed);
      backward.undo(move);
      const match = unmatched.findIndex((way) => {
        witness.load(way.state);
        witness.pack(expected);
        if (!sameValue(packed, expected)) return false;
        return !differ(cost, subject.cost(watch(at.node, way.state), way.move), tolerance);
      });
      if (match < 0) {
        throw new Disagreement(
          `the reversed cursor leads to ${show(state)} at cost ${cost}, which predecessors does not list`,
        );
      }
      unmatched.splice(match, 1);
    }
    if (unmatched.length === 0) return;
    throw new Disagreement(`the reversed cursor misses predecessor ${show(unmatched[0].state)}`);
  }
}
