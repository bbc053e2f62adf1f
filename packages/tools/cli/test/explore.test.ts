import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { BIN, folderWith, statespace } from '../../../test-support/command.js';

const explore = (line: string, input = '') =>
  statespace(['explore', ...line.split(' ')], { input });

test('with no instance it starts from the solved board, and does not wait for an open pipe', async () => {
  const args = [BIN, 'explore', 'magic-square', '--json'];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(JSON.parse(stdout)).toMatchObject({ states: 40_320, maxDepth: 22 });
});

test('the twelve 2x2 boards lie on a ring', () => {
  const ring = { states: 12, maxDepth: 6, counts: [1, 2, 2, 2, 2, 2, 1] };
  expect(JSON.parse(explore('sliding-puzzle --size 2x2 --json').stdout)).toEqual(ring);
  expect(JSON.parse(explore('sliding-puzzle --json', '1 0/2 3').stdout)).toEqual(ring);
});

test('depths are counted from the instance', () => {
  const { states, counts } = JSON.parse(explore('eight-puzzle 123405678 --json').stdout);
  expect([states, counts[1]]).toEqual([181_440, 4]);
});

test('a limit makes the figures lower bounds, and the exit 1', () => {
  const { status, stdout } = explore('sliding-puzzle --size 4x4 --max-stored 1000');
  expect(status).toBe(1);
  expect(stdout).toContain('states     at least 1,000');
});

test('the hardest eight-puzzles are the two that need 31 moves', () => {
  const { hardest } = JSON.parse(explore('eight-puzzle --hardest 3 --json').stdout);
  const entries = hardest.map(
    ({ state, cost }: never) => `${(state as number[]).join('')} ${cost}`,
  );
  expect(entries.slice(0, 2).sort()).toEqual(['647850321 31', '867254301 31']);
  expect(entries[2]).toMatch(/ 30$/);
});

test('the hardest starts need only isGoal, and go by cost', () => {
  const cwd = folderWith({
    'lamps.mjs': `export default {
      start: new Set([1]),
      isGoal: (lit) => lit.size === 0,
      moves: () => [1, 2],
      apply: (lit, lamp) => new Set([1, 2].filter((n) => lit.has(n) !== (n === lamp))),
      cost: (_, lamp) => 10 * lamp,
    };`,
  });
  const run = (...flags: string[]) =>
    statespace(['explore', 'lamps.mjs', '--hardest', '2', ...flags], { cwd });
  expect(JSON.parse(run('--json').stdout).hardest).toEqual([
    { state: [1, 2], cost: 30 },
    { state: [2], cost: 20 },
  ]);
  const stopped = run('--max-nodes', '5');
  expect(stopped.status).toBe(1);
  expect(stopped.stdout).toContain('there may be harder ones');
});
