// Paths across one 512x512 map, with eight-way moves that cut no corners. Each contestant is a
// function that sets up and gives the task to time, which gives the cost of every path.
import PF from 'pathfinding';
import { aStar } from 'statespace';
import { gridProblem, octile, puzzle, readMap } from 'statespace/grid';
import { outcomeOf } from '../harness/answers.js';
import { seeded } from './seeded.js';

const SIDE = 512;

/** A Moving AI map whose cells are each blocked with this chance, as in its "random" set. */
function randomMap(blocked = 0.25) {
  const random = seeded(512);
  const row = () => Array.from({ length: SIDE }, () => (random() < blocked ? '@' : '.')).join('');
  const rows = Array.from({ length: SIDE }, row);
  return `type octile\nheight ${SIDE}\nwidth ${SIDE}\nmap\n${rows.join('\n')}\n`;
}

/** Pairs of cells with a path between them. */
function randomQueries(map, count = 50) {
  const random = seeded(2012);
  return Array.from({ length: count }, () => {
    const { start, goals } = puzzle.random(random, { map });
    return { start, goal: goals[0] };
  });
}

export function statespaceOnGrid(text = randomMap(), queries = randomQueries(text)) {
  const map = readMap(text);
  return () =>
    outcomeOf(queries.map((query) => aStar(gridProblem(map, query), { heuristic: octile })));
}

const RULES = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
};

const peersGrid = (text) =>
  new PF.Grid(readMap(text).rows.map((row) => [...row].map((cell) => cell === '@')));

/**
 * The peer at its best. It leaves marks on its grid, and its manual says to clone the grid for each
 * search; here the marks are wiped instead, and only the searches are timed.
 */
const pathfindingWith =
  (finder) =>
  (text = randomMap(), queries = randomQueries(text)) => {
    const grid = peersGrid(text);
    const nodes = grid.nodes.flat();
    return () => {
      let ms = 0;
      const costs = queries.map(({ start, goal }) => {
        for (const node of nodes) wipe(node);
        const began = performance.now();
        const path = finder.findPath(...start, ...goal, grid);
        ms += performance.now() - began;
        return PF.Util.pathLength(path);
      });
      return { costs, ms };
    };
  };

function wipe(node) {
  node.g = node.h = node.f = 0;
  node.opened = node.closed = false;
  node.parent = null;
}

export const pathfindingOnGrid = pathfindingWith(new PF.AStarFinder(RULES));

/** Jump point search is another algorithm, for uniform grids alone, and is shown for scale. */
export const jumpPointsOnGrid = pathfindingWith(new PF.JumpPointFinder(RULES));

/** The peer as its manual has it used, on a new clone of the grid for each search. */
export function pathfindingOnClones(text = randomMap(), queries = randomQueries(text)) {
  const grid = peersGrid(text);
  const finder = new PF.AStarFinder(RULES);
  const costOf = ({ start, goal }) =>
    PF.Util.pathLength(finder.findPath(...start, ...goal, grid.clone()));
  return () => ({ costs: queries.map(costOf) });
}
