import type { PermutationPuzzle } from '../puzzle.js';
import { reversal, sizedPuzzle, upTo } from '../sized-puzzle.js';

const TURNSTILE = 4;

/**
 * (n,4)-TopSpin: the move `Tk` reverses the four tokens of a ring from the k-th place on. Turning
 * the ring is no move, so the goal has token 1 in the first place.
 */
export const puzzle: PermutationPuzzle = sizedPuzzle({
  name: 'topspin',
  description: 'sort a ring of tokens; move Tk reverses the four from place k on',
  picture: 'ring',
  least: TURNSTILE + 1,
  usual: 10,
  moves: (size) =>
    Object.fromEntries(
      upTo(size).map((first) => [
        `T${first + 1}`,
        { cycles: reversal(upTo(TURNSTILE).map((step) => (first + step) % size)) },
      ]),
    ),
});
