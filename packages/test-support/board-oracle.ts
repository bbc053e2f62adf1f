// The board puzzles over again, as strings in a Map, sharing no code with the packages.

/** A board of up to 36 cells as one character for each. */
export const textOf = (board: readonly number[]): string =>
  board.map((tile) => tile.toString(36)).join('');

export const boardOf = (text: string): number[] => [...text].map((tile) => parseInt(tile, 36));

/** The blank's moves, in the order u l r d, each with the board that it leads to and the tile slid. */
export function slides(board: string, columns: number) {
  const blank = board.indexOf('0');
  const steps = [
    ['u', blank - columns, blank >= columns],
    ['l', blank - 1, blank % columns > 0],
    ['r', blank + 1, blank % columns < columns - 1],
    ['d', blank + columns, blank + columns < board.length],
  ] as const;
  return steps
    .filter(([, , legal]) => legal)
    .map(([move, cell]) => {
      const [low, high] = cell < blank ? [cell, blank] : [blank, cell];
      const middle = board[high] + board.slice(low + 1, high) + board[low];
      const next = board.slice(0, low) + middle + board.slice(high + 1);
      return { move, next, tile: parseInt(board[cell], 36) };
    });
}

/** Every board that can reach the goal, with its fewest moves, nearest first. */
export function slidingDistances(goal: string, columns: number, deepest = Infinity) {
  const distances = new Map([[goal, 0]]);
  for (const [board, distance] of distances) {
    if (distance === deepest) break;
    for (const { next } of slides(board, columns)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** The least costs when a move costs its tile's number, by relaxing until nothing changes. */
export function slidingTileCosts(goal: string, columns: number): Map<string, number> {
  const costs = new Map([[goal, 0]]);
  for (let changed = true; changed;) {
    changed = false;
    for (const [board, cost] of costs) {
      for (const { next, tile } of slides(board, columns)) {
        if (cost + tile >= (costs.get(next) ?? Infinity)) continue;
        costs.set(next, cost + tile);
        changed = true;
      }
    }
  }
  return costs;
}

/** A board some random moves away from another. */
export function scrambled(board: string, columns: number, moves: number, random: () => number) {
  for (let previous = ''; moves > 0; moves--) {
    const onward = slides(board, columns).filter(({ next }) => next !== previous);
    [previous, board] = [board, onward[Math.floor(random() * onward.length)].next];
  }
  return board;
}

/** What each move makes of 12345678, as the IOI 1996 task states it. */
const MAGIC_MOVES = { A: '87654321', B: '41236785', C: '17245368' };

/** Every magic square, with the alphabetically first of its shortest solutions, nearest first. */
export function magicSolutions(start = '12345678'): Map<string, string> {
  const solutions = new Map([[start, '']]);
  for (const [board, moves] of solutions) {
    for (const [move, image] of Object.entries(MAGIC_MOVES)) {
      const next = [...image].map((place) => board[Number(place) - 1]).join('');
      if (!solutions.has(next)) solutions.set(next, moves + move);
    }
  }
  return solutions;
}

/** How many of the depths are 0, how many 1, and so on. */
export function histogram(depths: Iterable<number>): number[] {
  const counts: number[] = [];
  for (const depth of depths) counts[depth] = (counts[depth] ?? 0) + 1;
  return counts;
}

/** About `count` of the items, evenly spaced and ending with the last. */
export function spaced<T>(items: Iterable<T>, count: number): T[] {
  const all = [...items];
  const step = Math.ceil(all.length / count);
  return all.filter((_, place) => (all.length - 1 - place) % step === 0);
}
