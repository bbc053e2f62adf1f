// One family for each kind of cursor and heuristic. Each loads only its own package, and gives
// { problems, heuristic }. Most instances take any optimal engine longer than a cell lasts.
import { seeded } from '../workloads/seeded.js';

function randomOnes(puzzle, options, name) {
  const random = seeded(23);
  const problems = Array.from({ length: 20 }, () => puzzle.random(random, options));
  const offered = puzzle.heuristics[name];
  // For the solved instance, `pdb` chooses its smallest tables, which take no time to build.
  return { problems, heuristic: offered.prepare?.(puzzle.solved(options)) ?? offered };
}

async function tiles(options) {
  const { puzzle } = await import('statespace/sliding-puzzle');
  return randomOnes(puzzle, { size: '4x4', ...options }, 'manhattan');
}

async function declared(name, options, heuristic) {
  return randomOnes((await import('statespace/permutation'))[name], options, heuristic);
}

async function grid() {
  const { octile, puzzle } = await import('statespace/grid');
  const random = seeded(256);
  const row = () => Array.from({ length: 256 }, () => (random() < 0.25 ? '@' : '.')).join('');
  const map = Array.from({ length: 256 }, row).join('\n');
  const problems = Array.from({ length: 20 }, () => puzzle.random(random, { map }));
  return { problems, heuristic: octile };
}

async function graph() {
  const { graphProblem, readGraph } = await import('statespace/graph');
  const { streets } = await import('../workloads/street-maps.js');
  const { text, far } = streets(40_000);
  const [map, random] = [readGraph(text), seeded(4)];
  const corner = () => String(1 + Math.floor(random() * far));
  const route = () => graphProblem(map, { start: corner(), goal: corner() });
  return { problems: Array.from({ length: 20 }, route) };
}

/** The 15-puzzle as a user first writes it: arrays, no cursor and no key. */
async function plain() {
  const { problems } = await tiles();
  const [goal] = problems[0].goals;
  const apart = (a, b) => Math.abs((a % 4) - (b % 4)) + Math.abs((a >> 2) - (b >> 2));
  const beside = goal.map((_, cell) => [...goal.keys()].filter((to) => apart(cell, to) === 1));
  const rules = {
    goals: [[...goal]],
    reversible: true,
    isGoal: (board) => board.every((tile, cell) => tile === goal[cell]),
    moves: (board) => beside[board.indexOf(0)],
    apply(board, to) {
      const next = [...board];
      [next[board.indexOf(0)], next[to]] = [board[to], 0];
      return next;
    },
  };
  return {
    problems: problems.map(({ start }) => ({ ...rules, start: [...start] })),
    heuristic: (board) => board.reduce((sum, tile, at) => sum + (tile && apart(at, tile - 1)), 0),
  };
}

export const families = {
  tiles,
  'heavy-tiles': () => tiles({ cost: 'tile' }),
  pancakes: () => declared('pancake', { size: '40' }, 'gap'),
  topspin: () => declared('topspin', { size: '16' }, 'pdb'),
  cube: () => declared('rubiksCube', {}, 'pdb'),
  grid,
  graph,
  plain,
};
