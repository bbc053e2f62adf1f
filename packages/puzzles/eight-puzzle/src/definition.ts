import type { Puzzle, PuzzleOptions } from '@statespace/core';
import {
  puzzle as sliding,
  type SlidingBoard,
  type SlidingMove,
  type SlidingProblem,
} from '@statespace/sliding-puzzle';
import { badOption } from '@statespace/text/advice';

function threeByThree(options: PuzzleOptions): PuzzleOptions {
  if (options.size === undefined || options.size === '3x3') return { ...options, size: '3x3' };
  throw badOption('size', `the eight-puzzle is 3x3; for ${options.size}, use sliding-puzzle`);
}

/** The eight-puzzle, as the tools see it. */
export const puzzle: Puzzle<SlidingBoard, SlidingMove, SlidingProblem> = {
  ...sliding,
  name: 'eight-puzzle',
  description: 'the 3x3 sliding puzzle',
  options: { ...sliding.options, size: { kind: 'text', description: 'always 3x3' } },
  parse: (text, options, tell) => sliding.parse(text, threeByThree(options), tell),
  solved: (options) => sliding.solved!(threeByThree(options)),
  random: (random, options) => sliding.random!(random, threeByThree(options)),
};
