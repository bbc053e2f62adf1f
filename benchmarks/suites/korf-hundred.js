import { rmSync } from 'node:fs';
import { solveBoards } from '../harness/solve-boards.js';
import { BUILD, yardstick } from '../harness/yardstick.js';
import { hasKorfFile, hundredBoards, korfBoards, published } from '../workloads/fifteen-puzzles.js';

const CACHE = `${BUILD}cache`;
/** What IDA* with Manhattan distance generates over Korf's hundred. */
const MANHATTAN_NODES = 36.3e9;

const boards = hundredBoards();

const wholeCommand = (...flags) => solveBoards(boards, CACHE, '--heuristic', 'pdb', ...flags);

export const korfHundred = {
  'korf-100': {
    title: `${hasKorfFile ? "Korf's 100" : '100 random 15-puzzles'}: solve --heuristic pdb, whole command`,
    costs: published(boards).costs,
    rounds: 1,
    // They run in this order, so the first of ours fills the cache for the others.
    contestants: {
      yardstick: () => () => ({ ...yardstick('ida-star', korfBoards(1, 2))()(), isExempt: true }),
      'cache empty': () => {
        rmSync(CACHE, { recursive: true, force: true });
        return wholeCommand;
      },
      cached: () => wholeCommand,
      'cached, one thread': () => () => wholeCommand('--jobs', '1'),
    },
    findings({ yardstick, ...ours }) {
      if (!yardstick || !hasKorfFile) return [];
      const projected = (yardstick.best * MANHATTAN_NODES) / yardstick.generated;
      return [
        `at its rate on Korf 1 and 2, the yardstick would take ${Math.round(projected / 1000)} s`,
        ...Object.entries(ours).map(
          ([name, { best }]) => `${name}: ${(projected / best).toFixed(1)}x faster`,
        ),
      ];
    },
  },
};
