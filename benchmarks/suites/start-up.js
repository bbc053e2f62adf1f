import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { whole } from '../harness/report.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const SOLVE = 'packages/statespace/bin.js solve';

const node = (line) => () => () => {
  const began = performance.now();
  execFileSync(process.execPath, line.split(' '), { cwd: ROOT, stdio: 'pipe' });
  return { costs: [], ms: performance.now() - began };
};

export const startUp = {
  'start-up': {
    title: 'The whole command, on a puzzle that takes no time to solve',
    warmups: 1,
    iterations: 7,
    rounds: 1,
    contestants: {
      node: node('--eval 0'),
      'built-in': node(`${SOLVE} eight-puzzle 123456708`),
      'a .ts file': node(`${SOLVE} examples/water-jugs.ts`),
    },
    findings: ({ node, ...ours }) =>
      Object.entries(ours).map(
        ([name, { best }]) => `${name}: ${whole(best - node.best)} ms beyond Node's own start`,
      ),
  },
};
