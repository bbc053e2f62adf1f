import { bfs, patternDatabase, uniformCost } from 'statespace';
import { outcomeOf } from '../harness/answers.js';
import { times } from '../harness/report.js';
import { handWrittenCost } from '../peers/hand-written.js';
import { blurredTopSpin, plainPuzzles } from '../workloads/plain-puzzles.js';
import { heldOut, profiled } from '../workloads/student-puzzles.js';

const grown = ({ peakBytes, idleBytes }) => peakBytes - idleBytes;

/** Only the puzzles that the library was not tuned to are in a run that names no comparison. */
function againstHandWritten(title, puzzle) {
  const ours = (changes) => () => {
    const problem = { ...puzzle(), ...changes };
    return () => outcomeOf([(problem.cost ? uniformCost : bfs)(problem)]);
  };
  return {
    title: `${title}, in processor time from a cold start`,
    clock: 'processor',
    onlyIfNamed: !Object.values(heldOut).includes(puzzle),
    rounds: 3,
    contestants: {
      'hand-written': () => {
        const problem = puzzle();
        return () => ({ costs: [handWrittenCost(problem)] });
      },
      'with key': ours({}),
      'by value': ours({ key: undefined }),
    },
    findings: ({ 'hand-written': theirs, ...results }) =>
      Object.entries(results).map(
        ([name, result]) =>
          `${name}: ${times(result, theirs)} the time, ` +
          `${(grown(result) / grown(theirs)).toFixed(2)}x the memory beyond an idle process`,
      ),
  };
}

export const plainStates = {
  'plain-freecell': againstHandWritten('FreeCell, with cards as records', heldOut.freeCell),
  'plain-pegs': againstHandWritten('Peg solitaire, as a Set of strings', heldOut.pegSolitaire),
  'plain-bridge': againstHandWritten('The bridge and the torch, as two Sets', heldOut.bridge),
  'plain-vacuum': againstHandWritten('A vacuum cleaner, with a list of cells', heldOut.vacuum),
  'plain-water-sort': againstHandWritten('Water sort, as lists of names', profiled.waterSort),
  'plain-sokoban': againstHandWritten('Sokoban, with a Set of boxes', profiled.sokoban),
  'plain-ladder': againstHandWritten('A word ladder, with dear moves', profiled.wordLadder),
  'plain-blocks': againstHandWritten('Blocks world, as a record', profiled.blocksWorld),
  'plain-records': againstHandWritten('Records of numbers', plainPuzzles.cart),
  'plain-strings': againstHandWritten('Arrays of strings', plainPuzzles.crates),
  'plain-sets': againstHandWritten('Sets', plainPuzzles.round),
  'plain-nested': againstHandWritten('Nested arrays', plainPuzzles.towers),
  'plain-pattern-database': {
    title: 'patternDatabase: 524,160 entries of (16,4)-TopSpin as a plain problem',
    rounds: 1,
    costs: [1],
    contestants: {
      statespace: () => () => {
        const problem = blurredTopSpin();
        const heuristic = patternDatabase(problem, (ring) => ring);
        return { costs: [heuristic(problem.apply(problem.start, 0), problem)] };
      },
    },
    findings: ({ statespace }) => [
      `${Math.round(grown(statespace) / 2 ** 20)} MiB beyond an idle process`,
    ],
  },
};
