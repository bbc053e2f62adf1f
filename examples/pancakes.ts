// Sort a stack of pancakes, smallest on top. A move turns over the top 2, 3 or more.
import { InputError, type Puzzle, type SearchProblem } from 'statespace';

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
export function* readStacks(text: string): Iterable<Stack> {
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

const puzzle: Puzzle<Stack, number> = {
  name: 'pancakes',
  parse: (text) => [...readStacks(text)].map((stack) => ({ problem: pancakes(stack) })),
  solved: () => pancakes([1, 2, 3, 4, 5, 6, 7, 8]),
  heuristics: { gaps },
};
export default puzzle;
