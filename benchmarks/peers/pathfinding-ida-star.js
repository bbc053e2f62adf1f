// The 15-puzzle passed off as a grid. The finder estimates by the difference of two nodes' x, and
// charges 1 where their y agree, so x carries the Manhattan distance and y stays 0.
import pathfinding from 'pathfinding';

const steps = (a, b) => Math.abs((a >> 2) - (b >> 2)) + Math.abs((a & 3) - (b & 3));
const CELLS = Array.from({ length: 16 }, (_, cell) => cell);
const NEIGHBOURS = CELLS.map((cell) => CELLS.filter((other) => steps(cell, other) === 1));
const DISTANCE = Int8Array.from({ length: 256 }, (_, at) => steps(at >> 4, at & 15));

/** Cells 0 to 7 are packed in `low` and the rest in `high`; the parent is skipped, as in ours. */
function childrenOf({ x, low, high, blank, previous }, goal) {
  const children = [];
  for (const cell of NEIGHBOURS[blank]) {
    if (cell === previous) continue;
    const tile = ((cell < 8 ? low : high) >> (4 * cell)) & 15;
    const h = x + DISTANCE[(tile << 4) | blank] - DISTANCE[(tile << 4) | cell];
    const [from, to] = [tile << (4 * cell), tile << (4 * blank)];
    const child = {
      x: h,
      y: 0,
      low: low ^ (cell < 8 ? from : 0) ^ (blank < 8 ? to : 0),
      high: high ^ (cell < 8 ? 0 : from) ^ (blank < 8 ? 0 : to),
      blank: cell,
      previous: blank,
    };
    children.push(h === 0 ? goal : child);
  }
  return children;
}

export function pathfindingCost(tiles) {
  const word = (part) => part.reduce((bits, tile, cell) => bits | (tile << (4 * cell)), 0);
  const start = {
    x: tiles.reduce((sum, tile, cell) => sum + (tile && steps(tile, cell)), 0),
    y: 0,
    low: word(tiles.slice(0, 8)),
    high: word(tiles.slice(8)),
    blank: tiles.indexOf(0),
    previous: -1,
  };
  const goal = new pathfinding.Node(0, 0);
  const finder = new pathfinding.IDAStarFinder({ heuristic: (dx) => dx });
  // Otherwise it reads the clock at every node.
  finder.timeLimit = 0;
  const grid = { getNodeAt: (x) => (x ? start : goal), getNeighbors: (n) => childrenOf(n, goal) };
  return finder.findPath(1, 0, 0, 0, grid).length - 1;
}
