// Comparing values that a user made, which need not be comparable by value.
import { exceeds } from '@statespace/core';
import { sameMove } from '@statespace/core/internal';

export function sameMoves(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((move, i) => sameMove(move, b[i]));
}

export function sameWords(a: Int32Array, b: Int32Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export function differ(a: number, b: number, tolerance?: number): boolean {
  if (a === b) return false;
  return (
    !Object.is(a, b) &&
    (Number.isNaN(a - b) || exceeds(a, b, tolerance) || exceeds(b, a, tolerance))
  );
}
