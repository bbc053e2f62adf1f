// What the reader has had in each field, kept in the browser so that no switch, lesson, link or
// reload loses it. A slot is one puzzle's instance, or one kind of code.
import { draftFromVersion1 } from './version-1.js';

const MOST_VERSIONS = 40;
const MOST_CHARACTERS = 1_000_000;
const keyOf = (slot: string, format = 2) => `statespace ${format} ${location.pathname} ${slot}`;

/** The versions that could not be stored, because storage is refused or full. */
const unsaved = new Map<string, string[]>();
/** The slot and gesture of the newest version, while more of that gesture may replace it. */
let latest: { slot: string; gesture: unknown } | undefined;

/** What format 1 left is read until the slot is next written, and is never changed. */
function stored(slot: string): string[] {
  const current = localStorage.getItem(keyOf(slot));
  if (current !== null) return JSON.parse(current);
  const earlier: string[] = JSON.parse(localStorage.getItem(keyOf(slot, 1)) ?? '[]');
  return [...new Set(earlier.map((text) => draftFromVersion1(slot, text)))];
}

/** Oldest first, and all different. */
export function versionsIn(slot: string): string[] {
  try {
    return unsaved.get(slot) ?? stored(slot);
  } catch {
    return [];
  }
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
  try {
    localStorage.setItem(keyOf(slot), JSON.stringify(kept));
    unsaved.delete(slot);
  } catch {
    unsaved.set(slot, kept);
  }
}
