import { InputError } from '@statespace/core';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import serveStatic from 'serve-static';
import type { BundledUserFiles } from './user-files.js';

const LOOPBACK = '127.0.0.1';
const ANY_FREE_PORT = 0;
/** How long a page that asks for the next save is kept waiting, well within a browser's patience. */
const HOLD_MS = 25_000;

const REFUSALS: Record<string, string | undefined> = {
  EADDRINUSE: 'is in use',
  EACCES: 'is not open to this user',
};

/** Serves the folder that holds `page`, and gives its address. */
export async function serve(
  page: string,
  userFiles: BundledUserFiles,
  wanted: number | undefined,
  usual: number,
): Promise<string> {
  const files = serveStatic(dirname(page));
  const server = createServer((request, response) => {
    const [path, query] = request.url!.split('?');
    if (path === '/user-files.js' && isFromHere(request)) {
      return void sendUserFiles(userFiles, new URLSearchParams(query).get('after'), response);
    }
    files(request, response, (error) => response.writeHead(error?.status ?? 404).end());
  });
  const listen = (port: number) => once(server.listen(port, LOOPBACK), 'listening');
  try {
    await listen(wanted ?? usual);
  } catch (error) {
    const refusal = REFUSALS[(error as NodeJS.ErrnoException).code ?? ''];
    if (refusal === undefined) throw error;
    if (wanted !== undefined) {
      throw new InputError(`port ${wanted} ${refusal}; choose another, or --port 0 for any`);
    }
    await listen(ANY_FREE_PORT);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

/** Against DNS rebinding: a request under another host name does not get the user's code. */
const isFromHere = ({ headers }: IncomingMessage) =>
  /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');

async function sendUserFiles(
  userFiles: BundledUserFiles,
  after: string | null,
  response: ServerResponse,
) {
  if (after === userFiles.edition) {
    await once(userFiles, 'change', { signal: AbortSignal.timeout(HOLD_MS) }).catch(() => {});
  }
  response
    .writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store' })
    .end(after === userFiles.edition ? 'export default undefined;' : userFiles.module());
}
