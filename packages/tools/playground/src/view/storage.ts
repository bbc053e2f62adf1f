// Small values that outlast a reload. Where the browser refuses storage they last as long as the page.
type Area = 'localStorage' | 'sessionStorage';

const unsaved = new Map<string, unknown>();

/** A key should hold the version of its value's format. */
export function recall<T>(area: Area, key: string): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return JSON.parse(globalThis[area].getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, key: string, value: unknown): void {
  try {
    globalThis[area].setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
