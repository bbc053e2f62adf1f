import { aStar, beam, bidirectionalAStar, dfbnb, idaStar, rbfs } from 'statespace';
import { manhattan } from 'statespace/sliding-puzzle';
import { outcomeOf } from '../harness/answers.js';
import { timesANode } from '../harness/report.js';
import { fifteenPuzzle, korfBoards, named } from '../workloads/fifteen-puzzles.js';

/** Every search is cut off after the same number of expansions, and the first is the measure. */
function againstTheFirst(title, maxNodes, searches) {
  const searching = (engine, options) => () => {
    const problem = fifteenPuzzle(korfBoards(1)[0]);
    const solve = (most) => engine(problem, { ...options, heuristic: manhattan, maxNodes: most });
    for (let warmup = 0; warmup < 3; warmup++) solve(maxNodes / 20);
    return () => ({ ...outcomeOf([solve(maxNodes)]), isExempt: true });
  };
  const [first, ...others] = Object.keys(searches);
  return {
    title: `${title}, with Manhattan distance, ${named(1)}`,
    rounds: 2,
    contestants: Object.fromEntries(
      Object.entries(searches).map(([name, search]) => [name, searching(...search)]),
    ),
    findings: (results) =>
      others.map(
        (name) => `${name}: ${timesANode(results[name], results[first])} ${first}'s time a node`,
      ),
  };
}

export const perNode = {
  'path-engines': againstTheFirst('Engines that keep only their path', 2_000_000, {
    'ida-star': [idaStar],
    rbfs: [rbfs],
    dfbnb: [dfbnb],
  }),
  'frontier-engines': againstTheFirst('Engines that keep a frontier', 400_000, {
    'a-star': [aStar],
    'a-star, fifo': [aStar, { ties: 'fifo' }],
    'bidirectional-a-star': [bidirectionalAStar],
    'beam:5000': [beam, { width: 5000 }],
  }),
};
