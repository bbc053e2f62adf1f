import { existsSync, readFileSync } from 'node:fs';
import { puzzle, slidingPuzzle } from 'statespace/sliding-puzzle';
import { scrambled, seeded } from './seeded.js';

const KORF_FILE = new URL('../../../shared/data/korf100.tsv', import.meta.url);
const OPTIONS = { size: '4x4', goal: 'blank-first' };

export const hasKorfFile = existsSync(KORF_FILE);

/** Korf's hundred as { tiles, optimal, nodes }, or else a hundred drawn as he drew his. */
export function hundredBoards() {
  const random = seeded(1985);
  if (!hasKorfFile) {
    return Array.from({ length: 100 }, () => ({ tiles: puzzle.random(random, OPTIONS).start }));
  }
  const [, ...lines] = readFileSync(KORF_FILE, 'utf8').trim().split('\n');
  return lines.map((line) => {
    const [, tiles, optimal, nodes] = line.split('\t');
    return { tiles: tiles.split(' ').map(Number), optimal: Number(optimal), nodes: Number(nodes) };
  });
}

/** By Korf's number, the seed of a scramble that is about as hard. */
const STAND_INS = { 1: 7, 2: 14, 12: 28 };

/** Korf's instances by number. Their stand-ins are scrambles, which A* can hold in memory. */
export function korfBoards(...numbers) {
  if (hasKorfFile) return numbers.map((number) => hundredBoards()[number - 1]);
  return numbers.map((number) => ({
    tiles: scrambled(puzzle.solved(OPTIONS), 70, seeded(STAND_INS[number])),
  }));
}

export const fifteenPuzzle = ({ tiles }) => slidingPuzzle(tiles, { goal: 'blank-first' });

/** What Korf published for these boards, if they are his. His counts include the start. */
export const published = (boards) => ({
  costs: hasKorfFile ? boards.map(({ optimal }) => optimal) : undefined,
  generated: hasKorfFile ? boards.reduce((sum, { nodes }) => sum + nodes - 1, 0) : undefined,
});

export const named = (numbers) =>
  hasKorfFile ? `Korf ${numbers}` : `a scramble for Korf ${numbers}`;
