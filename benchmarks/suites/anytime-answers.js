// How good an answer `anytime` has after a fixed time, on instances whose proof is out of reach.
import { anytime, aStar } from 'statespace';
import { diskCache } from 'statespace/node';
import { linearConflict, puzzle, slidingPuzzle } from 'statespace/sliding-puzzle';
import { outcomeOf } from '../harness/answers.js';
import { whole } from '../harness/report.js';
import { seeded } from '../workloads/seeded.js';
import { TWELVE_COLOURS, waterSort } from '../workloads/student-puzzles.js';
import { firstTen, hasKorfFelnerFile } from '../workloads/twenty-four-puzzles.js';

const DEALS = [1, 2, 3, 4, 5];

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Gives each problem the same time. An answer is missing where it has `null` for a cost. */
function answering(problems, options) {
  const firstMs = problems.map(() => null);
  const results = problems.map((problem, at) =>
    anytime(problem, { ...options, onSolution: (_path, _bound, { ms }) => (firstMs[at] ??= ms) }),
  );
  return {
    ...outcomeOf(results),
    isExempt: true,
    costs: results.map((result) => (result.best ?? result).cost ?? null),
    bounds: results.map((result) => result.lowerBound ?? result.cost),
    firstMs,
  };
}

/** A cost below the optimum, or a bound above it, fails the run. */
function findingOf(name, { costs, bounds, firstMs }, optima) {
  if (costs.includes(null)) return `${name}: no answer to some, in ${costs.map(String)}`;
  if (optima?.some((least, at) => costs[at] < least || bounds[at] > least)) {
    throw new Error(`${name}: costs ${costs} and bounds ${bounds} do not enclose ${optima}.`);
  }
  const ratio = mean(costs.map((cost, at) => cost / (optima ?? bounds)[at]));
  return (
    `${name}: ${ratio.toFixed(3)} times ${optima ? 'the optimum' : 'the lower bound'} ` +
    `(${costs.join(' ')}); the slowest first answer took ${whole(Math.max(...firstMs))} ms`
  );
}

const randomBoard = (size) => puzzle.random(seeded(7), { size });

/** The tubes are interchangeable, and a key can say so. */
const inAnyOrder = (problem) => ({
  ...problem,
  key: (tubes) => tubes.map(String).sort().join('|'),
});

/** A pour joins at most two runs of one colour, and in the end each colour has one run. */
function runsToJoin(tubes) {
  const runs = tubes.flatMap((tube) => tube.filter((drop, at) => drop !== tube[at - 1]));
  return runs.length - TWELVE_COLOURS.length;
}

const deals = () => DEALS.map((seed) => waterSort(TWELVE_COLOURS, seed));

export const anytimeAnswers = {
  'anytime-24': {
    title: `anytime with the default tables for 2 s on each of ${hasKorfFelnerFile ? "Korf and Felner's first ten" : 'ten random'} 24-puzzles`,
    rounds: 1,
    contestants: {
      pdb: () => {
        const boards = firstTen().map(({ tiles }) => slidingPuzzle(tiles, { goal: 'blank-first' }));
        const heuristic = puzzle.heuristics.pdb.prepare(boards[0], { cache: diskCache() });
        return () => answering(boards, { heuristic, timeoutMs: 2000 });
      },
    },
    findings: (results) => {
      const optima = hasKorfFelnerFile ? firstTen().map(({ optimal }) => optimal) : undefined;
      return Object.entries(results).map(([name, result]) => findingOf(name, result, optima));
    },
  },
  'anytime-boards': {
    title: 'anytime with linear conflict for 3.2 s on a large random board',
    rounds: 1,
    contestants: Object.fromEntries(
      ['7x7', '10x10'].map((size) => [
        size,
        () => () => answering([randomBoard(size)], { heuristic: linearConflict, timeoutMs: 3200 }),
      ]),
    ),
    findings: (results) => Object.entries(results).map(([name, result]) => findingOf(name, result)),
  },
  'anytime-water': {
    title: 'anytime with no heuristic for 0.32 s on each of five deals of twelve-colour water sort',
    rounds: 1,
    contestants: {
      'tubes in any order': () => () => answering(deals().map(inAnyOrder), { timeoutMs: 320 }),
      'tubes told apart': () => () => answering(deals(), { timeoutMs: 320 }),
    },
    findings: (results) => {
      const optima = deals().map((deal) => aStar(inAnyOrder(deal), { heuristic: runsToJoin }).cost);
      return Object.entries(results).map(([name, result]) => findingOf(name, result, optima));
    },
  },
};
