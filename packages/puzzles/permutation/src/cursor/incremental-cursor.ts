import type { IncrementalHeuristic, Piece } from '../declaration.js';
import { isTwisted } from '../rules.js';
import { twistOf, type Position } from '../position.js';
import type { Problem } from '../problem.js';
import type { State } from '../states.js';
import { PermutationCursor } from './cursor.js';
import type { CursorParts } from './cursor-parts.js';
import type { Mover } from './mover.js';

export const isIncremental = (heuristic: unknown): heuristic is IncrementalHeuristic<Piece> =>
  typeof heuristic === 'function' && 'afterMove' in heuristic;

/** A cursor for a heuristic with `afterMove`. Invariant: `shown` is the position, as a state. */
export class IncrementalCursor extends PermutationCursor {
  private readonly shown: Piece[];
  private readonly hasTwists: boolean;
  /** By move. */
  private readonly estimatesAfter: ((state: State, h: number) => number)[];

  constructor(
    parts: CursorParts,
    private readonly heuristic: IncrementalHeuristic<Piece>,
    private readonly problem: Problem,
  ) {
    super(parts);
    this.shown = [...this.state()];
    this.hasTwists = isTwisted(parts.rules);
    this.estimatesAfter = parts.rules.moves.map(({ name }) => heuristic.afterMove(name));
  }

  override goTo(position: Position): void {
    super.goTo(position);
    this.parts.states.write(this.cells, this.shown);
  }

  override unpack(packed: Int32Array): void {
    super.unpack(packed);
    this.parts.states.write(this.cells, this.shown);
  }

  override apply(entry: number): void {
    super.apply(entry);
    this.show(this.parts.forward, this.lists.move[entry]);
  }

  override undo(entry: number): void {
    super.undo(entry);
    this.show(this.parts.backward, this.lists.move[entry]);
  }

  private show(mover: Mover, move: number): void {
    const { cells, shown } = this;
    mover.rearrange(shown, move);
    if (!this.hasTwists) return;
    for (let step = mover.starts[move]; step < mover.starts[move + 1]; step++) {
      shown[cells.length + mover.to[step]] = twistOf(cells[mover.to[step]]);
    }
  }

  estimate(): number {
    return this.heuristic(this.shown, this.problem);
  }

  peek(entry: number, h: number): number {
    const after = this.estimatesAfter[this.lists.move[entry]](this.shown, h);
    // Fractions that should add up to 0 can be rounded to just below it, which is no estimate.
    return after < 0 && !Number.isInteger(after) ? this.estimateAfresh(entry) : after;
  }

  private estimateAfresh(entry: number): number {
    this.apply(entry);
    const h = this.estimate();
    this.undo(entry);
    return h;
  }
}
