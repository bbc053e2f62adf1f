// Measures from outside the memory of processes in any language, with all that they have started.
// Asking the system starts a program (ps, or PowerShell), so one loop asks for all of them at once.
import { setTimeout as sleep } from 'node:timers/promises';
import pidtree from 'pidtree';
import pidusage from 'pidusage';

const LEAST_PAUSE_MS = 100;

const listeners = new Map<number, (bytes: number) => void>();
let isPolling = false;

/** Whether this machine has the tools that `watchMemory` needs. */
export const canWatchMemory = (): Promise<boolean> =>
  Promise.all([pidtree(process.pid), pidusage(process.pid)]).then(
    () => true,
    () => false,
  );

/** Tells `listener` again and again what a child holds, until the returned function is called. */
export function watchMemory(pid: number, listener: (bytes: number) => void): () => void {
  listeners.set(pid, listener);
  if (!isPolling) void poll();
  return () => void listeners.delete(pid);
}

async function poll(): Promise<void> {
  isPolling = true;
  let tookMs = 0;
  for (;;) {
    // Where asking is slow, it still leaves half of the time to others.
    await sleep(Math.max(LEAST_PAUSE_MS, tookMs), undefined, { ref: false });
    if (listeners.size === 0) break;
    const began = performance.now();
    // Processes that have just ended cannot be measured, and need not be.
    await measure().catch(() => {});
    tookMs = performance.now() - began;
  }
  isPolling = false;
}

async function measure(): Promise<void> {
  const descendants = await pidtree(process.pid, { advanced: true });
  const familyOf = (pid: number): number[] => [
    pid,
    ...descendants.filter(({ ppid }) => ppid === pid).flatMap((child) => familyOf(child.pid)),
  ];
  const families = [...listeners.keys()].map(familyOf);
  const usage = await pidusage(families.flat());
  for (const family of families) {
    const bytes = family.reduce((sum, pid) => sum + (usage[pid]?.memory ?? 0), 0);
    listeners.get(family[0])?.(bytes);
  }
}
