/** Each addition of doubles can be off by about 1e-16 of the sum, so this allows for millions. */
export const ROUNDING = 1e-9;

/**
 * Whether cost `a` is above cost `b` by more than rounding explains: `0.1 + 0.2` does not exceed
 * `0.3`. Whole numbers compare exactly, and others to one part in a billion. A `tolerance` replaces
 * that rule: it is the difference to allow, or the share of `b` if `b` is above 1.
 */
export function exceeds(a: number, b: number, tolerance = ROUNDING): boolean {
  if (tolerance !== ROUNDING) return a > b + tolerance * Math.max(1, b);
  if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return a > b;
  return a > b + ROUNDING * (Math.abs(b) || 1);
}
