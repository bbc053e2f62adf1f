import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { outcomeOf } from './answers.js';

const COMMAND = fileURLToPath(new URL('../../packages/statespace/bin.js', import.meta.url));

/** Times the whole `solve` command on sliding boards, with its tables in the folder `cache`. */
export function solveBoards(boards, cache, ...flags) {
  const args = 'solve sliding-puzzle --goal blank-first --json'.split(' ');
  const began = performance.now();
  const output = execFileSync(process.execPath, [COMMAND, ...args, ...flags], {
    input: boards.map(({ tiles }) => tiles.join(' ')).join('\n'),
    env: { ...process.env, STATESPACE_CACHE: cache },
  });
  const ms = performance.now() - began;
  const lines = String(output).trim().split('\n');
  return { ...outcomeOf(lines.map((line) => JSON.parse(line))), ms };
}
