import type { Machinery } from '../cursor/machinery.js';
import { pieceOf } from '../position.js';
import type { Homes } from '../homes.js';
import { UNREACHED } from './round.js';
import type { Share } from './sum.js';
import { ViewCursor } from './view-cursor.js';
import type { View } from './views.js';

/**
 * The greatest of several sums, one for each symmetry. The views come a sum at a time. A move changes
 * one entry of a sum at most, so that alone is looked up.
 */
export class SumCursor extends ViewCursor {
  private readonly sums: number;
  private readonly tables: number;
  private readonly kinds: number;
  /** By move: the cell of the piece that it shifts. */
  private readonly shifted: Int32Array;
  /** By cell, piece and sum: the view that counts it. If none does, any view stays as it is. */
  private readonly viewOf: Uint16Array;

  constructor(machinery: Machinery, views: readonly View[], homes: Homes, sum: Share) {
    super(machinery, views, homes);
    const { labels, goal } = homes.rules;
    this.tables = new Set(views.map(({ database }) => database)).size;
    this.sums = views.length / this.tables;
    this.kinds = labels.length;
    this.shifted = Int32Array.from(sum.shifted);
    this.viewOf = new Uint16Array(goal.length * this.kinds * this.sums).map((_, at) => {
      const [place, first] = [Math.floor(at / this.sums), (at % this.sums) * this.tables];
      const home = homes.homeOf(Math.floor(place / this.kinds), place % this.kinds);
      const counts = ({ database, symmetry }: View) =>
        database.pattern.pieces.includes(symmetry.cells[home]?.cell);
      return first + Math.max(0, views.slice(first, first + this.tables).findIndex(counts));
    });
  }

  private sumFrom(first: number): number {
    const { entries } = this.frame;
    let sum = 0;
    for (let view = first; view < first + this.tables; view++) sum += entries[view];
    return sum;
  }

  estimate(): number {
    if (this.frame.entries.includes(UNREACHED)) return Infinity;
    let most = 0;
    for (let sum = 0; sum < this.sums; sum++)
      most = Math.max(most, this.sumFrom(sum * this.tables));
    return most * this.unit;
  }

  private placeOf(move: number): number {
    const cell = this.shifted[move];
    return (cell * this.kinds + pieceOf(this.cells[cell])) * this.sums;
  }

  peek(entry: number, h: number, budget: number): number {
    if (h === Infinity) return h;
    const { moves, unit } = this;
    const { rows, columns, entries } = this.frame;
    const move = this.lists.move[entry];
    const place = this.placeOf(move);
    let most = 0;
    for (let sum = 0; sum < this.sums && (sum === 0 || most * unit <= budget); sum++) {
      const view = this.viewOf[place + sum];
      const { nextRow, nextColumn, images, table, width } = this.views[view];
      const row = nextRow[rows[view] * moves + images[move]];
      const after = table[row * width + nextColumn[columns[view] * moves + images[move]]];
      if (after === UNREACHED) return Infinity;
      most = Math.max(most, this.sumFrom(sum * this.tables) + after - entries[view]);
    }
    return most * unit;
  }

  override apply(entry: number): void {
    const place = this.placeOf(this.lists.move[entry]);
    const before = this.frame.entries;
    super.apply(entry);
    const { rows, columns, entries } = this.frame;
    for (let view = 0; view < entries.length; view++) entries[view] = before[view];
    for (let sum = 0; sum < this.sums; sum++) {
      const view = this.viewOf[place + sum];
      const { table, width } = this.views[view];
      entries[view] = table[rows[view] * width + columns[view]];
    }
  }
}
