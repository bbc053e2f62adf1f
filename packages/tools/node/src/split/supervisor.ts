// Starts a team's threads. Node reports a thread's death only to the event loop of its parent, and the
// thread that searches never turns its own.
import { Worker, workerData } from 'node:worker_threads';
import type { SupervisorData } from './team.js';

const { threadSetup, ports, deaths } = workerData as SupervisorData;

for (const port of ports) {
  new Worker(new URL('member.js', import.meta.url), {
    workerData: { threadSetup, port },
    transferList: [port],
  })
    .on('error', (error) => deaths.postMessage(error.message))
    .on('exit', (code) => deaths.postMessage(`it ended with code ${code}`));
}
