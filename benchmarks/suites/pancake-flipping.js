import { fileURLToPath } from 'node:url';
import { idaStar, shuffled } from 'statespace';
import { pancake } from 'statespace/permutation';
import { outcomeOf } from '../harness/answers.js';
import { timesANode } from '../harness/report.js';
import { flipByHand } from '../peers/hand-written-pancakes.js';
import { seeded } from '../workloads/seeded.js';

const EXAMPLE = fileURLToPath(new URL('../../examples/pancakes-cursor.ts', import.meta.url));
const SORTED = Array.from({ length: 60 }, (_, place) => place + 1);

function randomStacks() {
  const random = seeded(60);
  return Array.from({ length: 3 }, () => shuffled(SORTED, random));
}

function solving(puzzle, name) {
  const instances = puzzle.parse(
    randomStacks()
      .map((stack) => stack.join(' '))
      .join('\n'),
    {},
  );
  const problems = [...instances].map(({ problem }) => problem);
  const offered = puzzle.heuristics[name];
  const heuristic = offered.prepare?.(problems[0]) ?? offered;
  return () => outcomeOf(problems.map((problem) => idaStar(problem, { heuristic })));
}

export const pancakeFlipping = {
  pancakes: {
    title: 'IDA* with the gap heuristic on three random stacks of 60 pancakes',
    clock: 'processor',
    rounds: 2,
    contestants: {
      'by hand': () => () => outcomeOf(randomStacks().map(flipByHand)),
      'built-in': () => solving(pancake, 'gap'),
      'pancakes-cursor.ts': async () => {
        const { loadPuzzle } = await import('@statespace/node/tools');
        return solving((await loadPuzzle(EXAMPLE)).puzzle, 'gaps');
      },
    },
    findings: ({ 'by hand': theirs, ...ours }) =>
      Object.entries(ours).map(
        ([name, result]) => `${name}: ${timesANode(result, theirs)} the time for a generated node`,
      ),
  },
};
