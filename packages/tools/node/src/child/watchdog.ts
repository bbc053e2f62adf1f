import { Worker } from 'node:worker_threads';

/** V8 says this as it aborts, and so does the watchdog. */
export const OUT_OF_MEMORY = 'out of memory';

/**
 * For the script of `SupervisedChild.ofScript` to call first. Its process then ends once it holds
 * `maxBytes`, or its parent has gone, even in an endless loop. This needs no tool of the system's.
 */
export function startWatchdog(): void {
  const [parent, maxBytes] = process.argv.slice(2).map(Number);
  const workerData = { parent, maxBytes };
  new Worker(new URL('watchdog-thread.js', import.meta.url), { workerData }).unref();
}
