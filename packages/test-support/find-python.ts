import { spawnSync } from 'node:child_process';

const PYTHON = process.env.STATESPACE_PYTHON || 'python3';

export const pythonCanRun = (code: string) => spawnSync(PYTHON, ['-c', code]).status === 0;

/** Whether the tests that need Python are to be skipped. In CI they fail instead. */
export const lacksPython = !process.env.STATESPACE_REQUIRE_PYTHON && !pythonCanRun('');

/** Run once before the tests, since a count of skipped tests does not say why. */
export function setup() {
  if (!lacksPython) return;
  console.warn(`Skipping the tests of heuristics in Python, because ${PYTHON} cannot be started.`);
}
