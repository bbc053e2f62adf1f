import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BUILD } from '../harness/yardstick.js';

const COMMAND = fileURLToPath(new URL('../../packages/statespace/bin.js', import.meta.url));
const CLASS = `${BUILD}class`;

/** Manhattan distance and misplaced tiles. Both pass, so each is checked whole and then searched with. */
const TERMS = [
  'Math.abs((at % 3) - ((tile - 1) % 3)) + Math.abs(Math.floor(at / 3) - Math.floor((tile - 1) / 3))',
  'Number(tile !== at + 1)',
];

function wholeClass() {
  mkdirSync(CLASS, { recursive: true });
  const files = Array.from({ length: 100 }, (_, student) => `${student}.js`);
  files.forEach((file, student) => {
    const sum = `board.reduce((sum, tile, at) => sum + (tile && ${TERMS[student % 2]}), 0)`;
    writeFileSync(`${CLASS}/${file}`, `export default (board) => ${sum};\n`);
  });
  return () => {
    const args = 'grade eight-puzzle --as heuristic --count 5 --json'.split(' ');
    const began = performance.now();
    // This throws unless every one passes.
    execFileSync(process.execPath, [COMMAND, ...args, ...files], { cwd: CLASS });
    return { costs: [], ms: performance.now() - began };
  };
}

export const marking = {
  'grade-100': {
    title: '100 heuristics on the eight-puzzle: grade, whole command',
    onlyIfNamed: true,
    rounds: 1,
    contestants: { grade: wholeClass },
  },
};
