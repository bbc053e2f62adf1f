import { NO_MOVE } from '@statespace/core';
import { UNREACHED } from './round.js';
import { ViewCursor } from './view-cursor.js';

/**
 * The greatest of several views. Nearly every look-up misses the processor's cache, so all the
 * children of a position are looked up together, a view at a time, and their waits overlap. A child
 * that one view puts beyond the budget is spared the others.
 */
export class MaxCursor extends ViewCursor {
  /** The moves whose children are still within the budget, and what the latest view gave each. */
  private readonly hopeful = new Int32Array(this.moves);
  private readonly found = new Uint8Array(this.moves);
  /** The views in the order to ask them: each one's number, above a byte for its value here. */
  private readonly order = new Int32Array(this.views.length);

  estimate(): number {
    this.sortViews();
    return this.costOf((this.order[0] ?? 0) & 255);
  }

  peek(entry: number, _h: number, budget: number): number {
    const { frame } = this;
    const move = this.lists.move[entry];
    if (entry >= frame.from && entry <= frame.to) {
      const value = frame.children[move];
      if (value <= frame.limit || value * this.unit > budget) return this.costOf(value);
    }
    this.lookUp(entry, Math.max(-1, Math.min(budget / this.unit, UNREACHED)) | 0);
    return this.costOf(frame.children[move]);
  }

  private costOf(value: number): number {
    return value === UNREACHED ? Infinity : value * this.unit;
  }

  /** Looks up the children by this entry and by those after it in its list. */
  private lookUp(entry: number, limit: number): void {
    const { frame, hopeful, lists, order } = this;
    let left = 0;
    for (let at = entry; at !== NO_MOVE; at = lists.following[at]) {
      frame.children[(hopeful[left++] = lists.move[at])] = 0;
    }
    frame.from = entry;
    frame.to = entry + left - 1;
    frame.limit = limit;
    this.sortViews();
    for (let i = 0; i < order.length && left > 0; i++) left = this.sift(order[i] >> 8, left, limit);
  }

  /** The view that is highest here is the likeliest to put a child beyond the budget. */
  private sortViews(): void {
    const { views, order } = this;
    const { rows, columns } = this.frame;
    for (let view = 0; view < views.length; view++) {
      const { table, width } = views[view];
      const value = table[rows[view] * width + columns[view]];
      let place = view;
      for (; place > 0 && (order[place - 1] & 255) < value; place--)
        order[place] = order[place - 1];
      order[place] = (view << 8) | value;
    }
  }

  /** Asks one view about the first `asked` hopeful children, and gives how many are left. */
  private sift(view: number, asked: number, limit: number): number {
    const { frame, hopeful, found, moves } = this;
    const { nextRow, nextColumn, table, width, images } = this.views[view];
    const row = frame.rows[view] * moves;
    const column = frame.columns[view] * moves;
    for (let i = 0; i < asked; i++) {
      const image = images[hopeful[i]];
      found[i] = table[nextRow[row + image] * width + nextColumn[column + image]];
    }
    const { children } = frame;
    let left = 0;
    for (let i = 0; i < asked; i++) {
      const move = hopeful[i];
      // Without branches, which the processor could not predict.
      const rise = children[move] - found[i];
      children[move] -= rise & (rise >> 31);
      hopeful[left] = move;
      left += (found[i] - limit - 1) >>> 31;
    }
    return left;
  }
}
