import { readFileSync } from 'node:fs';
import { aStar, bfs, check } from 'statespace';
import { expect, test } from 'vitest';
import { dataTest, readData } from '../../packages/test-support/reference-data.js';
import pacman from '../pacman.js';

const mazeOf = (text, task = 'food') => [...pacman.parse(text, { task })][0].problem;
const { farthest } = pacman.heuristics;
const ROOMS = readFileSync(new URL('../pacman-rooms.lay', import.meta.url), 'utf8');

/** The shortest tour, from the distances between targets and every order of them. */
function shortestTour(text, targets) {
  const rows = text.split('\n');
  const distance = (from, to) => {
    const reached = new Map([[String(from), 0]]);
    for (const [cell, far] of reached) {
      const [x, y] = cell.split(',').map(Number);
      for (const [a, b] of [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ]) {
        if (rows[b][a] !== '%' && !reached.has(`${a},${b}`)) reached.set(`${a},${b}`, far + 1);
      }
    }
    return reached.get(String(to));
  };
  const tour = (from, left) =>
    left.length &&
    Math.min(
      ...left.map(
        (to) =>
          distance(from, to) +
          tour(
            to,
            left.filter((it) => it !== to),
          ),
      ),
    );
  return tour([6, 5], targets);
}

const CORNERS = [
  [1, 1],
  [11, 1],
  [1, 7],
  [11, 7],
];

test.each([
  ['corners', CORNERS],
  ['food', [...CORNERS, [3, 3], [8, 5]]],
])('%s: the least cost is that of the shortest tour, and check finds nothing', (task, targets) => {
  const maze = mazeOf(ROOMS, task);
  expect(aStar(maze, { heuristic: farthest }).cost).toBe(shortestTour(ROOMS, targets));
  expect(check(maze, { heuristic: farthest }).findings).toEqual([]);
});

test('the corner where Pac-Man starts is visited, and ghosts and capsules are floor', () => {
  expect(bfs(mazeOf('%%%%%\r\n%PG %\r\n% o %\r\n%%%%%\r\n', 'corners')).cost).toBe(4);
});

test('a faulty layout is refused with its cause', () => {
  expect(() => mazeOf('%%%\n%.%\n%%%')).toThrow('needs one Pac-Man');
  expect(() => mazeOf('%%%\n%P#\n%%%')).toThrow('"#" is none of');
  expect(() => mazeOf('%%%\n%P.%\n%%%')).toThrow('has 4 cells');
  expect(() => mazeOf('%P.%', 'corner')).toThrow('corners');
});

dataTest("Berkeley's mazes have their published costs", () => {
  const costOf = (name) =>
    aStar(mazeOf(readData(`mazes/${name}.lay`)), { heuristic: farthest }).cost;
  expect(['tinyMaze', 'mediumMaze', 'openMaze'].map(costOf)).toEqual([8, 68, 54]);
});
