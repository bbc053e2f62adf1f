import { expect, test, vi } from 'vitest';
import { watchMemory } from '../src/child/memory-watch.js';

const asked = vi.hoisted(() => ({ now: 0, most: 0 }));

// Listing processes is as slow here as it is with PowerShell. Process 1 has a child and a grandchild.
vi.mock('pidtree', () => ({
  async default() {
    asked.most = Math.max(asked.most, ++asked.now);
    await new Promise((resume) => setTimeout(resume, 700));
    asked.now--;
    return [
      { pid: 10, ppid: 1 },
      { pid: 100, ppid: 10 },
    ];
  },
}));
vi.mock('pidusage', () => ({
  default: async (pids) => Object.fromEntries(pids.map((pid) => [pid, { memory: pid }])),
}));

test('a slow system is asked one question at a time, for all the families', async () => {
  const heard = { 1: [], 2: [] };
  const stops = [1, 2].map((pid) => watchMemory(pid, (bytes) => heard[pid].push(bytes)));
  await vi.waitUntil(() => heard[2].length >= 2, 20_000);
  stops.forEach((stop) => stop());
  expect([heard[1][0], heard[2][0], asked.most]).toEqual([111, 2, 1]);
});
