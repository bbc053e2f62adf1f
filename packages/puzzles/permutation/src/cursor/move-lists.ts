import { NO_MOVE } from '@statespace/core';
import {
  bothOf,
  implies,
  reversedRules,
  undoersOf,
  type Guard,
  type PermutationRules,
} from '../rules.js';
import { pruningAutomaton, type History } from './pruning.js';

/**
 * Every list of moves that a cursor can be asked for, end to end. A cursor's move number is an
 * *entry*, a place in these lists, so it tells both the move and what came before.
 *
 * Invariant: the list of all moves comes first, with entry m for move m. Entries never change,
 * though the pruned lists are appended only once an engine asks for them.
 */
export class MoveLists {
  /** By entry: its move. */
  readonly move: number[] = [];
  /** By entry: the next of its list, or `NO_MOVE`. */
  readonly following: number[] = [];
  /** By entry: 1 if the move's guards must be tested, because the move before does not imply them. */
  readonly needsTest: number[] = [];
  /** By move: the first entry of all that may follow it, less the way straight back. */
  readonly onward: Int32Array;
  /** By entry: the first entry of all that may follow it without being redundant. */
  private pruned: Int32Array | undefined;
  /** By move: what holds after it. */
  private readonly known: readonly (readonly Guard[])[];

  constructor(private readonly rules: PermutationRules) {
    const { moves } = rules;
    const all = moves.map((_, move) => move);
    this.known = reversedRules(rules).moves.map(({ guards }) => guards);
    this.append(all, []);
    this.onward = Int32Array.from(undoersOf(rules), (undoers, latest) => {
      const known = this.known[latest];
      const mayFollow = (move: number) =>
        !undoers.includes(move) && bothOf(known, moves[move].guards, rules);
      return this.append(all.filter(mayFollow), known);
    });
  }

  prunedAfter(entry: number): number {
    return (this.pruned ??= this.appendPruned())[entry];
  }

  /** Gives the list's first entry. */
  private append(list: readonly number[], known: readonly Guard[]): number {
    const { move, following, needsTest } = this;
    list.forEach((item, place) => {
      move.push(item);
      following.push(place + 1 < list.length ? move.length : NO_MOVE);
      needsTest.push(implies(known, this.rules.moves[item].guards) ? 0 : 1);
    });
    return list.length > 0 ? move.length - list.length : NO_MOVE;
  }

  private appendPruned(): Int32Array {
    const empty = pruningAutomaton(this.rules);
    // An entry of the other lists begins a new history.
    const histories = this.move.map((move) => empty?.next.get(move));
    const firsts = new Map<History, number>();
    const pruned: number[] = [];
    for (const [entry, history] of histories.entries()) {
      const latest = this.move[entry];
      if (history && !firsts.has(history)) {
        firsts.set(history, this.append([...history.next.keys()], this.known[latest]));
        histories.push(...history.next.values());
      }
      pruned.push(history ? firsts.get(history)! : this.onward[latest]);
    }
    return Int32Array.from(pruned);
  }
}
