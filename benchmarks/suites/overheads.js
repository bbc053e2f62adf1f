import * as core from 'statespace';
import { eightPuzzle } from 'statespace/eight-puzzle';
import { manhattan } from 'statespace/sliding-puzzle';
import { outcomeOf } from '../harness/answers.js';
import { coreWithoutObserver } from '../harness/core-without-observer.js';
import { times } from '../harness/report.js';
import { packed } from '../peers/packed-eight-puzzle.js';
import { ngraphCost } from '../peers/ngraph-a-star.js';
import { fiveMoveEightPuzzles } from '../workloads/eight-puzzles.js';
import { fifteenPuzzle, korfBoards, named } from '../workloads/fifteen-puzzles.js';

const TINY_SEARCHES = 10_000;

const tiny = (engine) => () => {
  const problems = fiveMoveEightPuzzles(TINY_SEARCHES);
  return () => outcomeOf(problems.map((problem) => engine(problem, { heuristic: manhattan })));
};

function observerCost(engine) {
  const problem = fifteenPuzzle(korfBoards(12)[0]);
  const solving = (engines, observer) => () =>
    outcomeOf([engines[engine](problem, { heuristic: manhattan, observer })]);
  return {
    title: `What an observer costs ${engine}, ${named(12)}`,
    warmups: 10,
    iterations: 20,
    rounds: 2,
    contestants: {
      // IDA*'s unobserved walk has no code for an observer in the first place.
      ...(engine === 'aStar' && {
        'no code for it': async () => solving(await coreWithoutObserver()),
      }),
      off: () => solving(core),
      on: () => solving(core, () => {}),
    },
    findings: ({ 'no code for it': without, off, on }) => [
      `on: ${times(on, off)} the time`,
      ...(without ? [`off: ${times(off, without)} the time of an engine with no code for it`] : []),
    ],
  };
}

const holding = (maxStored) => () => {
  const problem = fifteenPuzzle(korfBoards(1)[0]);
  core.uniformCost(problem, { maxStored: 50_000 });
  return () => ({ ...outcomeOf([core.uniformCost(problem, { maxStored })]), isExempt: true });
};

export const overheads = {
  tiny: {
    title: '10,000 five-move eight-puzzles',
    warmups: 2,
    iterations: 5,
    rounds: 1,
    costs: Array(TINY_SEARCHES).fill(5),
    contestants: {
      bfs: tiny(core.bfs),
      'bidirectional-bfs': tiny(core.bidirectionalBfs),
      'a-star': tiny(core.aStar),
      'ida-star': tiny(core.idaStar),
      'ngraph.path': () => {
        const starts = fiveMoveEightPuzzles(TINY_SEARCHES).map(({ start }) => packed(start));
        return () => ({ costs: starts.map(ngraphCost) });
      },
    },
    findings: (results) =>
      Object.entries(results).map(
        ([name, { best }]) => `${name}: ${((1000 * best) / TINY_SEARCHES).toFixed(1)} µs a search`,
      ),
  },
  explore: {
    title: 'Counting the states of the eight-puzzle, warm',
    warmups: 5,
    iterations: 10,
    costs: [31],
    contestants: {
      statespace: () => () => {
        const { maxDepth, stats } = core.explore(eightPuzzle('123456780'));
        return outcomeOf([{ status: 'solved', cost: maxDepth, stats }]);
      },
    },
  },
  'observer-a-star': observerCost('aStar'),
  'observer-ida-star': { ...observerCost('idaStar'), onlyIfNamed: true },
  scaling: {
    title: 'Uniform-cost search on a 15-puzzle, stopped at ten times the states',
    onlyIfNamed: true,
    contestants: { '1 million': holding(1e6), '10 million': holding(1e7) },
    findings({ '1 million': small, '10 million': large }) {
      const grown = ({ peakBytes, idleBytes }) => peakBytes - idleBytes;
      const memory = (grown(large) / grown(small)).toFixed(2);
      return [`${times(large, small)} the time, and ${memory}x the memory beyond an idle process`];
    },
  },
};
