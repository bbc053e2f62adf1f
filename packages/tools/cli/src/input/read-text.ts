import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import { createReadStream, fstatSync, readFileSync, statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '@statespace/core';
import { decodeFile, failureTo } from '@statespace/node/tools';
import { note } from '../output/print.js';

export const STANDARD_INPUT = '-';

/** Well below the longest string that V8 can hold. */
const MOST_BYTES = 256 * 2 ** 20;
/** How long a command that needs no input gives a pipe to bring some. */
const PATIENCE_MS = 300;

export const nameOfFile = (path: string): string =>
  path === STANDARD_INPUT ? 'standard input' : path;

/** Whether an argument is the name, with an extension, of a file that exists. */
export function isFile(argument: string): boolean {
  try {
    return /\.\w+$/.test(argument) && statSync(argument).isFile();
  } catch {
    return false;
  }
}

/** The bytes of a file or of standard input, as they come. */
export async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  } catch (error) {
    throw failureTo(`read ${nameOfFile(path)}`, error);
  }
}

export async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunksOf(path)) {
    if ((bytes += chunk.length) > MOST_BYTES) {
      throw new InputError(`${nameOfFile(path)} is over ${MOST_BYTES / 2 ** 20} MiB; split it`);
    }
    chunks.push(chunk);
  }
  try {
    return await decodeFile(Buffer.concat(chunks), (text) => note(`${nameOfFile(path)}: ${text}`));
  } catch (error) {
    throw new InputError(`${nameOfFile(path)}: ${(error as Error).message}`);
  }
}

/** For a file that other threads and processes load too, so that its encoding is named just once. */
export async function noteEncodingOf(path: string): Promise<void> {
  if (isFile(path) && !isUtf8(readFileSync(path))) await readText(path);
}

/** Whether standard input has something to read, or has ended. An idle pipe is not waited for. */
export async function standardInputIsReady(): Promise<boolean> {
  if (process.stdin.isTTY) return false;
  if (fstatSync(0).isFile()) return true;
  const isReady = await Promise.race([
    once(process.stdin, 'readable').then(() => true),
    setTimeout(PATIENCE_MS, false, { ref: false }),
  ]);
  if (!isReady) process.stdin.destroy();
  return isReady;
}
