import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { check, explore } from 'statespace';
import { times } from '../harness/report.js';
import { KLOTSKI_STATES, klotski } from '../workloads/klotski.js';

const COMMAND = fileURLToPath(new URL('../../packages/statespace/bin.js', import.meta.url));

const wholeCommand = (puzzle) => () => () => {
  const began = performance.now();
  // This throws if the check finds an error.
  execFileSync(process.execPath, [COMMAND, 'check', puzzle], { stdio: 'pipe' });
  return { costs: [], ms: performance.now() - began };
};

export const checking = {
  'check-klotski': {
    title: 'Klotski, with a key that merges equal blocks: check against explore',
    // The answer to agree on is the number of states.
    costs: [KLOTSKI_STATES],
    rounds: 3,
    contestants: {
      explore: () => () => ({ costs: [explore(klotski()).states] }),
      check: () => () => {
        const { ok, states } = check(klotski());
        return { costs: [ok ? states : null] };
      },
    },
    findings: (results) => [`check: ${times(results.check, results.explore)} the time of explore`],
  },
  'check-built-in': {
    title: 'check on built-in puzzles, whole command',
    onlyIfNamed: true,
    rounds: 1,
    contestants: Object.fromEntries(
      ['eight-puzzle', 'pocket-cube', 'rubiks-cube'].map((name) => [name, wholeCommand(name)]),
    ),
  },
};
