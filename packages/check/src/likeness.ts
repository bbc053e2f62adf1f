// Comparing values that a user made, which need not be comparable by value.
import { sameMove } from '@statespace/core/internal';

export function sameMoves(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((move, i) => sameMove(move, b[i]));
}

/** Sums of doubles are off by about 1e-16 of their size for each term. */
export const ROUNDING = 1e-9;

/** Whether `a` is above `b` by more than rounding explains. */
export function exceeds(a: number, b: number, tolerance = ROUNDING): boolean {
  // Whole numbers are never rounded, so only a tolerance that was asked for can excuse them.
  if (tolerance === ROUNDING && Number.isSafeInteger(a) && Number.isSafeInteger(b)) return a > b;
  return a > b + tolerance * Math.max(1, b);
}

export function differ(a: number, b: number, tolerance = ROUNDING): boolean {
  return (
    !Object.is(a, b) &&
    (Number.isNaN(a - b) || exceeds(a, b, tolerance) || exceeds(b, a, tolerance))
  );
}
