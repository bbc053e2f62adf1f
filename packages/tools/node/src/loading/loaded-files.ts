// Which of the user's files this thread has loaded, and what each held at that moment. The file on
// disk says nothing of that, since it may be saved again while the old code is still running.
import { createHash } from 'node:crypto';
import { receiveMessageOnPort, type MessagePort } from 'node:worker_threads';

export type LoadedFile = readonly [path: string, hash: string];

export const loadedFile = (path: string, bytes: Uint8Array): LoadedFile => [
  path,
  createHash('sha256').update(bytes).digest('hex').slice(0, 16),
];

const hashes = new Map<string, string>();
let fromHooks: MessagePort | undefined;

/** Node runs a file once, so the first bytes are those that count. */
export function recordLoaded([path, hash]: LoadedFile): void {
  if (!hashes.has(path)) hashes.set(path, hash);
}

/** Hooks that run on a thread of their own post each {@link LoadedFile} to this port. */
export function hearOfLoadsOn(port: MessagePort): void {
  fromHooks = port;
}

/**
 * By path, in order: the hash of each user's file that this thread has imported or required so far,
 * and of each `tsconfig.json` that applied. Installed packages, and files that were only read, are
 * left out.
 */
export function loadedFiles(): ReadonlyMap<string, string> {
  for (let news; fromHooks && (news = receiveMessageOnPort(fromHooks));) recordLoaded(news.message);
  return new Map([...hashes].sort(([a], [b]) => (a < b ? -1 : 1)));
}
