// What the reader has had in each field, kept in the browser so that no switch, lesson, link or
// reload loses it. A slot is one puzzle's instance, or one kind of code.
import { recall, remember } from './storage.js';
import { draftFromVersion1 } from './version-1.js';

const MOST_VERSIONS = 40;
const MOST_CHARACTERS = 1_000_000;
const keyOf = (slot: string, format = 2) => `statespace ${format} ${location.pathname} ${slot}`;

/** The slot and gesture of the newest version, while more of that gesture may replace it. */
let latest: { slot: string; gesture: unknown } | undefined;

/** Oldest first, and all different. Format 1 is read until the slot is next written, and never changed. */
export function versionsIn(slot: string): string[] {
  const current = recall<string[]>('localStorage', keyOf(slot));
  if (current) return [...current];
  const earlier = recall<string[]>('localStorage', keyOf(slot, 1)) ?? [];
  return [...new Set(earlier.map((text) => draftFromVersion1(slot, text)))];
}

/** Makes the newest version of a slot final, so that further typing begins another. */
export function seal(slot: string | undefined): void {
  if (latest?.slot === slot) latest = undefined;
}

/** Makes a text the newest version. All that one `gesture` does, such as typing, is one version. */
export function keep(slot: string, text: string, gesture?: unknown): void {
  const versions = versionsIn(slot);
  if (versions.at(-1) === text) return;
  if (gesture && latest?.slot === slot && latest.gesture === gesture) versions.pop();
  // Typing may happen to reproduce an old version. The next key must not replace that one.
  latest = versions.includes(text) ? undefined : { slot, gesture };
  const kept = [...versions.filter((version) => version !== text), text].slice(-MOST_VERSIONS);
  while (kept.length > 2 && kept.join().length > MOST_CHARACTERS) kept.shift();
  remember('localStorage', keyOf(slot), kept);
}
