import { writeSync } from 'node:fs';

const RETRY_MS = 10;

/** Writes from code that never returns to the event loop, and waits for a slow reader. */
export function writeBlocking(file: number, chunk: string | Uint8Array): void {
  for (let bytes = Buffer.from(chunk); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(writeSync(file, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
