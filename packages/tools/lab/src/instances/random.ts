import { createHash } from 'node:crypto';
import { seededRandom } from '@statespace/core/internal';

/** Random numbers for one purpose, so that what is drawn for one depth does not shift another's. */
export function randomFor(seed: number, purpose: string): () => number {
  return seededRandom(createHash('sha256').update(`${seed} ${purpose}`).digest().readInt32BE());
}

export const pickFrom = <T>(items: readonly T[], random: () => number): T =>
  items[Math.floor(random() * items.length)];
