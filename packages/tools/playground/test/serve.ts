import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN } from '../../../test-support/command.js';

/** Starts `statespace playground` on a free port, and gives the address that it prints. */
export async function serve(args: string[] = []): Promise<{ address: string; close(): void }> {
  const server = spawn(process.execPath, [BIN, 'playground', ...args, '--port', '0']);
  const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (!Buffer.isBuffer(printed)) throw new Error(`statespace playground exited with ${printed}`);
  return { address: String(printed).trim(), close: () => server.kill() };
}
