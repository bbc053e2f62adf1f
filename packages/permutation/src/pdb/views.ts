import { HOME } from './coordinate.js';
import type { Database } from './database.js';
import type { Symmetry } from './symmetries.js';

/** The length of the walk on which views are tried. */
const SAMPLE = 4096;

/** A table, looked up through a symmetry. */
export interface View {
  readonly database: Database;
  readonly symmetry: Symmetry;
}

/**
 * Up to `most` views, each the one that adds most to those before it on a fixed sample of positions.
 * That passes over a view that sees nothing new, and puts first the ones most likely to cut off.
 */
export function bestViews(candidates: readonly View[], most: number): View[] {
  const left = new Map(candidates.map((view) => [view, alongWalk(view)]));
  const best = new Uint8Array(SAMPLE);
  const chosen: View[] = [];
  while (chosen.length < most && left.size > 0) {
    const gains = [...left].map(([view, values]) => ({ view, values, gain: gainOf(values, best) }));
    const { view, values, gain } = gains.reduce((a, b) => (b.gain > a.gain ? b : a));
    if (gain === 0 && chosen.length > 0) break;
    values.forEach((value, step) => (best[step] = Math.max(best[step], value)));
    chosen.push(view);
    left.delete(view);
  }
  return chosen;
}

function gainOf(values: Uint8Array, best: Uint8Array): number {
  let gain = 0;
  for (let step = 0; step < SAMPLE; step++) gain += Math.max(0, values[step] - best[step]);
  return gain;
}

/** The view's values along a walk from the goal that is the same for every view. */
function alongWalk({
  database: { first, second, width, table },
  symmetry: { moves },
}: View): Uint8Array {
  let [row, column, seed] = [HOME, HOME, 1];
  return new Uint8Array(SAMPLE).map(() => {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    const move = moves[(seed >>> 16) % moves.length];
    row = first.next[row * moves.length + move];
    column = second.next[column * moves.length + move];
    return table[row * width + column];
  });
}
