// How far a call for a hint overruns its time, from the first call until the search has filled its memory.
import { aStar, hints } from 'statespace';
import { rubiksCube } from 'statespace/permutation';
import { linearConflict, puzzle } from 'statespace/sliding-puzzle';
import { seeded } from '../workloads/seeded.js';
import { TWELVE_COLOURS, waterSort } from '../workloads/student-puzzles.js';

const TIMEOUT_MS = 5;
const CALLS = 300;

function asking(problem, options) {
  const adviser = hints(problem, { ...options, timeoutMs: TIMEOUT_MS });
  return () => {
    const overruns = [];
    let hint;
    while (overruns.length < CALLS) {
      const began = performance.now();
      hint = adviser.next(problem.start);
      const overrun = performance.now() - began - TIMEOUT_MS;
      // A call ends early only when its search is over.
      if (overrun < 0) break;
      overruns.push(overrun);
    }
    return { costs: [hint.cost ?? null], isExempt: true, overruns };
  };
}

function findingOf([name, { overruns }]) {
  const sorted = overruns.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.round(share * (sorted.length - 1))].toFixed(1);
  return (
    `${name}: ms late in ${sorted.length} calls: ${overruns[0].toFixed(1)} the first, ` +
    `${at(0.5)} the median, ${at(0.95)} the 95th percentile, ${at(1)} the worst`
  );
}

const board = () => puzzle.random(seeded(7), { size: '5x5' });

export const hintCalls = {
  hints: {
    title: `up to ${CALLS} calls of ${TIMEOUT_MS} ms for a hint about one hard state`,
    rounds: 1,
    contestants: {
      '24-puzzle': () => asking(board(), { heuristic: linearConflict }),
      '24-puzzle by A*': () => asking(board(), { heuristic: linearConflict, engine: aStar }),
      'water sort': () => asking(waterSort(TWELVE_COLOURS, 1)),
      cube: () => asking(rubiksCube.random(seeded(7), {})),
    },
    findings: (results) => Object.entries(results).map(findingOf),
  },
};
