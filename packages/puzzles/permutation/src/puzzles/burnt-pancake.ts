import { gap } from '../gap.js';
import type { PermutationPuzzle } from '../puzzle.js';
import { reversal, sizedPuzzle, upTo } from '../sized-puzzle.js';
import { stackOf } from '../text/stack.js';

const flip = (cells: number[]) => ({ cycles: reversal(cells), twists: cells.map(() => 1) });

/** Pancakes that must also end burnt side down. `-3` or `3+1` is pancake 3, burnt side up. */
export const puzzle: PermutationPuzzle = {
  ...sizedPuzzle(
    {
      name: 'burnt-pancake',
      description: 'sort a stack, burnt sides down; -3 or 3+1 is pancake 3 with its burnt side up',
      picture: 'burnt-stack',
      least: 1,
      usual: 6,
      orientations: 2,
      moves: (size) => Object.fromEntries(upTo(size).map((i) => [i + 1, flip(upTo(i + 1))])),
      heuristics: { gap: gap(true) },
    },
    stackOf(true),
  ),
  recommend: () => ({ engine: 'ida-star', heuristic: 'gap' }),
};
