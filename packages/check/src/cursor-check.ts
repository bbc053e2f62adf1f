import { exceeds, type Cursor, type FastPath } from '@statespace/core';
import { identityOf, No, sameMove, sameValue, show, Snapshot } from '@statespace/core/internal';
import type { HeuristicCheck } from './heuristic-check.js';
import { differ, sameWords } from './equality.js';
import { OnwardCheck } from './onward-check.js';
import { faultOfPruning } from './pruning-check.js';
import type { Expansion, StateGraph } from './state-graph.js';
import { withStateAtHand, type Transition, type Watched } from './subject.js';

/** Says how the cursor departs from the plain definition. */
export class Disagreement {
  constructor(readonly how: string) {}
}

const MOVE_NUMBERS = 2 ** 29;

/** Drives a cursor as the engines do, and compares each answer with the plain definition's. */
export class CursorCheck<S, M> {
  protected readonly cursor: Cursor<S, M>;
  /** Gets to each position by `load` or `unpack`, never by a move. */
  protected readonly witness: Cursor<S, M>;
  protected readonly here: Int32Array;
  protected readonly packed: Int32Array;
  /** By step, the words of each child of the latest state, once that child has been loaded. */
  private readonly childWords: Int32Array[];
  private checked = 0;
  private readonly onward: OnwardCheck<S, M>;
  /** Whether the cursor works out the heuristic's values itself. */
  readonly estimates: boolean;

  /**
   * With `guide`, it checks the cursor that the problem opens for that heuristic. That cursor must pack
   * as the one of `unguided` does, which must have checked each state just before.
   */
  constructor(
    protected readonly graph: StateGraph<S, M>,
    fastPath: FastPath<S, M>,
    private readonly guide?: HeuristicCheck<S, M>,
    unguided?: CursorCheck<S, M>,
  ) {
    this.childWords = unguided?.childWords ?? [];
    this.cursor = fastPath.open(guide?.heuristic);
    this.witness = fastPath.open(guide?.heuristic);
    [this.here, this.packed] = [0, 1].map(() => new Int32Array(this.cursor.words));
    this.onward = new OnwardCheck(this.cursor);
    this.estimates = this.cursor.estimate !== undefined && this.cursor.peek !== undefined;
  }

  check(expansion: Expansion<S, M>): void {
    const { at } = expansion;
    const { findings } = this.graph.subject;
    // A fault of the cursor that all heuristics build on is reported once.
    if (this.guide && findings.has('bad-cursor')) return;
    try {
      this.compare(expansion);
    } catch (error) {
      if (!(error instanceof Disagreement)) throw withStateAtHand(error, 'the cursor', at.state);
      const { node, state } = at;
      const describe = () => ({ state, message: `At state ${show(state)}, ${error.how}.` });
      findings.note('bad-cursor', node, describe, { heuristic: this.guide?.name });
    }
    this.graph.subject.wasChanged(at, "the cursor's apply");
    this.checked++;
  }

  protected compare({ at, steps, children }: Expansion<S, M>): void {
    const { cursor, graph } = this;
    const identity = identityOf(graph.subject.problem, at.state);
    const h = this.guide?.estimates[at.node] ?? NaN;
    cursor.load(at.state);
    this.expectAt(cursor, identity, at.node, h, 'after load');
    this.comparePacking(identity, at.node, h);

    let move = cursor.first();
    for (let i = 0; i < steps.length; i++, move = cursor.next(move)) {
      // IDA* asks for the next move before it uses this one, and the other engines after.
      if (move !== No.Move) cursor.next(move);
      this.compareMove(move, steps[i], i);
      const childH = this.estimateOf(children[i], steps[i].child);
      if (this.guide && this.estimates) this.comparePeek(move, h, childH);
      const words = this.guide ? this.childWords[i] : this.packChild(steps[i].child, i);
      this.compareRepack(move, steps[i], words);
      if (i === 0) this.applyWatched(move, at);
      else cursor.apply(move);
      this.expectAt(cursor, steps[i].identity, children[i], childH, 'after apply', steps[i]);
      cursor.pack(this.packed);
      this.expectPacked('pack', steps[i], words);
      // Once for each state is enough, by the move that first reached it.
      if (graph.parent[children[i]] === at.node && graph.isExpanded(children[i])) {
        this.compareOnward(move, steps[i]);
      }
      this.goOneDeeper(move, steps[i], identity);
      cursor.undo(move);
      // What an undo spoils without changing the packed words, the next child will show.
      if (i === steps.length - 1 || !this.packsAsHere()) {
        this.expectAt(cursor, identity, at.node, h, 'after apply and undo', steps[i]);
      }
    }
    if (move !== No.Move) {
      throw new Disagreement(
        `moves lists ${steps.length}, but the cursor goes on with move number ${show(move)}`,
      );
    }
    const fault =
      cursor.firstPruned && faultOfPruning(cursor, this.checked, graph.subject.tolerance);
    if (fault) throw new Disagreement(fault);
  }

  private packsAsHere(): boolean {
    this.cursor.pack(this.packed);
    return sameWords(this.packed, this.here);
  }

  /** States go in and out of a cursor as copies, or its next move would rewrite them. */
  private applyWatched(move: number, at: Watched<S>): void {
    const { cursor } = this;
    const given = new Snapshot(cursor.state());
    cursor.apply(move);
    const sharer = !at.snapshot.isIntact() ? 'load was given' : !given.isIntact() && 'state() gave';
    if (!sharer) return;
    cursor.undo(move);
    throw new Disagreement(`apply changes the state that ${sharer}; make a copy there`);
  }

  private estimateOf(node: number, state: S): number {
    const { guide, graph } = this;
    if (guide === undefined) return NaN;
    if (graph.subject.problem.key === undefined) return guide.estimates[node];
    // The child may be a twin of the node's state, with another estimate.
    return guide.estimateAll([{ node, state }])[0];
  }

  private expectAt(
    cursor: Cursor<S, M>,
    identity: unknown,
    node: number,
    h: number,
    when: string,
    step?: Transition<S, M>,
  ): void {
    const { subject, isGoal } = this.graph;
    const state = cursor.state();
    let fault: string | undefined;
    if (!sameValue(identityOf(subject.problem, state), identity)) {
      fault = `the cursor is at ${show(state)}, not at ${show(this.graph.state(node))}`;
    } else if (Boolean(cursor.isGoal()) !== isGoal[node]) {
      fault = `the cursor's isGoal is ${!isGoal[node]}, and the problem's is ${isGoal[node]}`;
    } else if (h >= 0 && this.estimates && differ(cursor.estimate!(), h, subject.tolerance)) {
      fault = `the cursor's estimate is ${cursor.estimate!()}, and the heuristic's is ${h}`;
    }
    if (fault) throw new Disagreement(`${when}${step ? ` of ${show(step.move)}` : ''}, ${fault}`);
  }

  private comparePacking(identity: unknown, node: number, h: number): void {
    const { cursor, witness, here, packed } = this;
    for (let i = 0; i < here.length; i++) {
      here[i] = 0;
      packed[i] = -1;
    }
    cursor.pack(here);
    cursor.pack(packed);
    if (!sameWords(here, packed)) {
      throw new Disagreement('pack keeps bits that were in the array; it must write every word');
    }
    // If unpacking gives every state back, no two of them pack alike.
    witness.unpack(here);
    this.expectAt(witness, identity, node, h, 'after pack and unpack');
  }

  private compareMove(move: number, step: Transition<S, M>, place: number): void {
    const { cursor } = this;
    const { problem, tolerance } = this.graph.subject;
    if (move !== No.Move && !(Number.isInteger(move) && move >= 0 && move < MOVE_NUMBERS)) {
      throw new Disagreement(`the cursor numbers a move ${show(move)}, outside 0 to 2^29 - 1`);
    }
    if (move === No.Move || !sameMove(cursor.label(move), step.move)) {
      const listed = move === No.Move ? 'no more' : show(cursor.label(move));
      throw new Disagreement(
        `move ${place + 1} is ${show(step.move)}, but the cursor has ${listed}`,
      );
    }
    const cost = problem.cost ? cursor.cost?.(move) : 1;
    if (step.cost >= 0 && (cost === undefined || differ(cost, step.cost, tolerance))) {
      throw new Disagreement(`${show(step.move)} costs ${step.cost}, but the cursor says ${cost}`);
    }
    if (cost === 0 && cursor.waivesPathCheck) {
      throw new Disagreement(`${show(step.move)} costs 0, so waivesPathCheck is not safe`);
    }
  }

  private comparePeek(move: number, h: number, childH: number): void {
    if (!(h < Infinity && childH >= 0)) return;
    this.comparePeekWithin(Infinity, move, h, childH);
    this.comparePeekWithin(childH, move, h, childH);
    this.comparePeekWithin(childH - 1, move, h, childH);
  }

  private comparePeekWithin(budget: number, move: number, h: number, childH: number): void {
    const peeked = this.cursor.peek!(move, h, budget);
    if (peeked === childH) return;
    const { tolerance } = this.graph.subject;
    const isCutShort = peeked > budget && !exceeds(peeked, childH, tolerance);
    if (isCutShort || !differ(peeked, childH, tolerance)) return;
    throw new Disagreement(
      `peek gives ${peeked} for ${show(this.cursor.label(move))} with a budget of ${budget}, ` +
        `but the heuristic gives that child ${childH}`,
    );
  }

  private packChild(child: S, place: number): Int32Array {
    const words = (this.childWords[place] ??= new Int32Array(this.here.length));
    this.witness.load(child);
    this.witness.pack(words);
    return words;
  }

  private compareRepack(move: number, step: Transition<S, M>, expected: Int32Array): void {
    const { cursor, here, packed } = this;
    if (cursor.repack === undefined) return;
    for (let i = 0; i < here.length; i++) packed[i] = here[i];
    cursor.repack(move, packed);
    this.expectPacked('repack', step, expected);
  }

  private compareOnward(move: number, step: Transition<S, M>): void {
    const fault = this.cursor.firstOnward && this.onward.faultIn('firstOnward', move, this.here);
    if (fault) throw new Disagreement(`after ${show(step.move)}, ${fault}`);
  }

  /** Tests `inverse`, and catches an undo that remembers only the latest move. */
  private goOneDeeper(move: number, step: Transition<S, M>, parent: unknown): void {
    const { cursor } = this;
    const { problem } = this.graph.subject;
    const back = cursor.inverse?.(move) ?? No.Move;
    const first = cursor.first();
    const deeper = back === No.Move ? first : back;
    if (deeper === No.Move) return;
    cursor.apply(deeper);
    const mustCompare = deeper === back && !this.packsAsHere();
    if (mustCompare && !sameValue(identityOf(problem, cursor.state()), parent)) {
      throw new Disagreement(
        `the inverse of ${show(step.move)} leads to ${show(cursor.state())}, not back`,
      );
    }
    cursor.undo(deeper);
  }

  private expectPacked(member: string, { move }: Transition<S, M>, expected: Int32Array): void {
    const { packed } = this;
    if (packed.length === expected.length && sameWords(packed, expected)) return;
    const where = this.guide ? ' in the cursor that is opened for no heuristic' : '';
    throw new Disagreement(
      `${member} gives ${show(packed)} for the child by ${show(move)}, ` +
        `but once loaded that child packs as ${show(expected)}${where}`,
    );
  }
}
