// Sort a stack of pancakes, smallest on top. A move turns over the top 2, 3 or more.
import {
  InputError,
  shuffled,
  type Puzzle,
  type PuzzleOptions,
  type SearchProblem,
} from 'statespace';

/** The sizes 1 to n, from the top down. */
export type Stack = readonly number[];

export function pancakes(start: Stack): SearchProblem<Stack, number> {
  const flips = start.map((_, place) => place + 1).slice(1);
  return {
    start,
    goals: [start.toSorted((a, b) => a - b)],
    reversible: true,
    isGoal: (stack) => stack.every((size, place) => size === place + 1),
    moves: () => flips,
    apply: (stack, count) => stack.slice(0, count).reverse().concat(stack.slice(count)),
  };
}

/**
 * Neighbours whose sizes are not consecutive, with the plate as one more pancake. A flip changes only
 * one pair of neighbours, so it closes one gap at most.
 */
export function gaps(stack: Stack): number {
  let count = 0;
  for (let place = 0; place < stack.length; place++) {
    const below = place + 1 < stack.length ? stack[place + 1] : stack.length + 1;
    if (Math.abs(stack[place] - below) > 1) count++;
  }
  return count;
}

/** A stack on each line, as in `3 1 2`. */
function* readStacks(text: string): Iterable<Stack> {
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    const stack = line
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    if (stack.every((_, place) => stack.includes(place + 1))) yield stack;
    else throw new InputError(`give each size from 1 to ${stack.length} once`, index + 1);
  }
}

function sortedStack({ size = '8' }: PuzzleOptions): Stack {
  if (!/^[1-9]\d{0,2}$/.test(String(size))) throw new InputError('--size is from 1 to 999');
  return Array.from({ length: Number(size) }, (_, place) => place + 1);
}

/** What the commands need to read, print and make up stacks. */
export const puzzleOf = (problemFor: typeof pancakes): Puzzle<Stack, number> => ({
  name: 'pancakes',
  options: {
    size: { kind: 'text', description: 'how many pancakes (default: 8)', sweepable: true },
  },
  heuristics: { gaps },
  picture: 'stack',
  parse: (text) => [...readStacks(text)].map((stack) => ({ problem: problemFor(stack) })),
  print: ({ start }) => start.join(' '),
  solved: (options) => problemFor(sortedStack(options)),
  random: (random, options) => problemFor(shuffled(sortedStack(options), random)),
});

export default puzzleOf(pancakes);
