import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { ROOT } from '../../test-support/command.js';

/** Evaluates an expression in a new Node with this much heap, which must not crash. */
export const withHeap = (megabytes: number, expression: string) =>
  evaluate(expression, [process.execPath, `--max-old-space-size=${megabytes}`]);

export const withUlimit = (limit: string, expression: string) =>
  evaluate(expression, ['sh', '-c', `ulimit ${limit} && exec "$0" "$@"`, process.execPath]);

export const withBudget = (megabytes: number, expression: string) =>
  evaluate(`(setMemoryBudget(${megabytes} * 2 ** 20), ${expression})`);

export function evaluate(expression: string, [command, ...flags] = [process.execPath]) {
  const program = `
    import * as core from 'statespace';
    import { slidingPuzzle } from 'statespace/sliding-puzzle';
    import { setMemoryBudget } from '@statespace/core/internal';
    const fifteen = slidingPuzzle('14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3', { goal: 'blank-first' });
    const refusal = (request) => {
      try {
        core.uncachedTables({ name: 'large', ...request }, () => process.exit(3));
      } catch ({ message, advice }) {
        return { message, advice };
      }
    };
    const numbers = { start: 0, isGoal: () => false, moves: () => [1], apply: (n) => n + 1 };
    const lists = (length) =>
      ({ ...numbers, start: [0], key: ([n]) => n, apply: ([n]) => Array(length).fill(n + 1) });
    const brief = ({ status, reason, stopped, stats, closest }) =>
      ({ status, reason: reason ?? stopped, ...stats, closest: closest?.moves.length });
    console.log(JSON.stringify(${expression}));`;
  const { status, stdout, stderr } = spawnSync(
    command,
    [...flags, '--input-type=module', '--eval', program],
    { cwd: ROOT, encoding: 'utf8' },
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}
