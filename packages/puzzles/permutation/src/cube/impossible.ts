// The three things that no turn of a cube changes: the sum of its corners' twists, the sum of its
// edges' flips, and, if it has edges, whether its pieces are an even number of swaps from home.
import type { PermutationState } from '../declaration.js';

/** Which of them keep a cube from being solved, in words, or nothing. */
export function whyImpossible(state: PermutationState, cells: readonly string[]) {
  const pieces = state.slice(0, cells.length);
  if (pieces.some((piece, cell) => cells[piece - 1].length !== cells[cell].length))
    return undefined;
  const twistIn = (name: string) => state[cells.length + cells.indexOf(name)];
  const sumOver = (names: string[]) => names.reduce((sum, name) => sum + twistIn(name), 0);
  const corners = cells.filter((name) => name.length === 3);
  const edges = cells.filter((name) => name.length === 2);
  const misplaced = cells.filter((_, cell) => pieces[cell] !== cell + 1);

  /** In a scrambled cube, any piece could be the one at fault. */
  function culprit(kind: string, names: string[]): string {
    const [only, another] = names.filter((name) => twistIn(name) > 0 || misplaced.includes(name));
    return another === undefined ? `the ${kind} at ${only}` : `one ${kind}`;
  }
  const twist = sumOver(corners) % 3;
  const inversions = pieces.flatMap((piece, cell) =>
    pieces.slice(cell).filter((later) => later < piece),
  );
  const swapped =
    misplaced.length === 2 ? `the pieces at ${misplaced.join(' and ')}` : 'two pieces';
  const faults = [
    twist > 0 && `${culprit('corner', corners)} is twisted ${twist === 1 ? '' : 'anti'}clockwise`,
    sumOver(edges) % 2 === 1 && `${culprit('edge', edges)} is flipped`,
    edges.length > 0 && inversions.length % 2 === 1 && `${swapped} are swapped`,
  ].filter(Boolean);
  if (faults.length === 0) return undefined;
  return `${faults.join(', and ')}, which no turns can mend; check the stickers, or take the cube apart`;
}
