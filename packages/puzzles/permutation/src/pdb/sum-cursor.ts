import type { CursorParts } from '../cursor/cursor-parts.js';
import type { Homes } from '../homes.js';
import { pieceOf } from '../position.js';
import { UNREACHED } from './round.js';
import type { Share } from './sum.js';
import { ViewCursor } from './view-cursor.js';
import type { View } from './views.js';

/** The views from `first` up to `end`, which are all the tables through one symmetry. */
interface Sum {
  readonly first: number;
  readonly end: number;
  /** By move: the one cell from which it can take a piece that these views count. */
  readonly shifted: Int32Array;
  /** By move, then the piece in that cell: the view that counts it. If none does, any will do. */
  readonly viewOf: Uint16Array;
}

/** The greatest of several sums. A move changes one entry of each at most, and that is looked up. */
export class SumCursor extends ViewCursor {
  private readonly sums: readonly Sum[];
  private readonly kinds: number;

  constructor(parts: CursorParts, views: readonly View[], homes: Homes, share: Share) {
    super(parts, views, homes);
    const kinds = (this.kinds = homes.rules.labels.length);
    this.sums = [...new Set(views.map(({ symmetry }) => symmetry))].map((symmetry, place) => {
      const { moves, cells } = symmetry;
      const own = views.filter((view) => view.symmetry === symmetry);
      const first = place * own.length;
      const shifted = Int32Array.from(moves, (image) =>
        cells.findIndex(({ cell }) => cell === share.shifted[image]),
      );
      const viewOf = new Uint16Array(moves.length * kinds).map((_, at) => {
        const home = cells[homes.homeOf(shifted[Math.floor(at / kinds)], at % kinds)]?.cell;
        return (
          first +
          Math.max(
            0,
            own.findIndex(({ database }) => database.pattern.pieces.includes(home)),
          )
        );
      });
      return { first, end: first + own.length, shifted, viewOf };
    });
  }

  private totalOf({ first, end }: Sum): number {
    const { entries } = this.frame;
    let total = 0;
    for (let view = first; view < end; view++) total += entries[view];
    return total;
  }

  private changedBy(move: number, { shifted, viewOf }: Sum): number {
    return viewOf[move * this.kinds + pieceOf(this.cells[shifted[move]])];
  }

  private entryAfter(move: number, view: number): number {
    const { rows, columns } = this.frame;
    const { nextRow, nextColumn, images, table, width } = this.views[view];
    const row = nextRow[rows[view] * this.moves + images[move]];
    return table[row * width + nextColumn[columns[view] * this.moves + images[move]]];
  }

  estimate(): number {
    if (this.frame.entries.includes(UNREACHED)) return Infinity;
    return Math.max(...this.sums.map((sum) => this.totalOf(sum))) * this.unit;
  }

  peek(entry: number, h: number, budget: number): number {
    if (h === Infinity) return h;
    const { sums, unit } = this;
    const move = this.lists.move[entry];
    let most = 0;
    for (let place = 0; place < sums.length; place++) {
      const view = this.changedBy(move, sums[place]);
      const after = this.entryAfter(move, view);
      if (after === UNREACHED) return Infinity;
      most = Math.max(most, this.totalOf(sums[place]) + after - this.frame.entries[view]);
      if (most * unit > budget) break;
    }
    return most * unit;
  }

  override apply(entry: number): void {
    const { sums } = this;
    const move = this.lists.move[entry];
    const before = this.frame.entries;
    const { entries } = this.below();
    for (let view = 0; view < entries.length; view++) entries[view] = before[view];
    for (let place = 0; place < sums.length; place++) {
      const view = this.changedBy(move, sums[place]);
      entries[view] = this.entryAfter(move, view);
    }
    super.apply(entry);
  }
}
