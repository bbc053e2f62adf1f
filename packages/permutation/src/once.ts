/** Makes a value when it is first asked for, and keeps it. */
export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

type Store<K, T> = {
  has(key: K): boolean;
  get(key: K): T | undefined;
  set(key: K, value: T): Store<K, T>;
};

/** The same, for each key. */
export function oncePer<K, T>(make: (key: K) => T, made: Store<K, T> = new Map()): (key: K) => T {
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key)!;
}
