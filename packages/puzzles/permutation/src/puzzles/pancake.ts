import { gap } from '../gap.js';
import type { PermutationPuzzle } from '../puzzle.js';
import { reversal, sizedPuzzle, upTo } from '../sized-puzzle.js';
import { stackOf } from '../text/stack.js';

/** Sort a stack, smallest on top. The move `k` turns over the top k pancakes. */
export const puzzle: PermutationPuzzle = {
  ...sizedPuzzle(
    {
      name: 'pancake',
      description: 'sort a stack, smallest on top; move k turns over the top k',
      picture: 'stack',
      least: 2,
      usual: 8,
      moves: (size) =>
        Object.fromEntries(upTo(size - 1).map((i) => [i + 2, { cycles: reversal(upTo(i + 2)) }])),
      heuristics: { gap: gap(false) },
    },
    stackOf(false),
  ),
  recommend: () => ({ engine: 'ida-star', heuristic: 'gap' }),
};
