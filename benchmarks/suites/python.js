import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { aStar } from 'statespace';
import { pythonHeuristic } from 'statespace/node';
import { manhattan, slidingPuzzle } from 'statespace/sliding-puzzle';
import { BUILD } from '../harness/yardstick.js';
import { againstUnit } from '../workloads/unit-of-time.js';

const COMMAND = fileURLToPath(new URL('../../packages/statespace/bin.js', import.meta.url));
const FOLDER = `${BUILD}python`;

/** As a student would write them, with no table. */
const MANHATTAN = (side) => `def heuristic(board):
    total = 0
    for cell, tile in enumerate(board):
        if tile:
            total += abs(cell % ${side} - (tile - 1) % ${side}) + abs(cell // ${side} - (tile - 1) // ${side})
    return total
`;
const MISPLACED = `def heuristic(board):
    return sum(1 for cell, tile in enumerate(board) if tile and tile != cell + 1)
`;

function saved(name, text) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}`, text);
  return `${FOLDER}/${name}`;
}

const BOARD = '2 3 7 5 / 15 9 6 4 / 13 1 8 12 / 10 0 11 14';

function search(heuristic) {
  const { cost, stats } = aStar(slidingPuzzle(BOARD), { heuristic });
  return { costs: [cost], ...stats, ms: undefined };
}

/** The estimates that A* uses. Python is asked for more, since some children are duplicates. */
function estimatesUsed() {
  let calls = 0;
  search((board, problem) => (calls++, manhattan(board, problem)));
  return calls;
}

function wholeCommand(args, files) {
  return () => {
    const began = performance.now();
    // This throws unless every file passes.
    execFileSync(process.execPath, [COMMAND, ...args.split(' '), ...files], { stdio: 'pipe' });
    return { costs: [], ms: performance.now() - began };
  };
}

export const python = {
  'python-search': {
    title: 'A* on a fifteen-puzzle, with the Manhattan distance called on whole states',
    onlyIfNamed: true,
    rounds: 2,
    warmups: 1,
    contestants: {
      python() {
        const heuristic = pythonHeuristic(saved('fifteen.py', MANHATTAN(4)));
        return () => search(heuristic);
      },
      typescript: () => () => search((board, problem) => manhattan(board, problem)),
    },
    findings(results) {
      const rate = Math.round((1000 * estimatesUsed()) / results.python.best);
      return [`python: ${rate.toLocaleString('en')} estimates a second`];
    },
  },
  'python-check': againstUnit(
    'check on the whole eight-puzzle with a Python heuristic, whole command',
    () => wholeCommand('check eight-puzzle --heuristic', [saved('eight.py', MANHATTAN(3))]),
    { onlyIfNamed: true },
  ),
  'python-grade-100': againstUnit(
    '100 Python heuristics on the eight-puzzle: grade, whole command',
    () =>
      wholeCommand(
        'grade eight-puzzle --as heuristic --count 5 --json',
        Array.from({ length: 100 }, (_, n) => saved(`${n}.py`, n % 2 ? MISPLACED : MANHATTAN(3))),
      ),
    { onlyIfNamed: true },
  ),
};
