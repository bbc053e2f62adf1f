import EasyStar from 'easystarjs';
import { aStar } from 'statespace';
import { gridProblem, manhattan, octile, puzzle, readMap } from 'statespace/grid';
import { outcomeOf } from '../harness/answers.js';
import { times } from '../harness/report.js';
import { seeded } from '../workloads/seeded.js';

/** A square of numbers, each made by `cell` from a random number between 0 and 1. */
function matrix(side, cell) {
  const random = seeded(side);
  return Array.from({ length: side }, () => Array.from({ length: side }, () => cell(random())));
}

const written = (rows, between = '') => rows.map((row) => row.join(between)).join('\n');

/** A maze of 0 and 1, and pairs of cells with a path between them. */
function mazeWithQueries() {
  const rows = matrix(256, (chance) => (chance < 0.25 ? 1 : 0));
  const [map, random] = [written(rows), seeded(200)];
  const queries = Array.from({ length: 200 }, () => {
    const { start, goals } = puzzle.random(random, { map });
    return { start, goal: goals[0] };
  });
  return { rows, queries };
}

/** The peer at its best: one finder and one grid for all paths, and no timers between them. */
function easyStar() {
  const { rows, queries } = mazeWithQueries();
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  return () => {
    const costs = [];
    for (const { start, goal } of queries) {
      finder.findPath(...start, ...goal, (path) => costs.push(path.length - 1));
      finder.calculate();
    }
    return { costs };
  };
}

function statespace() {
  const { rows, queries } = mazeWithQueries();
  const map = readMap(written(rows));
  return () =>
    outcomeOf(queries.map((query) => aStar(gridProblem(map, query), { heuristic: manhattan })));
}

/** The text is read inside the timed task. The maps differ, so their answers are not compared. */
const crossing = (cell, between, ways) => () => {
  const text = written(matrix(1000, cell), between);
  return () => {
    const problem = gridProblem(text, { start: [0, 0], goal: [999, 999], ways });
    const result = aStar(problem, { heuristic: ways === 4 ? manhattan : octile });
    return { ...outcomeOf([result]), isExempt: true };
  };
};

const digit = (chance) => 1 + Math.floor(9 * chance);
const decimal = (chance) => (0.5 + 20 * chance).toFixed(2);

export const grids = {
  'four-way': {
    title: '200 four-way paths on a 256x256 map, a quarter blocked, A* with Manhattan distance',
    warmups: 1,
    iterations: 3,
    contestants: { easystarjs: easyStar, statespace },
    findings: (results) => [
      `${times(results.easystarjs, results.statespace)} faster than easystarjs`,
    ],
  },
  terrain: {
    title: 'Reading a million cells with random costs, and crossing them from corner to corner',
    contestants: {
      'digits, four-way': crossing(digit, '', 4),
      'digits, eight-way': crossing(digit, '', 8),
      'CSV of decimals, four-way': crossing(decimal, ',', 4),
    },
  },
};
