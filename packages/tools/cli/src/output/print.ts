import { divert } from '@statespace/node/tools';
import { clearStatus } from './status-line.js';

/** The one way to standard output. All else that is written there is a user's logging. */
export const writeResults = process.stdout.write.bind(process.stdout);

divert([process.stdout], (chunk) => {
  clearStatus();
  process.stderr.write(chunk);
});

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  note(`cannot write the output: ${error.message}`);
  process.exit(2);
});

/** Writes results. Awaiting it keeps a slow reader from filling memory, and notices a closed pipe. */
export function print(text: string): Promise<void> {
  if (process.stdout.isTTY) clearStatus();
  return new Promise((written) => {
    writeResults(text, (error) => error || written());
  });
}

/** Tells the user something that is no result. */
export function note(message: string): void {
  clearStatus();
  process.stderr.write(`statespace: ${harmless(message)}\n`);
}

/** Users' text without the control characters that a terminal would obey. */
export const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
