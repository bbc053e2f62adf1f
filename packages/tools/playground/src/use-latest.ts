import { useRef } from 'preact/hooks';

/** The value from the latest render, for a timer or a promise that an earlier render started. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
