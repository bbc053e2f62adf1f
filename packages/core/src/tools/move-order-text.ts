import { InputError } from '../errors.js';
import { moveText } from './naming.js';

/**
 * Reads a move order as people type it, in any letter case: letters run together (`udlr`), or names
 * between commas. Moves that are not listed come last.
 */
export function moveOrderFrom(text: string): (a: unknown, b: unknown) => number {
  const typed = text.trim().toLowerCase();
  if (typed === '') throw new InputError('the move order is empty; write it as udlr or as up,down');
  const names = typed.includes(',')
    ? typed.split(',').map((name) => name.trim())
    : [typed, ...typed.split(/\s+/), ...typed];
  const placeOf = (move: unknown): number => {
    const place = names.indexOf(moveText(move).toLowerCase());
    return place < 0 ? names.length : place;
  };
  return (a, b) => placeOf(a) - placeOf(b);
}
