import { writeSync } from 'node:fs';

const STANDARD_OUTPUT = 1;
const RETRY_MS = 10;

/**
 * Writes results from code that never returns to the event loop, where a stream could neither wait
 * for a slow reader nor notice a closed pipe.
 */
export function printBlocking(text: string): void {
  // A terminal is written to synchronously anyway, and on Windows needs the stream's encoding.
  if (process.stdout.isTTY) return void process.stdout.write(text);
  for (let bytes = Buffer.from(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(writeSync(STANDARD_OUTPUT, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') process.stdout.emit('error', error);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
