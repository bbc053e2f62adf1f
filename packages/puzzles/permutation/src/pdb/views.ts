import { walkFromGoal } from '../rules.js';
import type { Database } from './database.js';
import type { Homes } from '../homes.js';
import { reflect, type Symmetry } from './symmetries.js';

/** The length of the walk on which views are tried. */
const SAMPLE = 4096;

/** A table, looked up through a symmetry. */
export interface View {
  readonly database: Database;
  readonly symmetry: Symmetry;
}

/**
 * Picks up to `most` views greedily: next comes the one that most raises the estimates along a fixed
 * random walk. A view that raises none of them is left out.
 */
export function bestViews(candidates: readonly View[], most: number, homes: Homes): View[] {
  let seed = 1;
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const { start, wayBack } = walkFromGoal(homes.rules, SAMPLE, random);

  function alongWalk({ database: { first, second, width, table }, symmetry }: View): Uint8Array {
    const image = reflect(start, symmetry, homes, new Int32Array(start.length));
    let [row, column] = [first.valueOf(image), second.valueOf(image)];
    return new Uint8Array(wayBack.length).map((_, step) => {
      const value = table[row * width + column];
      row = first.after(row, symmetry.moves[wayBack[step]]);
      column = second.after(column, symmetry.moves[wayBack[step]]);
      return value;
    });
  }

  const left = new Map(candidates.map((view) => [view, alongWalk(view)]));
  const best = new Uint8Array(wayBack.length);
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
  for (let step = 0; step < best.length; step++) gain += Math.max(0, values[step] - best[step]);
  return gain;
}
