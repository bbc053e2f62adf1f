import { SlidingCursor } from './cursor.js';
import type { Layout, SlidingBoard } from './layout.js';

/** One heuristic for one layout, as a function of a board and as a cursor. */
export interface Estimates {
  ofBoard(board: SlidingBoard): number;
  openCursor(): SlidingCursor;
}

export type EstimatesFor = (layout: Layout, byTile: boolean) => Estimates;

/** The heuristics that have a cursor of their own. */
export const estimatesByHeuristic = new WeakMap<object, EstimatesFor>();

export function openCursor(layout: Layout, byTile: boolean, heuristic: unknown): SlidingCursor {
  const estimatesFor =
    typeof heuristic === 'function' ? estimatesByHeuristic.get(heuristic) : undefined;
  return estimatesFor?.(layout, byTile).openCursor() ?? new SlidingCursor(layout);
}
