/**
 * The four easiest of the hundred 15-puzzles in Korf, "Depth-first iterative-deepening" (1985), with
 * the blank first in the goal. `nodes` is the children that IDA* with Manhattan generates, plus one.
 */
export const EASY_KORF = [
  { id: 79, tiles: '0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15', optimal: 42, nodes: 540_860 },
  { id: 12, tiles: '14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15', optimal: 45, nodes: 546_344 },
  { id: 42, tiles: '4 5 7 2 9 14 12 13 0 3 6 11 8 1 15 10', optimal: 42, nodes: 877_823 },
  { id: 55, tiles: '13 8 14 3 9 1 0 7 15 5 4 10 12 2 6 11', optimal: 41, nodes: 927_212 },
];
