import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { rubiksCube, topspin } from 'statespace/permutation';
import { outcomeOf } from '../harness/answers.js';
import { BUILD } from '../harness/yardstick.js';
import { hundredBoards, named, published } from '../workloads/fifteen-puzzles.js';
import { seeded } from '../workloads/seeded.js';
import { againstUnit } from '../workloads/unit-of-time.js';

const COMMAND = fileURLToPath(new URL('../../packages/statespace/bin.js', import.meta.url));
const FIFTEEN = fileURLToPath(new URL('../workloads/declared-fifteen.js', import.meta.url));
const CACHE = `${BUILD}empty-cache`;

const tenBoards = () => hundredBoards().slice(0, 10);

/** Times the whole command, with an empty cache. */
function timed(args, instances = []) {
  rmSync(CACHE, { recursive: true, force: true });
  const env = { ...process.env, STATESPACE_CACHE: CACHE, STATESPACE_QUIET: '1' };
  const options = { env, input: instances.join('\n'), stdio: 'pipe', encoding: 'utf8' };
  const began = performance.now();
  const output = execFileSync(process.execPath, [COMMAND, ...args, '--json'], options);
  const ms = performance.now() - began;
  rmSync(CACHE, { recursive: true, force: true });
  return { lines: output.trim().split('\n').map(JSON.parse), ms };
}

const solving = (puzzle, instances) => () => () => {
  const { lines, ms } = timed(['solve', puzzle], instances());
  return { ...outcomeOf(lines), ms };
};

function five(make) {
  const random = seeded(2012);
  return () => Array.from({ length: 5 }, () => make(random));
}

/** Fourteen turns, of which no two in a row share an axis. */
function cubeScramble(random) {
  const axisOf = (move) => 'URFDLB'.indexOf(move[0]) % 3;
  const { start, moves } = rubiksCube.solved({});
  const turns = [];
  while (turns.length < 14) {
    const turn = [...moves(start)][Math.floor(random() * 18)];
    if (turns.length === 0 || axisOf(turn) !== axisOf(turns.at(-1))) turns.push(turn);
  }
  return turns.join(' ');
}

const inYardsticks = (title, statespace, more) =>
  againstUnit(`${title}: whole command, empty cache`, statespace, more);

export const declaredPuzzles = {
  'pocket-cube': inYardsticks(
    'Every state of the pocket cube',
    () => () => {
      const { lines, ms } = timed(['explore', 'pocket-cube']);
      return { costs: [lines[0].maxDepth], stored: lines[0].states, ms };
    },
    { costs: [11], rounds: 2 },
  ),
  topspin: inYardsticks(
    'Five random (16,4)-TopSpins',
    solving(
      'topspin',
      five((random) => topspin.print(topspin.random(random, { size: '16' }))),
    ),
  ),
  'declared-fifteen': inYardsticks(
    `The 15-puzzle declared with guards, ${named('1 to 10')}`,
    solving(FIFTEEN, () => tenBoards().map(({ tiles }) => tiles.join(' '))),
    { costs: published(tenBoards()).costs },
  ),
  'rubiks-cube': inYardsticks(
    'Five cubes scrambled by 14 turns',
    solving('rubiks-cube', five(cubeScramble)),
    { onlyIfNamed: true },
  ),
};
