// Keeps users' code from ending a command or writing into its results. Both change the whole thread,
// so only the command line and its workers call them, never the library.
import { syncBuiltinESMExports } from 'node:module';
import { usersPlaceIn } from './blame.js';

/** Makes `process.exit` throw when a user's file calls it, so that it is reported as any fault is. */
export function forbidExit(): void {
  const exit = process.exit.bind(process);
  process.exit = (code) => {
    const error = new Error(`process.exit(${code ?? ''}) was called; return or throw instead`);
    if (usersPlaceIn(error)) throw error;
    return exit(code ?? process.exitCode);
  };
  syncBuiltinESMExports();
}

/** Not Node's own type: the lab's declarations import this file, and must compile without Node's. */
interface Stream {
  write(chunk: string | Uint8Array): boolean;
}

/** Hands `write` all that is written to these streams from now on, by `console` too. */
export function divert(streams: Stream[], write: (chunk: string | Uint8Array) => void) {
  for (const stream of streams) {
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
      write(chunk);
      const written = rest.at(-1);
      if (typeof written === 'function') process.nextTick(written);
      return true;
    };
  }
}
