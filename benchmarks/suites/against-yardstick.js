import { aStar, idaStar } from 'statespace';
import { eightPuzzleTable } from 'statespace/eight-puzzle';
import { manhattan } from 'statespace/sliding-puzzle';
import { outcomeOf } from '../harness/answers.js';
import { times } from '../harness/report.js';
import { yardstick } from '../harness/yardstick.js';
import { fifteenPuzzle, korfBoards, named, published } from '../workloads/fifteen-puzzles.js';

export const withManhattan = (engine, boards) => () => () =>
  outcomeOf(boards.map((board) => engine(fifteenPuzzle(board), { heuristic: manhattan })));

const findings = ({ statespace, yardstick }) => [
  yardstick && `${times(statespace, yardstick)} the yardstick's time`,
];

const [first, second] = korfBoards(1, 2);

export const againstYardstick = {
  table: {
    title: 'The whole eight-puzzle table, warm',
    warmups: 5,
    iterations: 10,
    costs: [31],
    contestants: {
      yardstick: yardstick('table'),
      statespace: () => () => {
        const { stats } = eightPuzzleTable();
        return outcomeOf([{ status: 'solved', cost: stats.maxDepth, stats }]);
      },
    },
    findings,
  },
  'ida-star': {
    title: `IDA* with Manhattan distance, ${named('1 and 2')}`,
    rounds: 2,
    ...published([first, second]),
    contestants: {
      yardstick: yardstick('ida-star', [first, second]),
      statespace: withManhattan(idaStar, [first, second]),
    },
    findings,
  },
  'a-star': {
    title: `A* with Manhattan distance, ${named(2)}`,
    rounds: 3,
    costs: published([second]).costs,
    contestants: {
      yardstick: yardstick('a-star', [second]),
      statespace: withManhattan(aStar, [second]),
    },
    findings,
  },
  memory: {
    title: `A* with Manhattan distance, ${named(1)}, default Node flags`,
    onlyIfNamed: true,
    rounds: 1,
    costs: published([first]).costs,
    contestants: { statespace: withManhattan(aStar, [first]) },
    findings: ({ statespace: { peakBytes, stored } }) => [
      `${(peakBytes / stored).toFixed(1)} bytes a state at the peak of the process`,
    ],
  },
};
