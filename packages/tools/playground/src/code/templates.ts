import type { Offer } from '../view/puzzles.js';

/** What the editor starts with, for a heuristic on each kind of puzzle, a problem or an engine. */
export const TEMPLATES: Record<Offer['kind'] | 'problem' | 'engine', string> = {
  sliding: `// A board is its tiles, row by row, with 0 for the blank.
// This counts the tiles that are not home. Can you do better?
export default function estimate(board, { goals: [goal], columns }) {
  let h = 0;
  board.forEach((tile, cell) => {
    const home = goal.indexOf(tile);
    if (tile !== 0 && cell !== home) h += 1;
  });
  return h;
}
`,
  magic: `// A board is its eight tiles, clockwise from the top left.
// One move can put all eight right, so this dares say no more than 1.
export default function estimate(board, { goals: [target] }) {
  const wrong = board.filter((tile, place) => tile !== target[place]);
  return Math.ceil(wrong.length / 8);
}
`,
  graph: `// A state is the name of a node.
// Away from a goal, at least one more edge must be paid for.
export default function estimate(node, problem) {
  if (problem.isGoal(node)) return 0;
  return Math.min(...problem.moves(node).map((to) => problem.cost(node, to)));
}
`,
  grid: `// A state is a cell, [x, y]. This is the straight line to the goal.
export default function estimate([x, y], { goals: [goal] }) {
  return Math.hypot(goal[0] - x, goal[1] - y);
}
`,
  typed: `// Away from a goal, at least one more move must be made.
export default function estimate(state, problem) {
  return problem.isGoal(state) ? 0 : 1;
}
`,
  engine: `import { defineEngine } from 'statespace/engine';

// This is A*, except that it trusts the estimate three times as much.
export default defineEngine(
  { title: 'Eager A*', f: 'g + 3h', layout: 'priority-queue', guarantee: 'none' },
  function* (run) {
    const frontier = run.priorityQueue((g, h) => g + 3 * h);
    while (!frontier.isEmpty()) {
      const node = frontier.pop();
      // Plain A* would call run.prove(node.f) here, which a race charts as its lower bound.
      if (node.isGoal()) return node;
      if (run.isDue()) yield;
      for (const child = node.expand(); child.next(); ) {
        if (child.g >= child.knownG) continue;
        frontier.add(child);
        if (child.isGoal()) return child;
      }
    }
    return 'unsolvable';
  },
);
`,
  problem: `// Measure 4 litres with a 3-litre and a 5-litre jug.
const MOVES = {
  'fill 3': ([a, b]) => [3, b],
  'fill 5': ([a, b]) => [a, 5],
  'empty 3': ([a, b]) => [0, b],
  'empty 5': ([a, b]) => [a, 0],
  '3 into 5': ([a, b]) => [Math.max(0, a + b - 5), Math.min(5, a + b)],
  '5 into 3': ([a, b]) => [Math.min(3, a + b), Math.max(0, a + b - 3)],
};

export default {
  start: [0, 0],
  isGoal: ([a, b]) => b === 4,
  moves: () => Object.keys(MOVES),
  apply: (jugs, move) => MOVES[move](jugs),
};

export const heuristics = { unfinished: ([a, b]) => (b === 4 ? 0 : 1) };
`,
};
