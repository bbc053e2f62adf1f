// Three ways to come by instances of a given depth. Each gives distinct texts, and ends when it has
// no more to give or has tried in vain for long enough.
import type { FixedEndLayers } from './fixed-end.js';
import type { Layers } from './layers.js';
import type { Maker } from './maker.js';
import type { Prover } from './prove-depth.js';
import { pickFrom } from './random.js';

const MOST_MISSED_WALKS = 100;
/** How often a walk may fall short of its depth and go on. */
const MOST_LEGS = 100;

/** Yields the instances of a layer in random order, shuffling only as many as are taken. */
export function* fromLayer(layers: Layers, depth: number, size: number, random: () => number) {
  const swapped = new Map<number, number>();
  for (let left = size; left > 0; left--) {
    const pick = Math.floor(random() * left);
    yield layers.textAt(depth, swapped.get(pick) ?? pick);
    swapped.set(pick, swapped.get(left - 1) ?? left - 1);
  }
}

/**
 * Walks out from the fixed end, asks a search how far it really got, and walks on by the shortfall.
 * A move adds at most one to the depth, so a walk never overshoots.
 */
export function* byWalking(
  layers: FixedEndLayers,
  depth: number,
  prover: Prover,
  random: () => number,
) {
  const seen = new Set<string>();
  for (let misses = 0; misses < MOST_MISSED_WALKS; misses++) {
    const text = walk(layers, depth, prover, random);
    if (text === undefined || seen.has(text)) continue;
    seen.add(text);
    misses = 0;
    yield text;
  }
}

function walk(layers: FixedEndLayers, depth: number, prover: Prover, random: () => number) {
  const visited = layers.newIndex();
  let state = pickFrom(layers.roots, random);
  let reached = 0;
  for (let leg = 0; leg < MOST_LEGS && reached < depth; leg++) {
    for (let step = reached; step < depth; step++) {
      visited.add(state);
      const fresh = layers.neighboursOf(state).filter((next) => visited.find(next) < 0);
      if (fresh.length === 0) return undefined;
      state = pickFrom(fresh, random);
    }
    reached = prover.depthOf(layers.textOf(state));
  }
  return reached === depth ? layers.textOf(state) : undefined;
}

/**
 * The puzzle's own random instances. If any of n + 1 is still unseen, the chance of drawing only the
 * other n for 20n turns is below one in a hundred million.
 */
export function* atRandom(maker: Maker, random: () => number) {
  const seen = new Set<string>();
  for (let misses = 0; misses < 1000 + 20 * seen.size; misses++) {
    maker.reportAlive();
    const text = maker.print(maker.random(random));
    if (seen.has(text)) continue;
    seen.add(text);
    misses = 0;
    yield text;
  }
}
