import type { Cursor, FastPath } from '@statespace/core';
import { isOutdated, No, show } from '@statespace/core/internal';
import { CursorCheck, Disagreement } from './cursor-check.js';
import { differ, sameWords } from './equality.js';
import type { Expansion, StateGraph } from './state-graph.js';
import { watch, type Watched } from './subject.js';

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

  protected override compare(expansion: Expansion<S, M>): void {
    const { at } = expansion;
    super.compare(expansion);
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
    const { packed, witness } = this;
    const unmatched = subject.predecessors(at).map(({ state, move }) => {
      const words = new Int32Array(packed.length);
      witness.load(state);
      witness.pack(words);
      return { state, words, cost: problem.cost ? subject.cost(watch(at.node, state), move) : 1 };
    });
    backward.unpack(this.here);
    for (let move = backward.first(); move !== No.Move; move = backward.next(move)) {
      const cost = problem.cost ? (backward.cost?.(move) ?? NaN) : 1;
      backward.apply(move);
      backward.pack(packed);
      const match = unmatched.findIndex(
        (way) => sameWords(packed, way.words) && !differ(cost, way.cost, tolerance),
      );
      const stray = match < 0 && show(backward.state());
      backward.undo(move);
      if (stray !== false) {
        throw new Disagreement(
          `the reversed cursor leads to ${stray} at cost ${cost}, which predecessors does not list`,
        );
      }
      unmatched.splice(match, 1);
    }
    if (unmatched.length === 0) return;
    throw new Disagreement(`the reversed cursor misses predecessor ${show(unmatched[0].state)}`);
  }
}
