import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { outcomeOf } from '../harness/answers.js';
import { BUILD, yardstick } from '../harness/yardstick.js';
import { hasKorfFile, hundredBoards, korfBoards, published } from '../workloads/fifteen-puzzles.js';

const COMMAND = fileURLToPath(new URL('../../entry/statespace.js', import.meta.url));
const CACHE = `${BUILD}cache`;
/** What IDA* with Manhattan distance generates over Korf's hundred. */
const MANHATTAN_NODES = 36.3e9;

const boards = hundredBoards();

function wholeCommand(...flags) {
  const args = 'solve sliding-puzzle --goal blank-first --heuristic pdb --json'.split(' ');
  const began = performance.now();
  const output = execFileSync(process.execPath, [COMMAND, ...args, ...flags], {
    input: boards.map(({ tiles }) => tiles.join(' ')).join('\n'),
    env: { ...process.env, STATESPACE_CACHE: CACHE },
  });
  const ms = performance.now() - began;
  const lines = String(output).trim().split('\n');
  return { ...outcomeOf(lines.map((line) => JSON.parse(line))), ms };
}

export const korfHundred = {
  'korf-100': {
    title: `${hasKorfFile ? "Korf's 100" : '100 random 15-puzzles'}: solve --heuristic pdb, whole command`,
    costs: published(boards).costs,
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
