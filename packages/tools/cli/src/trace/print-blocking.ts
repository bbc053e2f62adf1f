import { writeBlocking } from '@statespace/node/tools';
import { writeResults } from '../output/print.js';

const STANDARD_OUTPUT = 1;

/**
 * Writes results from code that never returns to the event loop, where a stream could neither wait
 * for a slow reader nor notice a closed pipe.
 */
export function printBlocking(text: string): void {
  // A terminal is written to synchronously anyway, and on Windows needs the stream's encoding.
  if (process.stdout.isTTY) return void writeResults(text);
  try {
    writeBlocking(STANDARD_OUTPUT, text);
  } catch (error) {
    process.stdout.emit('error', error);
  }
}
