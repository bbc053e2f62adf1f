import { NO_MOVE, type Cursor } from '@statespace/core';
import type { Position } from '../position.js';
import { isLegal, type Move } from '../rules.js';
import type { State } from '../states.js';
import type { CursorParts } from './cursor-parts.js';
import type { MoveLists } from './move-lists.js';
import type { Packing } from './packing.js';

/**
 * The cursor of every declared puzzle. V8 stops inlining once an engine has seen a handful of
 * classes, so puzzles differ in its data alone. Its move numbers are entries of {@link MoveLists}.
 */
export class PermutationCursor implements Cursor<State, string> {
  readonly words: number;
  readonly ranks: number | undefined;
  protected readonly cells: Int32Array;
  protected readonly lists: MoveLists;
  private readonly goal: Int32Array;
  private readonly actions: readonly Move[];
  private readonly hasGuards: boolean;
  private readonly packing: Packing;

  constructor(protected readonly parts: CursorParts) {
    this.lists = parts.lists;
    this.actions = parts.rules.moves;
    this.hasGuards = this.actions.some(({ guards }) => guards.length > 0);
    this.packing = parts.packing;
    this.words = this.packing.words;
    this.ranks = this.packing.ranks;
    this.goal = Int32Array.from(parts.rules.goal);
    this.cells = this.goal.slice();
  }

  get waivesPathCheck(): boolean {
    return this.actions.every(({ cost }) => cost > 0) && this.parts.decidesSolvability();
  }

  reversed(): PermutationCursor {
    return new PermutationCursor(this.parts.reversed());
  }

  load(state: State): void {
    this.goTo(this.parts.states.positionOf(state));
  }

  goTo(position: Position): void {
    for (let cell = 0; cell < position.length; cell++) this.cells[cell] = position[cell];
  }

  state(): State {
    return this.parts.states.stateOf(this.cells);
  }

  isGoal(): boolean {
    const { cells, goal } = this;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== goal[cell]) return false;
    return true;
  }

  first(): number {
    return this.legalFrom(0);
  }

  firstOnward(entry: number): number {
    return this.legalFrom(this.lists.onward[this.lists.move[entry]]);
  }

  firstPruned(entry: number): number {
    return this.legalFrom(this.lists.prunedAfter(entry));
  }

  next(entry: number): number {
    return this.legalFrom(this.lists.following[entry]);
  }

  private legalFrom(entry: number): number {
    if (this.hasGuards === false || entry === NO_MOVE) return entry;
    return this.lists.needsTest[entry] === 0 ? entry : this.tested(entry);
  }

  private tested(entry: number): number {
    const { move, following } = this.lists;
    while (entry !== NO_MOVE && !isLegal(this.actions[move[entry]], this.cells)) {
      entry = following[entry];
    }
    return entry;
  }

  label(entry: number): string {
    return this.actions[this.lists.move[entry]].name;
  }

  cost(entry: number): number {
    return this.actions[this.lists.move[entry]].cost;
  }

  apply(entry: number): void {
    this.parts.forward.apply(this.cells, this.lists.move[entry]);
  }

  undo(entry: number): void {
    this.parts.backward.apply(this.cells, this.lists.move[entry]);
  }

  pack(packed: Int32Array): void {
    this.packing.pack(this.cells, packed);
  }

  unpack(packed: Int32Array): void {
    this.packing.unpack(packed, this.cells);
  }

  repack(entry: number, packed: Int32Array): void {
    this.packing.repack(this.cells, this.lists.move[entry], packed);
  }

  rank(packed: Int32Array): number {
    return this.packing.rank(packed);
  }
}
