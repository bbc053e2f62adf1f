// The process in which one contestant runs, and no other: V8 tunes an engine to the heuristics that
// have been through it, so a shared process would make times depend on the order.
import { Console } from 'node:console';
import { writeSync } from 'node:fs';
import { startWatchdog } from '@statespace/node/child';
import { describeError, importFile, loadedFiles, usersPlaceIn } from '@statespace/node/tools';
import { Runner } from './runner.js';
import type { Reply, Request } from './protocol.js';

const ALIVE_EVERY_MS = 200;

startWatchdog();

// Standard error is kept for the cause of a crash. What users log goes where they can see it.
globalThis.console = new Console(process.stdout);
// Ctrl-C reaches every process of the terminal, and it is for the experiment to act on it.
process.on('SIGINT', () => {});
process.on('disconnect', () => process.exit());
// An exit listener runs on the stack of the call to process.exit, so it can name the caller.
process.on('exit', () => {
  const place = usersPlaceIn(new Error());
  if (place) writeSync(process.stderr.fd, `Error: ${place} called process.exit\n`);
});

/** Resolves once the reply is sent, so that a later crash is blamed on the right run. */
const send = (reply: Reply) => new Promise((sent) => process.send!(reply, sent));

let aliveAt = 0;
function reportAlive(news: Reply = { type: 'alive' }): void {
  if (performance.now() < aliveAt) return;
  aliveAt = performance.now() + ALIVE_EVERY_MS;
  void send(news);
}

let runner: Runner;

async function serve(request: Request): Promise<void> {
  if (request.type === 'import') {
    await importFile(request.file, request.command);
    await send({ type: 'imported', paths: [...loadedFiles().keys()] });
  } else if (request.type === 'load') runner = await Runner.load(request, reportAlive);
  else if (request.type === 'warm-up') runner.warmUp(request.index);
  else {
    for (const index of request.indexes) {
      const measurement = runner.measure(index);
      const isMemoryFull = runner.filledMemory(measurement);
      await send({ type: 'measured', measurement, isMemoryFull });
      if (isMemoryFull) break;
    }
  }
}

process.on('message', (request: Request) =>
  serve(request).then(
    () => send({ type: 'done' }),
    (error) => send({ type: 'refused', message: describeError(error) }),
  ),
);
