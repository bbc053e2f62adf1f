// Reading and writing users' files, so that a failure names the file and loses nothing.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '@statespace/core';
import stubborn from 'stubborn-fs';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder; name a file',
  ENOTDIR: 'a file stands where a folder is needed',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};
/** Windows refuses a rename while a virus scanner has the file open. */
const RETRY_RENAME_MS = 2000;

/** Rewords a system error to name the failed action, such as `read a.txt`. Other errors are kept. */
export function failureTo(action: string, error: unknown): unknown {
  const { code, message } = error as { code?: string; message: string };
  return code ? new InputError(`cannot ${action}: ${CAUSES[code] ?? message}`) : error;
}

export function tryingTo<T>(action: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw failureTo(action, error);
  }
}

/**
 * Makes a folder and any that are missing above it, or throws an `InputError`. Node's own `recursive`
 * never returns where the system answers "no such folder" to every attempt, as it does in `/proc`.
 */
export function makeFolder(path: string): void {
  const folder = resolve(path);
  const parent = dirname(folder);
  if (parent !== folder && !existsSync(parent)) makeFolder(parent);
  try {
    mkdirSync(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (existsSync(folder) && statSync(folder).isDirectory()) return;
    const action = `make the folder ${path}`;
    if (code === 'EEXIST') throw new InputError(`cannot ${action}: a file has that name`);
    if (code === 'ENOENT') throw new InputError(`cannot ${action}: ${parent} takes no new folders`);
    throw failureTo(action, error);
  }
}

/**
 * Has a draft written and renames it, so that readers and other writers only ever see whole files.
 * It is by hand, since write-file-atomic and atomically both take a short write for a whole one.
 */
export function replaceFile(path: string, write: (draft: string) => void): void {
  const draft = `${path}.${randomUUID()}.draft`;
  try {
    write(draft);
    stubborn.retry.renameSync({ timeout: RETRY_RENAME_MS })(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
