import { existsSync, readFileSync } from 'node:fs';
import { puzzle } from 'statespace/sliding-puzzle';
import { scrambled, seeded } from './seeded.js';

const FILE = new URL('../../../shared/data/korf-felner-24.txt', import.meta.url);

export const hasKorfFelnerFile = existsSync(FILE);

/** Korf and Felner's five with the fewest nodes as { tiles, optimal, nodes }, or else scrambles. */
export function fiveEasiest() {
  if (!hasKorfFelnerFile) {
    const solved = puzzle.solved({ size: '5x5', goal: 'blank-first' });
    return [1, 2, 3, 4, 5].map((seed) => ({ tiles: scrambled(solved, 80, seeded(seed)) }));
  }
  return published()
    .sort((a, b) => a.nodes - b.nodes)
    .slice(0, 5);
}

/** Their first ten, or else ten random boards, whose `optimal` is unknown. */
export function firstTen() {
  if (hasKorfFelnerFile) return published().slice(0, 10);
  const random = seeded(2002);
  const options = { size: '5x5', goal: 'blank-first' };
  return Array.from({ length: 10 }, () => ({ tiles: puzzle.random(random, options).start }));
}

function published() {
  const rows = readFileSync(FILE, 'utf8').matchAll(/^ *\d+ +([\d,]+) +(\d+) +(\d+)\s*$/gm);
  return [...rows].map(([, tiles, optimal, nodes]) => ({
    tiles: tiles.split(',').map(Number),
    optimal: Number(optimal),
    nodes: Number(nodes),
  }));
}
