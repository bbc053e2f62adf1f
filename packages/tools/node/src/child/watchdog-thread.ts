// A thread in a supervised script's process, for the two things that cannot wait until a user's loop
// returns: the parent has been killed, or memory outside V8's heap is filling the machine.
import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { OUT_OF_MEMORY } from './watchdog.js';

const { parent, maxBytes } = workerData as { parent: number; maxBytes: number };
const STANDARD_ERROR = 2;

function isOrphan(): boolean {
  try {
    // Windows keeps the id of a dead parent, so ask after it as well.
    process.kill(parent, 0);
    return process.ppid !== parent;
  } catch {
    return true;
  }
}

setInterval(() => {
  if (isOrphan()) process.kill(process.pid, 'SIGKILL');
  if (process.memoryUsage.rss() < maxBytes) return;
  try {
    writeSync(STANDARD_ERROR, OUT_OF_MEMORY);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}, 100);
