import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BUILD } from '../harness/yardstick.js';
import { randomEightPuzzles } from '../workloads/eight-puzzles.js';
import { streets } from '../workloads/street-maps.js';

const COMMAND = fileURLToPath(new URL('../../packages/statespace/bin.js', import.meta.url));
const FOLDER = `${BUILD}commands`;

const boards = (count) =>
  randomEightPuzzles(count)
    .map(({ start }) => start.join(' '))
    .join('\n');

const MISPLACED = 'export default (board) => board.filter((t, at) => t && t !== at + 1).length;\n';

/** A command that names one of these files finds it there. */
const FILES = {
  'one.txt': () => boards(1),
  'many.txt': () => boards(10_000),
  'streets.gr': () => streets(400_000).text,
  ...Object.fromEntries([...'abcd'].map((name) => [`${name}.mjs`, () => MISPLACED])),
};

const FEW_RUNS = 'compare eight-puzzle --count 5 --depth 10 --heuristic misplaced,manhattan';
const MANY_RUNS = 'compare eight-puzzle --count 1000 --heuristic manhattan,linear-conflict';

/** Only what follows the last `&&` is timed, and `<` names the standard input. */
const COMMANDS = {
  solve: ['solve eight-puzzle 123456708', 'solve eight-puzzle --file many.txt'],
  'solve-graph': ['solve graph romania', 'solve graph --file streets.gr --start 1 --goal 100000'],
  explore: ['explore magic-square', 'explore pocket-cube'],
  check: ['check graph romania', 'check eight-puzzle'],
  verify: [
    'verify eight-puzzle 123456708 --moves r',
    `verify eight-puzzle 123456708 --moves ${'lr'.repeat(10_000)}r`,
  ],
  generate: ['generate eight-puzzle --count 1', 'generate eight-puzzle --count 5000 --depth 24'],
  compare: [FEW_RUNS, MANY_RUNS],
  report: [FEW_RUNS, MANY_RUNS].map(
    (runs) => `${runs} --out runs.jsonl && report runs.jsonl --report report.html`,
  ),
  trace: [
    'trace graph romania --engine a-star',
    'trace eight-puzzle 867254301 --engine a-star --heuristic manhattan --max-steps 50000',
  ],
  quiz: ['quiz --count 1 --out quiz', 'quiz --count 100 --out quiz'],
  grade: [
    'grade eight-puzzle --as heuristic a.mjs',
    'grade eight-puzzle --as heuristic a.mjs b.mjs c.mjs d.mjs',
  ],
  judge: ['judge hdu-1043 < one.txt', 'judge hdu-1043 < many.txt'],
  playground: ['playground --out page', 'playground eight-puzzle --file many.txt --out page'],
  list: ['list'],
};

function millisecondsOf(line) {
  const [command, file] = line.split(' < ');
  const args = command.split(' ');
  for (const arg of args) if (arg in FILES) writeFileSync(`${FOLDER}/${arg}`, FILES[arg]());
  const env = { ...process.env, STATESPACE_CACHE: `${FOLDER}/cache`, STATESPACE_QUIET: '1' };
  const options = { cwd: FOLDER, env, input: FILES[file]?.(), stdio: ['pipe', 'ignore', 'pipe'] };
  const began = performance.now();
  execFileSync(process.execPath, [COMMAND, ...args], { ...options, encoding: 'utf8' });
  return performance.now() - began;
}

const SIZES = ['small', 'large'];

export const commandMatrix = {
  title: 'Every command on a small and a large input: milliseconds in all, with an empty cache',
  rows: Object.keys(COMMANDS),
  columns: SIZES,
  cell(name, size) {
    const lines = COMMANDS[name][SIZES.indexOf(size)]?.split(' && ');
    if (lines === undefined) return null;
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER, { recursive: true });
    return lines.map(millisecondsOf).at(-1);
  },
};
