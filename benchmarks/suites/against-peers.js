import { aStar, idaStar } from 'statespace';
import { manhattan } from 'statespace/eight-puzzle';
import { outcomeOf } from '../harness/answers.js';
import { times } from '../harness/report.js';
import { ngraphCost } from '../peers/ngraph-a-star.js';
import * as peer from '../peers/packed-eight-puzzle.js';
import { pathfindingCost } from '../peers/pathfinding-ida-star.js';
import { textbookCost } from '../peers/textbook-a-star.js';
import { randomEightPuzzles } from '../workloads/eight-puzzles.js';
import { korfBoards, named, published } from '../workloads/fifteen-puzzles.js';
import * as grid from '../workloads/grid-maps.js';
import { withManhattan } from './against-yardstick.js';

const overPacked = (solveAll) => () => {
  const starts = randomEightPuzzles(1000).map(({ start }) => peer.packed(start));
  return () => solveAll(starts);
};

const { moves, apply } = peer;
const isGoal = (state) => state === peer.GOAL;
const solvePlain = (start) => aStar({ start, isGoal, moves, apply }, { heuristic: peer.manhattan });

const boards = korfBoards(2);

export const againstPeers = {
  'peers-a-star': {
    title: '1,000 random eight-puzzles, A* with Manhattan distance',
    warmups: 1,
    iterations: 3,
    rounds: 2,
    contestants: {
      'ngraph.path': overPacked((starts) => ({ costs: starts.map(ngraphCost) })),
      textbook: overPacked((starts) => ({ costs: starts.map(textbookCost) })),
      'built-in': () => {
        const problems = randomEightPuzzles(1000);
        return () => outcomeOf(problems.map((problem) => aStar(problem, { heuristic: manhattan })));
      },
      plain: overPacked((starts) => outcomeOf(starts.map(solvePlain))),
    },
    findings: (results) =>
      ['built-in', 'plain'].map(
        (ours) =>
          `${ours}: ${times(results['ngraph.path'], results[ours])} faster than ngraph.path, ` +
          `${times(results.textbook, results[ours])} than the textbook's`,
      ),
  },
  'peers-ida-star': {
    title: `IDA* with Manhattan distance, ${named(2)}`,
    warmups: 1,
    iterations: 2,
    costs: published(boards).costs,
    contestants: {
      pathfinding: () => () => ({ costs: boards.map(({ tiles }) => pathfindingCost(tiles)) }),
      statespace: withManhattan(idaStar, boards),
    },
    findings: ({ pathfinding, statespace }) => [
      `${times(pathfinding, statespace)} faster than pathfinding`,
    ],
  },
  grid: {
    title: '50 paths across a 512x512 map, a quarter blocked, A* with octile distance',
    rounds: 1,
    warmups: 1,
    iterations: 2,
    contestants: {
      pathfinding: grid.pathfindingOnGrid,
      'its jump points': grid.jumpPointsOnGrid,
      'pathfinding, cloning': grid.pathfindingOnClones,
      statespace: grid.statespaceOnGrid,
    },
    findings: ({ statespace, ...peers }) =>
      Object.entries(peers).map(
        ([name, theirs]) => `${times(theirs, statespace)} faster than ${name}`,
      ),
  },
};
