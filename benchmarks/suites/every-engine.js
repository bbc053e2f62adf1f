import { aStar, distanceTable, engines } from 'statespace';
import { eightPuzzle, manhattan } from 'statespace/eight-puzzle';
import { magicSquare, pattern } from 'statespace/magic-square';
import { linearConflict } from 'statespace/sliding-puzzle';
import { outcomeOf } from '../harness/answers.js';
import { whole } from '../harness/report.js';
import { randomEightPuzzles } from '../workloads/eight-puzzles.js';

/** Iterative deepening, which has no heuristic, would take hours over the hardest magic square. */
const MAX_NODES = 1_000_000;
const QUERIES = 1000;

function allEnginesOn(title, problem, heuristic, cost) {
  const searching = (engine) => () => () => {
    const result = engine(problem, { heuristic, maxNodes: MAX_NODES });
    const isExempt = result.status === 'stopped' || result.guarantee === 'none';
    return { ...outcomeOf([result]), isExempt };
  };
  const table = () => () => {
    const { solve, stats } = distanceTable(problem);
    return outcomeOf([{ ...solve(problem.start), stats }]);
  };
  const searches = [...engines].map(([name, engine]) => [name, searching(engine)]);
  const contestants = { ...Object.fromEntries(searches), table };
  return {
    title,
    contestants,
    costs: [cost],
    warmups: 3,
    iterations: 5,
    rounds: 2,
    onlyIfNamed: true,
  };
}

const overQueries = (prepare) => () => {
  const [problems, solve] = [randomEightPuzzles(QUERIES), prepare()];
  return () => outcomeOf(problems.map(solve));
};

const SOLVED = eightPuzzle('123456780');

export const everyEngine = {
  'eight-puzzle': allEnginesOn(
    'Every engine on a hardest eight-puzzle, with Manhattan distance',
    eightPuzzle('867254301'),
    manhattan,
    31,
  ),
  'magic-square': allEnginesOn(
    'Every engine on a hardest magic square, with the pattern heuristic',
    magicSquare('4 3 1 2 5 6 7 8'),
    pattern,
    22,
  ),
  'break-even': {
    title: `${whole(QUERIES)} random eight-puzzles: A* each time, or one table`,
    onlyIfNamed: true,
    warmups: 2,
    iterations: 3,
    contestants: {
      manhattan: overQueries(() => (problem) => aStar(problem, { heuristic: manhattan })),
      'linear-conflict': overQueries(
        () => (problem) => aStar(problem, { heuristic: linearConflict }),
      ),
      'table look-ups': overQueries(() => {
        const table = distanceTable(SOLVED);
        return ({ start }) => table.solve(start);
      }),
      'table building': () => () => ({
        ...outcomeOf([{ status: 'solved', cost: 0, stats: distanceTable(SOLVED).stats }]),
        isExempt: true,
      }),
    },
    findings: (results) =>
      ['manhattan', 'linear-conflict'].map((heuristic) => {
        const savedEach = (results[heuristic].best - results['table look-ups'].best) / QUERIES;
        const queries = Math.ceil(results['table building'].best / savedEach);
        return `the table overtakes A* with ${heuristic} at ${whole(queries)} queries`;
      }),
  },
};
