// The thread that owns a program's process and pipes. Node serves pipes only from an event loop, and
// a thread that searches never turns its own.
import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import { endWithThisThread } from '../child/guardian.js';
import { SupervisedChild } from '../child/supervised-child.js';
import type { News, RelayData, RelayRequest } from './relay.js';
import { spinWhileEqual } from './spin.js';

const { command, port, posted, sent, looks } = workerData as RelayData;

function tell(news: News): void {
  port.postMessage(news);
  Atomics.add(posted, 0, 1);
  Atomics.notify(posted, 0);
}

const failed = (error: NodeJS.ErrnoException) => tell({ failure: error.code ?? error.message });
process.on('uncaughtException', failed);

// In a group of its own it ends with all that it has started, and Ctrl-C is left for us to act on.
const child = new SupervisedChild(command, { maxBytes: Infinity }, { detached: true });
const { stdin, stdout, stderr } = child.process;
endWithThisThread(child.process);
child.exit.then(({ status }) => tell({ status }), failed);

/** How much more the program may write before its next request. */
let allowance = Infinity;

function forward([text, mayWrite]: RelayRequest): void {
  allowance = mayWrite;
  stdin!.write(text);
}

/** Hands on whole lines, and gives a function that hands on a line that is not yet whole. */
function relay(pipe: Readable, pass: (lines: string) => void): () => void {
  let rest = '';
  const flush = () => {
    if (rest) pass(rest);
    rest = '';
  };
  const decoder = new StringDecoder();
  pipe.on('end', flush).on('data', (bytes: Buffer) => {
    const text = decoder.write(bytes);
    if ((allowance -= text.length) < 0) {
      tell({ isFlood: true });
      pipe.destroy();
      return child.kill();
    }
    const end = text.lastIndexOf('\n');
    if (end >= 0) pass(rest + text.slice(0, end));
    rest = end >= 0 ? text.slice(end + 1) : rest + text;
  });
  return flush;
}

const flushLog = relay(stderr!, (log) => tell({ log }));
relay(stdout!, (lines) => {
  const requests = Atomics.load(sent, 0);
  flushLog();
  for (const line of lines.split('\n')) tell({ line });
  spinWhileEqual(sent, requests, looks);
  const next = receiveMessageOnPort(port);
  if (next) forward(next.message);
});

// If it cannot be written to, the program has ended, and its exit says why.
stdin!.on('error', () => {});
port.on('message', forward);
port.on('close', () => child.kill());
